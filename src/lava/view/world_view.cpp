#include "lava/view/world_view.h"

#include "engine/core/fixed_step.h"
#include "lava/view/cast.h"

namespace lava {
namespace {

constexpr float secondsPerDay = 200;
// The night is hurried, since the game looks its best in the sun.
constexpr float nightHaste = 2.5F;

} // namespace

WorldView::WorldView(kiln::Media& media, kiln::AssetCache& assets, Sounds& sounds, kiln::Quality quality,
                     float hour)
    : audio_(media.audio), sounds_(sounds), renderer_(media.device, assets, quality) {
    scenery_.hour = hour;
}

void WorldView::show(const Simulation& simulation, float volume) {
    simulation_ = &simulation;
    volume_ = volume;
    arena_ = nullptr;
    cutToNow();
}

void WorldView::observeTick() {
    if (simulation_->state().round != current_.round) {
        cutToNow();
    }
    previous_ = std::exchange(current_, simulation_->state());
    for (const Event& event : simulation_->events()) {
        effects_.react(event);
        sounds_.playAction(event, volume_);
        if (event.seat != noSeat) {
            rigs_[event.seat].react(event);
        }
    }
    previous_.rocks.forEach(
        [this](kiln::Handle, const Rock& rock) { effects_.trail(rock.position, rock.owner); });
    effects_.simmer(simulation_->lavaLevel());
}

void WorldView::cutToNow() {
    previous_ = current_ = simulation_->state();
    rigs_ = {};
    effects_.clear();
    if (std::exchange(arena_, &simulation_->arena()) != &simulation_->arena()) {
        renderer_.setArena(*arena_);
    }
}

void WorldView::reloadModels() {
    renderer_.reloadModels();
    renderer_.setArena(*arena_);
}

void WorldView::animate(float seconds, float blend, const Looks& looks) {
    const bool night = scenery_.hour < 5 || scenery_.hour > 19;
    scenery_.hour = std::fmod(scenery_.hour + seconds * (night ? nightHaste : 1) * 24 / secondsPerDay, 24.0F);
    scenery_.seconds = std::fmod(scenery_.seconds + seconds, timeWrap);
    const float clockSeconds =
        glm::mix(kiln::toSeconds(previous_.clock), kiln::toSeconds(current_.clock), blend);
    scenery_.lavaLevel = simulation_->suddenDeath().lavaLevel(clockSeconds);

    scenery_.clear();
    effects_.advance(seconds);
    effects_.addTo(scenery_);
    addPieces(clockSeconds);
    for (int seat = 0; seat < current_.seats; ++seat) {
        addGolem(seat, seconds, blend, looks[seat]);
    }
    addRocks(blend);
}

void WorldView::draw(std::span<const View> views, std::size_t listeners) {
    std::array<kiln::Listener, maxSeats> ears;
    std::ranges::transform(views.first(listeners), ears.begin(), [](const View& view) {
        return kiln::Listener{view.camera.position, view.camera.rotation};
    });
    audio_.setListeners(std::span(ears).first(listeners));
    renderer_.draw(scenery_, views);
}

// A piece that is about to drop shakes harder and harder, and pulses with heat.
void WorldView::addPieces(float clockSeconds) {
    const SuddenDeath& suddenDeath = simulation_->suddenDeath();
    for (int piece = 0; piece < std::ssize(arena_->pieces); ++piece) {
        Pose& pose = scenery_.pieces.emplace_back();
        if (clockSeconds > suddenDeath.crackTime(piece)) {
            const float doom = kiln::progress(clockSeconds, suddenDeath.crackTime(piece),
                                              suddenDeath.dropTime(piece) + kiln::tickSeconds);
            const glm::vec3 tremor =
                glm::sin(glm::vec3(47, 61, 53) * clockSeconds + static_cast<float>(piece));
            pose.transform.position =
                tremor * (0.02F + 0.06F * doom) - up * suddenDeath.drop(piece, clockSeconds);
            pose.tint = kiln::rgb(0xFF3808);
            pose.flash = (0.5F + 0.3F * doom) * (0.75F + 0.25F * std::sin(clockSeconds * 12));
        }
    }
}

void WorldView::addGolem(int seat, float seconds, float blend, std::optional<glm::vec2> ownLook) {
    const Golem& before = previous_.golems[seat];
    const Golem& golem = current_.golems[seat];
    // A person's own look is never held back by the interpolation.
    const float lookBlend = ownLook ? 1 : blend;
    const glm::vec2 look = ownLook.value_or(glm::vec2(0));
    Stance& stance = stances_[seat];
    stance = {.position = glm::mix(before.position, golem.position, blend),
              .velocity = golem.velocity,
              .yaw = before.yaw() + kiln::wrapAngle(golem.yaw() - before.yaw()) * lookBlend + look.x,
              .pitch = std::clamp(glm::mix(before.pitch(), golem.pitch(), lookBlend) + look.y, -steepestPitch,
                                  steepestPitch),
              .grounded = golem.grounded(),
              .staggered = golem.stagger > 0};
    if (!golem.alive) {
        return;
    }
    if (rigs_[seat].advance(stance, seconds)) {
        sounds_.playAt(Cue::Step, stance.position, volume_);
    }
    scenery_.golems[seat] = rigs_[seat].pose(stance, seat, current_.winner == seat);
    scenery_.lights.push_back(
        {stance.position + up * 0.7F, 3.6F, glm::vec3(cast[seat].color * cast[seat].color) * 0.9F});
    if (!golem.grounded()) {
        addLandingMarker(seat);
    }
}

// Follows the arc that the golem would fall along if it did not steer.
void WorldView::addLandingMarker(int seat) {
    constexpr float stepSeconds = 0.12F;
    glm::vec3 position = stances_[seat].position + up * 0.1F;
    glm::vec3 velocity = stances_[seat].velocity;
    const glm::vec3 pull = up * (simulation_->tuning().gravity * stepSeconds);
    while (position.y > scenery_.lavaLevel) {
        const glm::vec3 next = position + (velocity - pull / 2.0F) * stepSeconds;
        if (const auto hit = simulation_->world().castRay(position, next, layer::ground)) {
            scenery_.sprites.push_back(
                {hit->point + hit->normal * 0.15F, hit->normal, 0.85F, 0.45F, cast[seat].color});
            return;
        }
        position = next;
        velocity -= pull;
    }
}

void WorldView::addRocks(float blend) {
    current_.rocks.forEach([&](kiln::Handle handle, const Rock& rock) {
        const Rock* before = previous_.rocks.find(handle);
        const glm::vec3 position =
            before != nullptr ? glm::mix(before->position, rock.position, blend) : rock.position;
        const glm::vec4 color = cast[rock.owner].color;
        const float spin = scenery_.seconds * 9 + static_cast<float>(handle.index);
        scenery_.rocks.push_back({.transform = {position, kiln::facing(spin, spin * 1.3F), glm::vec3(1.15F)},
                                  .tint = color,
                                  .shy = true});
        scenery_.sprites.push_back({.position = position, .radius = 1.2F, .color = color});
    });
}

} // namespace lava
