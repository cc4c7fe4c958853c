#pragma once

#include "engine/save/save_bundle.h"
#include "support/fakes.h"

namespace support {

/// It has one of each kind of value.
inline kiln::SavedFormat everyKindOfValue() {
    using kiln::Merge;
    using kiln::SavedKey;
    return {"a.txt",
            1,
            {SavedKey::number("best", Merge::Highest, 0, INT32_MAX),
             SavedKey::number("found *", Merge::Highest, 0, 1),
             SavedKey::number("time *", Merge::Lowest, 0, INT32_MAX), SavedKey::bytes("ghost *", "time *"),
             SavedKey::number("volume", Merge::Latest, 0, INT32_MAX), SavedKey::counter("runs")}};
}

inline kiln::Result<> importSave(kiln::Storage& storage, const kiln::Log& log, std::string_view text,
                                 std::string_view game, std::span<const kiln::SavedFormat> formats) {
    kiln::SaveBundle::Refusal why{};
    const auto bundle = kiln::SaveBundle::parse("save.txt", text, game, formats, why);
    return bundle ? bundle->unpack(storage, log) : bundle.error();
}

} // namespace support
