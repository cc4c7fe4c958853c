#include "robodash/view/art.h"

#include "engine/gfx/gpu_assets.h"

namespace robodash {

using kiln::rgb;

glm::vec4 colorOf(Rarity rarity) {
    constexpr std::array colors = {rgb(0xE4DEEA), rgb(0x7DF06A), rgb(0x62B8FF), rgb(0xFFC933)};
    return colors[static_cast<int>(rarity)];
}

glm::vec4 paintOf(const Design& design) {
    constexpr std::array<glm::vec4, Design::paints> paints = {rgb(0xF0403C), rgb(0xF03C9C), rgb(0xFF7A24),
                                                              rgb(0xA655F0), rgb(0xD42A58)};
    return design.behaviour ? paints[design.paint] : ink::hero;
}

Name pictureOf(Base base) {
    constexpr std::array<std::string_view, 3> families = {"legs.", "arm.", "battery."};
    return {families[static_cast<int>(familyOf(base))], nameOf(base)};
}

Art::Art(kiln::Device& device, kiln::AssetCache& assets)
    : robots(assets.get("assets/robodash/images/robots.txt", kiln::spriteSheetKind(device))),
      guardians(assets.get("assets/robodash/images/guardians.txt", kiln::spriteSheetKind(device))),
      markers(assets.get("assets/robodash/images/markers.txt", kiln::spriteSheetKind(device))),
      workshop(assets.get("assets/robodash/images/workshop.txt", kiln::spriteSheetKind(device))),
      zone(device, assets, Zone::Scrapfields), fixtures(zone.scenery), device_(device), assets_(assets) {}

void Art::enter(Zone next) {
    for (const Zone old : {zone.zone, std::exchange(prepared_, next)}) {
        if (old != next) {
            forget(old);
        }
    }
    preparing_ = false;
    if (next != zone.zone) {
        zone = ZoneArt(device_, assets_, next);
    }
}

void Art::prepare(Zone next) {
    if (std::exchange(prepared_, next) != next) {
        preparing_ = true;
    }
    if (preparing_) {
        preparing_ = ZoneArt::prepare(device_, assets_, next);
        loads_ += 1;
    }
}

void Art::forget(Zone unwanted) {
    if (unwanted != Zone::Scrapfields) {
        ZoneArt::forget(assets_, unwanted);
    }
}

kiln::Sprite stretched(const kiln::Frame& frame, glm::vec2 from, glm::vec2 to, float width, glm::vec4 color,
                       float glow) {
    return {.frame = frame,
            .position = (from + to) / 2.0F,
            .scale = glm::vec2(glm::distance(from, to), width) / frame.size,
            .rotation = angleOf(to - from),
            .color = color,
            .glow = glow};
}

} // namespace robodash
