#include "lava/screens/menu_scene.h"

#include "engine/core/fixed_step.h"
#include "lava/content/content.h"
#include "lava/view/hud/theme.h"
#include "lava/view/split_screen.h"

namespace lava {
namespace {

constexpr float menuFieldOfView = kiln::radians(43);
constexpr float glideSeconds = 0.8F;
constexpr float backgroundGain = 0.45F;

/// Where the camera stands for a page, and where that page's signs are.
struct Outlook {
    glm::vec3 eye{};
    glm::vec3 target{};
    /// In percent of the picture.
    glm::vec2 board{};
    /// From facing the camera's plane, in radians to the left.
    float boardTurn = 0;

    kiln::Transform camera() const {
        kiln::Camera camera{eye};
        camera.lookAt(target);
        return {eye, camera.rotation};
    }

    kiln::Transform signs() const {
        constexpr float distance = 6;
        const float unit = distance * std::tan(menuFieldOfView / 2) / 50;
        const glm::vec2 offset = (board - 50.0F) * glm::vec2(16.0F / 9, -1) * unit;
        return camera().place({{offset, -distance}, kiln::facing(boardTurn), glm::vec3(unit)});
    }
};

// As assets/lava/arenas/menu.txt has it.
kiln::Transform podiumGround() {
    return {{24, 0, 24}, kiln::facing(kiln::pi / 4)};
}

Outlook outlookOf(Page page) {
    const kiln::Transform podium = podiumGround();
    switch (page) {
    case Page::Title:
        return {{-6.5F, 6.5F, 25}, {-6.5F, 2.2F, 0}, {25, 69}, -0.12F};
    case Page::Help:
        return {{-24, 5, 8}, {0, 2.5F, 0}, {50, 91}};
    case Page::Variants:
    case Page::Bare:
        return {{25, 7, 3}, {0, 1, -6}, {76, 50}, -0.12F};
    case Page::Lobby:
        return {podium.apply({4.4F, 3, 13.2F}), podium.apply({4.4F, 1.6F, 0}), {81.5F, 50}, -0.12F};
    case Page::Wardrobe:
        return {podium.apply({1.9F, 2.2F, 11.5F}), podium.apply({1.9F, 1.75F, 0}), {77, 50}, -0.12F};
    case Page::Trials:
        return {{4, 14, -27}, {0, 0, 0}, {50, 50}};
    case Page::Results:
        break;
    }
    return {podium.apply({3.3F, 2.3F, 12.5F}), podium.apply({3.3F, 1.7F, 0}), {82, 73}, -0.12F};
}

// Nothing may happen to the podium, and the pauses between rounds are short.
MatchRules endlessRules(kiln::AssetCache& assets) {
    Tuning tuning = *loadTuning(assets);
    tuning.suddenDeathStart = tuning.roundLimit + 1;
    tuning.countdownSeconds = tuning.laterCountdownSeconds = 0.4F;
    tuning.scoresSeconds = 2;
    return {.seed = 4,
            .winsNeeded = std::numeric_limits<int>::max(),
            .arenas = {loadMenuArena(assets)},
            .tuning = tuning,
            .variants = {Variant::NoWisps}};
}

} // namespace

MenuScene::MenuScene(const kiln::Services& services, WorldView& world)
    : services_(services), world_(world),
      fight_({.rules = endlessRules(services.assets), .seats = std::vector<Seat>(maxSeats)}),
      podium_(services.media->device, services.assets, podiumGround()) {
    // So that the first picture already has a fight in it.
    while (fight_.state().clock < kiln::ticksPerSecond) {
        fight_.tick();
    }
}

void MenuScene::enter(Page page) {
    page_ = page;
    glide_ = 1;
    seconds_ = 0;
    signs_.clear();
    const auto font = services_.assets.get(fontFile, kiln::fontKind());
    for (const Page each : {Page::Title, Page::Help, Page::Lobby, Page::Variants, Page::Wardrobe,
                            Page::Trials, Page::Results, Page::Bare}) {
        signs_.emplace_back(services_.media->device, services_.assets, font, outlookOf(each).signs());
    }
    for (int seat = 0; seat < maxSeats; ++seat) {
        podium_.remove(seat);
    }
    world_.dress(std::array<Outfit, maxSeats>());
    world_.show(fight_.snapshot(), {.gain = backgroundGain});
}

void MenuScene::turnTo(Page page) {
    if (!std::exchange(shown_, true)) {
        enter(page);
    } else if (std::exchange(page_, page) != page) {
        departure_ = {camera_.position, camera_.rotation};
        glide_ = 0;
    }
}

void MenuScene::tick() {
    fight_.tick();
    world_.observe(fight_.snapshot(), fight_.news().fresh);
    podium_.showTrails(world_.effects(), fight_.state().tick);
}

void MenuScene::animate(float seconds, float blend, bool withSigns) {
    seconds_ += seconds;
    glide_ = std::min(1.0F, glide_ + seconds / glideSeconds);
    const float eased = glm::smoothstep(0.0F, 1.0F, glide_);
    const kiln::Transform goal = outlookOf(page_).camera();
    // It sways a little, which shows that the signs stand in the world, and arches over the trees as it
    // glides.
    const glm::vec3 sway = glm::sin(glm::vec3(0.5F, 0.37F, 0.29F) * seconds_) * 0.05F;
    const glm::vec3 arch =
        up * (glm::distance(departure_.position, goal.position) * 0.4F * eased * (1 - eased));
    camera_ = {glm::mix(departure_.position, goal.position, eased) + sway + arch,
               glm::slerp(departure_.rotation, goal.rotation, eased)};

    world_.animate(seconds, blend);
    podium_.advance(seconds, goal.position, fight_.snapshot());
    podium_.addTo(world_.scenery());
    for (Signs& each : signs_) {
        each.advance(seconds, &each == &signs());
        if (withSigns) {
            each.addTo(world_.scenery());
        }
    }
}

void MenuScene::draw() {
    kiln::Canvas& canvas = services_.media->canvas;
    camera_.viewport = canvas.screen();
    camera_.fieldOfView = fieldOfViewForSafeArea(canvas.screen(), menuFieldOfView);
    const View view{camera_};
    world_.draw({&view, 1});
    canvas.box(canvas.screen(),
               {kiln::faded(ink::dark, page_ == Page::Results ? kiln::progress(seconds_, 0.4F, 0) : 0)});
}

} // namespace lava
