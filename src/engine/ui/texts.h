#pragma once

#include "engine/assets/strings.h"

namespace kiln {

inline constexpr auto languageCodes = std::to_array<std::string_view>({"en", "de", "es", "fr"});

/// The place in languageCodes of a tag such as "de" or "de-AT".
Result<int> parseLanguage(std::string_view tag);
/// The first of the player's languages that the engine has; or else English.
int chooseLanguage(std::span<const std::string> preferred);

/// The game's string table and the engine's, in one language. What a translation lacks is given in English.
class Texts {
public:
    /// `folder` holds the game's en.txt, de.txt and so on. It may be empty.
    Texts(AssetCache& assets, std::string folder) : assets_(assets), folder_(std::move(folder)) {}

    /// By its place in languageCodes. It must be called once before the rest.
    void setLanguage(int language);
    int language() const { return language_; }

    bool has(std::string_view key) const { return tableWith(key).has(key); }
    /// These are as in Strings.
    std::string_view get(std::string_view key) const { return tableWith(key).get(key); }
    std::pmr::string format(std::pmr::memory_resource* memory, std::string_view key,
                            std::initializer_list<std::string_view> arguments) const {
        return tableWith(key).format(memory, key, arguments);
    }
    /// Every text that can be given, one after another.
    std::string joined() const;

private:
    const Strings& tableWith(std::string_view key) const;

    AssetCache& assets_;
    std::string folder_;
    int language_ = -1;
    std::vector<Asset<Strings>> tables_;
};

} // namespace kiln
