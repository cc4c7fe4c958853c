#include "lava/sim/variants.h"

#include "engine/core/text.h"

namespace lava {

Variants::Variants(std::initializer_list<Variant> variants) {
    for (const Variant variant : variants) {
        bits_.set(static_cast<int>(variant));
    }
}

kiln::Result<Variants> Variants::parse(std::string_view text) {
    Variants variants;
    text = kiln::equalIgnoringCase(kiln::trim(text), "none") ? "" : text;
    while (!text.empty()) {
        const std::string_view name = text.substr(0, text.find_first_of(", "));
        text.remove_prefix(std::min(text.size(), name.size() + 1));
        if (name.empty()) {
            continue;
        }
        const kiln::Result<int> index = kiln::parseChoice(name, variantNames);
        if (!index) {
            return index.error();
        }
        variants.bits_.set(*index);
    }
    return variants;
}

std::string Variants::format() const {
    std::string text;
    for (std::size_t index = 0; index < variantNames.size(); ++index) {
        if (bits_[index]) {
            text += kiln::concat(text.empty() ? "" : ",", variantNames[index]);
        }
    }
    return text.empty() ? "none" : text;
}

Tuning Variants::applyTo(Tuning tuning) const {
    const auto scalePushes = [&tuning](float factor) {
        tuning.blastPush *= factor;
        tuning.shovePush *= factor;
    };
    if (has(Variant::LowGravity)) {
        // Flights last longer, so a hit is slowed to carry only a little farther than usual.
        tuning.gravity *= 0.5F;
        tuning.rockGravity *= 0.5F;
        tuning.jumpHeight *= 1.7F;
        tuning.airJumpHeight *= 1.2F;
        tuning.airJumpSteer *= 0.5F;
        tuning.airControl *= 0.5F;
        tuning.staggerControl *= 0.5F;
        tuning.rockJumpLift *= 0.8F;
        tuning.geyserLift *= 0.8F;
        scalePushes(0.75F);
    }
    if (has(Variant::Ice)) {
        // The shares of the grip rise as it falls, which leaves the air as it was.
        constexpr float slipperiness = 5;
        tuning.runSeconds *= slipperiness;
        tuning.airControl *= slipperiness;
        tuning.staggerControl *= slipperiness;
        scalePushes(0.8F);
    }
    if (has(Variant::GiantBlasts)) {
        tuning.blastRadius *= 1.8F;
        tuning.blastLift *= 1.15F;
        tuning.rockCooldown *= 1.6F;
    }
    if (has(Variant::ShoveOnly)) {
        tuning.shoveCooldown *= 0.45F;
    }
    return tuning;
}

} // namespace lava
