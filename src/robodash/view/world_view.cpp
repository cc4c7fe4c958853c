#include "robodash/view/world_view.h"

#include "robodash/sim/shop.h"
#include "robodash/sim/traversal.h"
#include "robodash/view/actors/machines.h"
#include "robodash/view/actors/markers.h"
#include "robodash/view/actors/traps.h"
#include "robodash/view/effects/event_effects.h"
#include "robodash/view/scenery/exits.h"
#include "robodash/view/scenery/set_pieces.h"
#include "robodash/view/scenery/storm.h"
#include "robodash/view/scenery/weather.h"

namespace robodash {
namespace {

// A view any larger would see past a junction's hall or under the world, so bars cover the rest.
constexpr glm::vec2 largestView{32, 26};

} // namespace

WorldView::WorldView(kiln::Media& media, kiln::AssetCache& assets, Art& art, const Theme& theme)
    : device_(media.device), preferences_(media.preferences), art_(art), theme_(theme),
      batch_(media.device, assets), backdrop_(media.device, assets, art), terrain_(media.device, assets, art),
      effects_(assets, art), duel_(art) {}

void WorldView::show(const Run& run, int flagDistance, Paint paint, std::string_view flagKey) {
    flagKey_ = flagKey;
    simulation_ = &run.simulation();
    rivals_ = run.rivals();
    look_ = {simulation_->rules().starter, paint};
    veil_ = 0;
    flagDistance_ = flagDistance;
    *before_ = *latest_ = run.state();
    center_ = latest_->focus;
    zoom_ = latest_->zoom;
    slip_ = {};
    squash_ = 0;
    effects_.clear();
    backdrop_.jumpTo(runCenter());
    enterSection();
}

void WorldView::artReloaded() {
    effects_.clear();
    terrain_.show(simulation_->stage(), simulation_->state().origin);
}

void WorldView::enterSection() {
    const Stage& stage = simulation_->stage();
    const glm::ivec2 origin = simulation_->state().origin;
    art_.enter(stage.section.zone());
    terrain_.show(stage, origin);
    duel_.clear();
    arrival_ = 0;
    departure_ = 0;
    flag_.reset();
    // A best that ended in mid-air is marked on the next foothold.
    const auto across = static_cast<float>(flagDistance_ - origin.x);
    if (flagDistance_ > 0 && across > hall::left &&
        across < static_cast<float>(stage.section.exit.x) + hall::right) {
        const auto next =
            std::ranges::find_if(stage.section.route, [across](glm::vec2 at) { return at.x >= across; });
        flag_ = stage.footingBelow({across, stage.section.routeHeight(across) + 2}, 5);
        flag_ = flag_ || next == stage.section.route.end() ? flag_ : *next;
    }
}

void WorldView::observeTick() {
    std::swap(before_, latest_);
    *latest_ = simulation_->state();
    for (const Event& event : simulation_->events()) {
        if (event.kind == Event::Kind::Crossed) {
            slip_ = before_->focus - event.direction - latest_->focus;
            before_->focus = latest_->focus;
            // The new section's things must not be taken for the old one's, and fly from there.
            before_->enemies.clear();
            before_->props.clear();
            before_->scrap.clear();
            before_->player.robot.runner.position -= event.direction;
            center_ -= event.direction;
            enterSection();
        } else if (event.kind == Event::Kind::Forked && simulation_->stage().section.lane == Lane::High) {
            enterSection();
            arrival_ = 1;
        } else if (event.kind == Event::Kind::Landed && event.byPlayer) {
            squash_ = kiln::progress(event.speed, 0, 22);
        }
        showEvent(effects_, event);
    }
    showTrails(effects_, *latest_);
    duel_.observe(*latest_, simulation_->stage().section, effects_);
    const bool leavesZone = latest_->riding && endsZone(simulation_->stage().section.number);
    veil_ = kiln::saturate(veil_ + (leavesZone ? 0.014F : -0.03F));
}

void WorldView::animate(float seconds, float blend) {
    effects_.allow(preferences_.isOn(kiln::preference::shake), preferences_.isOn(kiln::preference::flashes));
    if (const int section = simulation_->stage().section.number; endsZone(section)) {
        art_.prepare(zoneOf(section + 1));
    }
    blend_ = blend;
    seconds_ = std::fmod(seconds_ + seconds, 3600.0F);
    squash_ = std::max(0.0F, squash_ - 6 * seconds);
    arrival_ = kiln::saturate(arrival_ + 3 * seconds);
    departure_ = latest_->riding ? kiln::saturate(departure_ + 3 * seconds) : 0;
    slip_ *= std::exp(-6 * seconds);
    parting_ = latest_->exitTaken ? kiln::saturate(parting_ + 6 * seconds) : 0;
    center_ = glm::mix(before_->focus, latest_->focus, blend) + slip_;
    zoom_ = glm::mix(before_->zoom, latest_->zoom, blend);
    effects_.advance(seconds);
    backdrop_.follow(runCenter(), seconds);
}

float WorldView::pixelsPerMetre() const {
    const glm::vec2 fits = glm::max(glm::vec2(device_.screenSize()), 1.0F) / (playAreaSize * zoom_);
    return std::min(fits.x, fits.y);
}

kiln::Camera2d WorldView::camera() const {
    return {center_ + effects_.shake(), glm::vec2(device_.screenSize()) / pixelsPerMetre()};
}

glm::vec2 WorldView::toScreen(glm::vec2 point) const {
    return glm::vec2(device_.screenSize()) / 2.0F +
           (point - camera().center) * glm::vec2(1, -1) * pixelsPerMetre();
}

glm::vec2 WorldView::toWorld(glm::vec2 pixel) const {
    return center_ + (pixel - glm::vec2(device_.screenSize()) / 2.0F) * glm::vec2(1, -1) / pixelsPerMetre();
}

void WorldView::draw() {
    const kiln::Camera2d eye = camera();
    const kiln::Rect view = kiln::Rect::around(eye.center, eye.size);
    const Section& section = simulation_->stage().section;
    const float seat = isIn(SetPiece::Kind::Cart, section, latest_->player.robot.runner) ? 0.55F : 0;
    const Moment moment{*before_, *latest_, blend_, seconds_,        arrival_,
                        squash_,  seat,     look_,  theme_.flashes()};
    device_.beginScene();
    // What is far away stays the same size when the camera draws back.
    const glm::vec2 sky = eye.size * (widestZoom / zoom_);
    backdrop_.drawFar(batch_, sky);
    batch_.setCamera(eye);
    drawSetPiece(batch_, art_, moment, section, view, Plane::BehindGround);
    terrain_.drawBehind(batch_, eye);
    drawDoors();
    if (flag_) {
        batch_.add({art_.scenery("flag"), *flag_});
    }
    drawWriting();
    drawLandmarks(moment, view);
    terrain_.drawGround(batch_, eye);
    drawSetPiece(batch_, art_, moment, section, view, Plane::OverGround);
    drawBelts();
    drawProps(batch_, art_, moment);
    // Behind the robots, so that one caught in it can see its way out.
    const float front = latest_->storm.front;
    drawStorm(batch_, art_, view, latest_->storm,
              std::abs(before_->storm.front - front) < 2 ? glm::mix(before_->storm.front, front, blend_)
                                                         : front,
              seconds_);
    if (const std::optional<Lair>& lair = section.lair) {
        duel_.draw(batch_, moment, *lair);
    }
    drawWeather(batch_, art_, view, runCenter(), seconds_);
    for (const Rival& rival : rivals_) {
        drawRival(rival, view);
    }
    drawActors(batch_, art_, moment, view);
    drawMarkers(batch_, art_, moment, view);
    effects_.draw(batch_);
    drawPlayerAndShots(batch_, art_, moment);
    drawSetPiece(batch_, art_, moment, section, view, Plane::OverRobots);
    backdrop_.drawNear(batch_, sky);
    drawBars();
    if (veil_ > 0) {
        theme_.dim(veil_ * veil_);
    }
}

void WorldView::drawLandmarks(const Moment& moment, const kiln::Rect& view) {
    const Section& section = simulation_->stage().section;
    for (const Trap& trap : section.traps) {
        if (view.grown(trap.height() + trap.reach()).contains(trap.base)) {
            drawTrap(batch_, art_, moment, trap);
        }
    }
    if (hasShop(section.number) && view.corner.x < hall::right) {
        drawMachines(batch_, art_, moment);
    }
    if (section.shrine && !latest_->remembered && view.grown(4).contains(*section.shrine)) {
        drawMemory(batch_, art_, moment, *section.shrine);
    }
}

void WorldView::drawRival(const Rival& rival, const kiln::Rect& view) {
    const std::optional<Rival::Sighting> seen = rival.sight(*simulation_, 1 - blend_);
    if (!seen || seen->elsewhere || !view.grown(2).contains(seen->robot.runner.position)) {
        return;
    }
    const glm::vec2 feet = seen->robot.runner.position;
    // It fades as it nears the player, who must never wonder which is which.
    const float opacity = kiln::progress(glm::distance(feet, latest_->player.robot.runner.position), 0.3F, 2);
    drawGhost(batch_, poseHero(*art_.robots, seen->robot, {}, {feet, seconds_}), rival, opacity);
    // By Rival::Kind. They may run side by side, so each name has a height of its own.
    const std::array<Name, 4> names = {Name("hud.ghost.best"), Name("hud.ghost"), Name("hud.ghost.friend"),
                                       Name("paint.", nameOf(rival.paint))};
    constexpr std::array heights = {2.55F, 2.15F, 2.95F, 2.15F};
    const auto kind = static_cast<int>(rival.kind);
    const kiln::Layout::Scrolling inTheWorld(theme_.canvas().layout());
    theme_.canvas().text(toScreen(feet + glm::vec2(0, heights[kind])), theme_.say(names[kind]),
                         {.height = 0.42F * pixelsPerMetre(),
                          .color = kiln::faded(colorOf(rival), opacity),
                          .outline = kiln::faded(ink::dark, opacity)});
}

void WorldView::drawDoors() {
    const Section& section = simulation_->stage().section;
    const auto door = [this](glm::vec2 place, float shut) {
        batch_.add(
            {art_.scenery("hall.door"), place + glm::vec2(0, (hall::height - 0.6F) * (1 - shut * shut))});
    };
    if (section.fork) {
        drawExits(batch_, art_, *section.fork, parting_, seconds_);
    }
    if (section.number > 1) {
        door({hall::outerDoor, 0}, 1);
        door({hall::innerDoor, 0}, arrival_);
    }
    door(glm::vec2(section.exit) + glm::vec2(hall::outerDoor, 0), departure_);
    door(glm::vec2(section.exit) + glm::vec2(hall::innerDoor, 0), 0);
}

void WorldView::drawBelts() {
    const Section& section = simulation_->stage().section;
    const bool nearExit = center_.x > static_cast<float>(section.exit.x) / 2;
    if (!nearExit && section.number == 1) {
        return;
    }
    const glm::vec2 origin = nearExit ? section.exit : glm::ivec2(0);
    const float creep = latest_->riding ? glm::fract(seconds_ * 10) : 0;
    for (int metre = static_cast<int>(hall::beltStart); metre < 0; ++metre) {
        batch_.add({art_.scenery("hall.belt"), origin + glm::vec2(static_cast<float>(metre) + creep, 0)});
    }
}

// On the boards and the flag, and so behind whatever passes in front of them. At a lowered render scale it
// waits for the canvas's own turn, since it could not be read otherwise.
void WorldView::drawWriting() {
    const kiln::Layout::Scrolling inTheWorld(theme_.canvas().layout());
    const float metre = pixelsPerMetre();
    const kiln::Rect near = theme_.canvas().screen().grown(4 * metre);
    bool written = false;
    for (const Sign& sign : simulation_->stage().section.signs) {
        if (const glm::vec2 board = toScreen(sign.position + glm::vec2(0, 3.3F)); near.contains(board)) {
            drawLesson(theme_, sign.lesson, board, metre);
            written = true;
        }
    }
    for (const Lane lane : {Lane::Low, Lane::High}) {
        const std::optional<Fork>& fork = simulation_->stage().section.fork;
        if (const glm::vec2 board = toScreen(boardOf(lane)); fork && near.contains(board)) {
            drawBranch(theme_, (*fork)[static_cast<int>(lane)], board, metre);
            written = true;
        }
    }
    if (flag_ && near.contains(toScreen(*flag_))) {
        theme_.label(toScreen(*flag_ + glm::vec2(0.4F, 3.6F)),
                     theme_.say(flagKey_, {std::to_string(flagDistance_)}),
                     {.height = 0.6F * metre, .color = ink::gold});
        written = true;
    }
    if (written && device_.renderScale() == 1) {
        batch_.flush();
        theme_.canvas().flush();
    }
}

void WorldView::drawBars() const {
    const glm::vec2 screen = device_.screenSize();
    const glm::vec2 bar = (screen - largestView * zoom_ * pixelsPerMetre()) / 2.0F;
    for (const int axis : {0, 1}) {
        glm::vec2 size = screen;
        size[axis] = bar[axis];
        if (bar[axis] > 0) {
            theme_.canvas().box({{0, 0}, size}, {ink::dark});
            theme_.canvas().box({screen - size, size}, {ink::dark});
        }
    }
}

} // namespace robodash
