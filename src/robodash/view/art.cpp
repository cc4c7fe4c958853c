#include "robodash/view/art.h"

#include "engine/gfx/gpu_assets.h"
#include "robodash/sim/state.h"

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

namespace {

constexpr std::string_view robotsPath = "assets/robodash/images/robots.txt";
constexpr std::string_view guardiansPath = "assets/robodash/images/guardians.txt";
constexpr std::string_view markersPath = "assets/robodash/images/markers.txt";

// In steps that leave the ground's tile a whole number of pixels.
float detailFor(glm::vec2 screen) {
    constexpr float fullPixelsPerMetre = 80;
    constexpr float steps = 16;
    const glm::vec2 share = screen / playAreaSize / fullPixelsPerMetre;
    return std::clamp(std::ceil(steps * std::min(share.x, share.y)) / steps, 0.25F, 1.0F);
}

kiln::Asset<kiln::SpriteSheet> loadSheet(kiln::Device& device, kiln::AssetCache& assets,
                                         std::string_view path, float detail = 1) {
    return assets.getLater(path, kiln::spriteSheetKind(device, {.detail = {detail}}));
}

// The menus show them larger than play does.
kiln::Asset<kiln::SpriteSheet> loadRobots(kiln::Device& device, kiln::AssetCache& assets, float detail) {
    return loadSheet(device, assets, robotsPath, std::min(2 * detail, 1.0F));
}

// It is left to be painted.
kiln::Asset<kiln::SpriteSheet> openGuardians(kiln::Device& device, kiln::AssetCache& assets, float detail) {
    return assets.get(guardiansPath, kiln::spriteSheetKind(device, {.detail = {detail}, .gradual = true}));
}

// A page downloads them after its title. One that is met before then is drawn as plain discs.
kiln::Asset<kiln::SpriteSheet> loadGuardians(kiln::Device& device, kiln::AssetCache& assets, float detail) {
    return assets.complete() ? loadSheet(device, assets, guardiansPath, detail)
                             : loadSheet(device, assets, "assets/robodash/images/plain_part.txt");
}

} // namespace

Art::Art(kiln::Device& device, kiln::AssetCache& assets, glm::ivec2 screen)
    : robots(loadRobots(device, assets, detailFor(screen))),
      guardians(loadGuardians(device, assets, detailFor(screen))),
      markers(loadSheet(device, assets, markersPath, detailFor(screen))),
      workshop(loadSheet(device, assets, "assets/robodash/images/workshop.txt")),
      zone(ZoneArt::load(device, assets, Zone::Scrapfields, detailFor(screen))), fixtures(zone.scenery),
      device_(device), assets_(assets), detail_(detailFor(screen)), downloaded_(assets.complete()) {}

bool Art::refresh(glm::ivec2 screen) {
    const float wanted = detailFor(screen);
    if (wanted > detail_ || wanted < detail_ / 2) {
        // With room to grow, since a window may be in the middle of being dragged larger.
        repaint(detailFor(1.25F * glm::vec2(screen)));
    } else if (!downloaded_ && assets_.complete() && !paintDownloads()) {
        downloaded_ = true;
        guardians = loadGuardians(device_, assets_, detail_);
        zone = ZoneArt::load(device_, assets_, zone.zone, detail_);
    } else {
        return false;
    }
    loads_ += 1;
    return true;
}

bool Art::paintDownloads() {
    constexpr int rows = 8;
    loads_ += 1;
    return openGuardians(device_, assets_, detail_)->paintMore(rows) ||
           ZoneArt::prepare(device_, assets_, zone.zone, detail_);
}

void Art::repaint(float detail) {
    detail_ = detail;
    for (const Zone old : {Zone::Scrapfields, zone.zone, std::exchange(prepared_, zone.zone)}) {
        ZoneArt::forget(assets_, old, false);
    }
    for (const std::string_view path : {robotsPath, guardiansPath, markersPath}) {
        assets_.forget(path);
    }
    robots = loadRobots(device_, assets_, detail);
    guardians = loadGuardians(device_, assets_, detail);
    markers = loadSheet(device_, assets_, markersPath, detail);
    fixtures = ZoneArt::load(device_, assets_, Zone::Scrapfields, detail).scenery;
    zone = ZoneArt::load(device_, assets_, zone.zone, detail);
}

void Art::enter(Zone next) {
    for (const Zone old : {zone.zone, std::exchange(prepared_, next)}) {
        if (old != next) {
            ZoneArt::forget(assets_, old, old == Zone::Scrapfields);
        }
    }
    preparing_ = false;
    if (next != zone.zone) {
        zone = ZoneArt::load(device_, assets_, next, detail_);
    }
}

void Art::prepare(Zone next) {
    if (std::exchange(prepared_, next) != next) {
        // From the next frame: this one has entered a section.
        preparing_ = true;
    } else if (preparing_ && downloaded_) {
        preparing_ = ZoneArt::prepare(device_, assets_, next, detail_);
        loads_ += 1;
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
