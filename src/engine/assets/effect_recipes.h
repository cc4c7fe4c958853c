#pragma once

#include "engine/assets/asset_cache.h"
#include "engine/core/fields.h"
#include "engine/core/text.h"

#include <algorithm>
#include <map>

namespace kiln {

/// A game's visual effects by name, from one key-value file; see docs/formats.md. Each entry adds an emitter
/// to the effect that its key names. The game's `Emitter::read(Fields&)` says what an emitter is.
template <class Emitter>
class EffectRecipes {
public:
    static constexpr std::size_t mostEmitters = 16;

    /// `names` are all the game's effects, and must outlive the cache. The stand-in shows nothing.
    static AssetKind<EffectRecipes> kind(std::span<const std::string_view> names) {
        const auto load = [names](AssetSource& source) -> Result<EffectRecipes> {
            const Result<KeyValueFile> file = source.readKeyValues();
            if (!file) {
                return file.error();
            }
            source.warn(file->audit({}, names));
            return parse(*file, names);
        };
        return {load, [names] { return EffectRecipes(names); }};
    }

    explicit EffectRecipes(std::span<const std::string_view> names = {}) {
        for (const std::string_view name : names) {
            effects_[name] = {};
        }
    }

    /// The name must be one of the game's.
    std::span<const Emitter> operator[](std::string_view name) const {
        const auto effect = effects_.find(name);
        KILN_ASSERT(effect != effects_.end());
        return effect->second;
    }

private:
    static Result<EffectRecipes> parse(const KeyValueFile& file, std::span<const std::string_view> names) {
        EffectRecipes recipes(names);
        for (const KeyValue& entry : file.entries()) {
            const auto effect = recipes.effects_.find(toLowerCase(entry.key));
            if (effect == recipes.effects_.end()) {
                continue;
            }
            Fields fields(entry.value);
            effect->second.push_back(Emitter::read(fields));
            if (const Result<> whole = fields.finish(); !whole) {
                return file.errorAt(entry.line, concat(entry.key, ": ", whole.error().message));
            }
            if (effect->second.size() > mostEmitters) {
                return file.errorAt(entry.line,
                                    concat(entry.key, " is over the limit of ", mostEmitters, " lines"));
            }
        }
        return recipes;
    }

    std::map<std::string_view, std::vector<Emitter>> effects_;
};

} // namespace kiln
