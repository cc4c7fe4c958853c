#include "lava/view/world_view.h"

#include "lava/sim/powers.h"
#include "lava/view/cast.h"
#include "lava/view/effects.h"

namespace lava {
namespace {

constexpr float secondsPerDay = 180;
// The night is hurried, since the game looks its best in the sun.
constexpr float nightHaste = 2.5F;

Arena arenaAsShown(const MatchRules& rules, int index) {
    Arena arena = rules.arenas[index];
    if (rules.variants.has(Variant::Ice)) {
        arena.palette.ground = glm::mix(arena.palette.ground, kiln::rgb(0xA8DCFF), 0.85F);
        arena.palette.rim = kiln::rgb(0xFFFFFF);
    }
    return arena;
}

Arena arenaAsShown(const Simulation& simulation) {
    return arenaAsShown(simulation.rules(), simulation.state().arena);
}

kiln::Transform placeBetween(const Slab& before, const Slab& after, float blend) {
    // A brittle piece leaps from the end of its fall to the start of its return.
    blend = after.lift > before.lift + 1 ? 1 : blend;
    const glm::vec3 angles = glm::mix(before.angles, after.angles, blend);
    return {up * glm::mix(before.lift, after.lift, blend), kiln::facing(angles.x, angles.y, angles.z)};
}

} // namespace

WorldView::WorldView(kiln::Media& media, kiln::AssetCache& assets, Sounds& sounds, float hour)
    : media_(media), assets_(assets), sounds_(sounds), quality_(media.preferences.quality()),
      renderer_(std::make_unique<Renderer>(media.device, assets, quality_)), letters_(media.device, assets),
      tokens_(media.device, assets) {
    scenery_.hour = hour;
    scenery_.reserve();
    loadArenaModels(assets);
    if (media.preferences.adaptsQuality()) {
        Renderer::precompile(media.device, assets, kiln::Quality::Low);
        Renderer::precompile(media.device, assets, kiln::Quality::High);
    }
}

void WorldView::show(const Simulation& simulation, Tone tone) {
    renderer_->setArena(arenaAsShown(simulation));
    draft_.reset();
    cutTo(simulation, tone);
}

bool WorldView::prepareNextRound() {
    const int next = simulation_->nextArena();
    return next != simulation_->state().arena && draftOf(next).advance();
}

ArenaMeshBuilder& WorldView::draftOf(int arena) {
    if (!draft_ || draft_->arena != arena) {
        draft_.emplace(Draft{arena, {assets_, arenaAsShown(simulation_->rules(), arena)}});
    }
    return draft_->builder;
}

void WorldView::cutTo(const Simulation& simulation, Tone tone) {
    simulation_ = &simulation;
    tone_ = tone;
    previous_ = current_ = now();
    rigs_ = {};
    particles_.clear();
}

WorldView::Moment WorldView::now() const {
    return {simulation_->state(), simulation_->ground().slabs(), simulation_->lavaLevel()};
}

void WorldView::observeTick(std::span<const Event> events) {
    if (simulation_->state().arena != current_.state.arena) {
        renderer_->setArena(draftOf(simulation_->state().arena).finish(media_.device));
        draft_.reset();
        cutTo(*simulation_, tone_);
    }
    previous_ = std::exchange(current_, now());
    if (previous_.state.round != current_.state.round) {
        previous_ = current_;
        rigs_ = {};
    }
    for (const Event& event : events) {
        addEffect(particles_, event);
        sounds_.playAction(event, tone_);
        for (int seat = 0; seat < current_.state.seats; ++seat) {
            rigs_[seat].react(event, seat, stances_[seat]);
        }
    }
    addSteadyEffects(particles_, *simulation_);
    sounds_.followRocks(current_.state, tone_);
}

void WorldView::reloadModels() {
    renderer_->reloadModels();
    renderer_->setArena(arenaAsShown(*simulation_));
    draft_.reset();
    tokens_ = Tokens(media_.device, assets_);
}

void WorldView::followPreferences() {
    const kiln::Preferences& preferences = media_.preferences;
    comfort_ = {preferences.isOn("shake"), preferences.isOn("bob"), preferences.isOn("flashes")};
    if (std::exchange(quality_, preferences.quality()) != preferences.quality()) {
        // The old one's targets go first, so that the card never holds both.
        renderer_.reset();
        renderer_ = std::make_unique<Renderer>(media_.device, assets_, quality_);
        renderer_->setArena(arenaAsShown(*simulation_));
    }
}

void WorldView::animate(float seconds, float blend, const Looks& looks) {
    followPreferences();
    const bool night = scenery_.hour < 5 || scenery_.hour > 19;
    scenery_.hour = std::fmod(scenery_.hour + seconds * (night ? nightHaste : 1) * 24 / secondsPerDay, 24.0F);
    scenery_.seconds = std::fmod(scenery_.seconds + seconds, timeWrap);
    scenery_.lavaLevel = glm::mix(previous_.lavaLevel, current_.lavaLevel, blend);

    scenery_.clear();
    tokens_.clear();
    particles_.advance(seconds);
    particles_.addTo(scenery_);
    // So far the only lights are those of blasts and shoves.
    if (!comfort_.flashes) {
        scenery_.lights.clear();
        scenery_.spotLights.clear();
    }
    addPieces(blend);
    for (int seat = 0; seat < current_.state.seats; ++seat) {
        if (current_.state.occupied(seat)) {
            addGolem(seat, seconds, blend, looks[seat]);
        }
    }
    addRocks(blend);
    addPickups(blend);
    tokens_.addTo(scenery_);
    addPhysicsShapes();
}

void WorldView::draw(std::span<const View> views, std::size_t listeners) {
    std::array<kiln::Listener, maxSeats> ears;
    std::ranges::transform(views.first(listeners), ears.begin(), [this](const View& view) {
        return kiln::Listener{view.camera.position, view.camera.rotation,
                              view.seat == noSeat ? glm::vec3(0) : stances_[view.seat].velocity};
    });
    media_.audio.setListeners(std::span(ears).first(listeners));
    renderer_->draw(scenery_, views);
    letters_.draw(scenery_.letters, media_.canvas.glyphAtlas(), views);
}

// A piece that is about to drop shakes harder and harder, and pulses with heat.
void WorldView::addPieces(float blend) {
    for (int piece = 0; piece < std::ssize(simulation_->arena().pieces); ++piece) {
        const Slab& slab = current_.slabs[piece];
        Pose& pose = scenery_.pieces.emplace_back();
        pose.transform = placeBetween(previous_.slabs[piece], slab, blend);
        if (!slab.steady()) {
            const glm::vec3 tremor =
                glm::sin(glm::vec3(47, 61, 53) * scenery_.seconds + static_cast<float>(piece));
            pose.transform.position += tremor * (0.02F + 0.06F * slab.doom);
            pose.tint = kiln::rgb(0xFF3808);
            pose.flash = (0.35F + 0.4F * slab.doom) * (0.8F + 0.2F * std::sin(scenery_.seconds * 12));
        }
    }
}

void WorldView::addGolem(int seat, float seconds, float blend, std::optional<glm::vec2> ownLook) {
    const Golem& golem = current_.state.golems[seat];
    const Golem& before =
        previous_.state.golems[seat].wisp == golem.wisp ? previous_.state.golems[seat] : golem;
    const Stance& stance = stances_[seat] = Stance::between(before, golem, blend, ownLook);
    if (golem.wisp) {
        rigs_[seat] = {};
        return tokens_.addWisp(scenery_, seat, eye(seat));
    }
    if (!golem.alive) {
        return;
    }
    if (rigs_[seat].advance(stance, simulation_->world(), seconds)) {
        sounds_.playAt(Cue::Step, stance.position, tone_);
    }
    scenery_.golems[seat] = rigs_[seat].pose(stance, seat, current_.state.hasWon(seat));
    scenery_.lights.push_back(
        {stance.position + up * 0.7F, 3.6F, glm::vec3(cast[seat].color * cast[seat].color) * 0.9F, seat});
    for (int layer = 0; layer < golem.shield; ++layer) {
        const float turn = scenery_.seconds * kiln::pi * static_cast<float>(1 - 2 * layer);
        scenery_.sprites.push_back({stance.position + up * 0.9F, glm::normalize(raised(headingOf(turn), 5)),
                                    1.6F + 0.25F * static_cast<float>(layer), 0.1F, shieldColor});
    }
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
    // By RockKind.
    constexpr std::array<float, 4> sizes = {1.15F, 1.6F, 0.75F, 0.6F};
    current_.state.rocks.forEach([&](kiln::Handle handle, const Rock& rock) {
        const Rock* before = previous_.state.rocks.find(handle);
        const glm::vec3 position =
            before != nullptr ? glm::mix(before->position, rock.position, blend) : rock.position;
        const glm::vec4 color = cast[rock.owner].color;
        const float size = sizes[static_cast<int>(rock.kind)];
        const float spin = scenery_.seconds * 9 + static_cast<float>(handle.index);
        scenery_.rocks.push_back({.transform = {position, kiln::facing(spin, spin * 1.3F), glm::vec3(size)},
                                  .tint = color,
                                  .shy = true});
        scenery_.sprites.push_back({.position = position, .radius = size, .color = color});
    });
}

void WorldView::addPickups(float blend) {
    for (int power = 0; power < powerCount; ++power) {
        if (const int index = current_.state.pickups[power]; index != noSite) {
            const Site& site = simulation_->arena().pickups[index];
            const kiln::Transform piece =
                placeBetween(previous_.slabs[site.piece], current_.slabs[site.piece], blend);
            tokens_.addPickup(scenery_, static_cast<Power>(power),
                              piece.apply(site.point) + up * pickupHeight);
        }
    }
}

void WorldView::addPhysicsShapes() {
#if KILN_DEBUG_VIEW
    if (debugView_) {
        simulation_->world().outline([this](glm::vec3 from, glm::vec3 to, kiln::physics3d::Layers layers) {
            scenery_.lines.push_back(
                {from, to, layers == layer::ground ? glm::vec4(1, 1, 1, 0.35F) : kiln::rgb(0x30FFFF)});
        });
    }
#endif
}

} // namespace lava
