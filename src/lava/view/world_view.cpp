#include "lava/view/world_view.h"

#include "lava/match/actions.h"
#include "lava/sim/powers.h"
#include "lava/view/actors/auras.h"
#include "lava/view/actors/machinery.h"
#include "lava/view/cast.h"
#include "lava/view/sky/climate.h"

namespace lava {
namespace {

constexpr float secondsPerDay = 180;
// The night is hurried, since the game looks its best in the sun.
constexpr float nightHaste = 2.5F;

kiln::Transform placeBetween(const Slab& before, const Slab& after, float blend) {
    // A brittle piece leaps from the end of its fall to the start of its return, and a drifting one
    // back upstream.
    blend = after.lift > before.lift + 1 || after.drift < before.drift ? 1 : blend;
    const glm::vec3 angles = glm::mix(before.angles, after.angles, blend);
    return {glm::mix(before.offset(), after.offset(), blend), kiln::facing(angles.x, angles.y, angles.z)};
}

} // namespace

WorldView::WorldView(kiln::Media& media, kiln::AssetCache& assets, Sounds& sounds, float hour)
    : media_(media), assets_(assets), sounds_(sounds), quality_(media.preferences.quality()),
      renderer_(std::make_unique<Renderer>(media.device, assets, quality_)), letters_(media.device, assets),
      tokens_(media.device, assets), effects_(assets) {
    scenery_.hour = hour;
    scenery_.reserve();
    loadArenaModels(assets);
    if (media.preferences.adaptsQuality()) {
        Renderer::precompile(media.device, assets, kiln::Quality::Low);
        Renderer::precompile(media.device, assets, kiln::Quality::High);
    }
}

void WorldView::show(const Snapshot& snapshot, Tone tone) {
    meshes_.clear();
    cutTo(snapshot, tone);
}

void WorldView::cutTo(const Snapshot& snapshot, Tone tone) {
    showStage(*snapshot.stage);
    tone_ = tone;
    ticks_ = {snapshot, snapshot};
    corrections_ = {};
    rigs_ = {};
    cues_ = {};
    viewpoint_.reset();
    followCues();
    effects_.particles().clear();
}

void WorldView::observe(const Snapshot& snapshot, std::span<const Event> events) {
    if (snapshot.state.arena != this->snapshot().state.arena) {
        cutTo(snapshot, tone_);
    }
    const bool newRound = snapshot.state.round != this->snapshot().state.round;
    ticks_ = {newRound ? snapshot : this->snapshot(), snapshot};
    if (newRound) {
        rigs_ = {};
    }
    followCues();
    for (const Event& event : events) {
        effects_.show(event, snapshot.stage->arena);
        sounds_.playAction(event, tone_);
        for (int seat = 0; seat < snapshot.state.seats; ++seat) {
            rigs_[seat].react(event, seat, stances_[seat]);
        }
    }
    effects_.showOngoing(snapshot, outfits_);
    sounds_.followRocks(snapshot.state, tone_);
    sounds_.followArms(previous(), snapshot, tone_);
}

void WorldView::followCues() {
    const State& state = snapshot().state;
    for (int seat = 0; seat < state.seats; ++seat) {
        cues_[seat] = state.occupied(seat) ? nextCue(cues_[seat], snapshot(), seat) : Cue{};
        // One that has come back starts afresh.
        if (state.golems[seat].alive && !previous().state.golems[seat].alive) {
            rigs_[seat] = {};
        }
    }
}

void WorldView::correct(const Snapshot& snapshot) {
    const State& shown = this->snapshot().state;
    if (snapshot.state.arena != shown.arena || snapshot.state.round != shown.round) {
        return cutTo(snapshot, tone_);
    }
    TickPair corrected{previous(), snapshot};
    corrections_.absorb(corrected.previous.state, shown, snapshot.state);
    ticks_ = corrected;
}

bool WorldView::prepare(const Stage& stage) {
    return meshes_.prepare(stage.index, [&] { return beginMesh(stage); });
}

std::shared_ptr<StageMesh> WorldView::beginMesh(const Stage& stage) const {
    return std::make_shared<StageMesh>(media_.device, assets_, stage);
}

void WorldView::showStage(const Stage& stage) {
    renderer_->setArena(meshes_.get(stage.index, [&] { return beginMesh(stage); })->mesh());
}

void WorldView::reloadModels() {
    renderer_->reloadModels();
    meshes_.clear();
    showStage(*snapshot().stage);
    tokens_ = Tokens(media_.device, assets_);
}

void WorldView::followPreferences() {
    const kiln::Preferences& preferences = media_.preferences;
    comfort_ = {preferences.isOn(kiln::preference::shake), preferences.isOn(preference::bob),
                preferences.isOn(kiln::preference::flashes)};
    if (std::exchange(quality_, preferences.quality()) != preferences.quality()) {
        // The old one's targets go first, so that the card never holds both.
        renderer_.reset();
        renderer_ = std::make_unique<Renderer>(media_.device, assets_, quality_);
        showStage(*snapshot().stage);
    }
}

void WorldView::animate(float seconds, float blend, const Looks& looks) {
    followPreferences();
    const bool night = scenery_.hour < 5 || scenery_.hour > 19;
    scenery_.hour = std::fmod(scenery_.hour + seconds * (night ? nightHaste : 1) * 24 / secondsPerDay, 24.0F);
    scenery_.seconds = std::fmod(scenery_.seconds + seconds, timeWrap);
    scenery_.lavaLevel = glm::mix(previous().ground.lavaLevel(), snapshot().ground.lavaLevel(), blend);
    scenery_.landscape = snapshot().stage->arena.landscape;
    std::ranges::transform(outfits_, scenery_.hats.begin(), &Outfit::hat);

    scenery_.clear();
    tokens_.clear();
    corrections_.advance(seconds);
    effects_.particles().advance(seconds);
    effects_.particles().addTo(scenery_);
    // So far the only lights are those of blasts and shoves.
    if (!comfort_.flashes) {
        scenery_.lights.clear();
        scenery_.spotLights.clear();
    }
    addPieces(blend);
    addMachines(scenery_, snapshot().stage->arena,
                glm::mix(previous().ground.seconds(), snapshot().ground.seconds(), blend));
    if (climateOf(scenery_.landscape).roofed) {
        addLightShafts(scenery_);
    }
    for (int seat = 0; seat < snapshot().state.seats; ++seat) {
        if (snapshot().state.occupied(seat)) {
            addGolem(seat, seconds, blend, looks[seat]);
        }
    }
    addRocks(blend);
    addPickups(blend);
    addGoals(blend);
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
    for (int piece = 0; piece < std::ssize(snapshot().stage->arena.pieces); ++piece) {
        const Slab& slab = snapshot().ground[piece];
        Pose& pose = scenery_.pieces.emplace_back();
        pose.transform = placeBetween(previous().ground[piece], slab, blend);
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
    const Golem& golem = snapshot().state.golems[seat];
    const Golem& last = previous().state.golems[seat];
    const Golem& before = last.wisp == golem.wisp && last.alive == golem.alive ? last : golem;
    Stance& stance = stances_[seat] = Stance::between(before, golem, blend, ownLook);
    stance.position += corrections_.position(seat);
    stance.yaw += ownLook ? 0 : corrections_.yaw(seat);
    stance.cue = cues_[seat];
    if (viewpoint_ && stance.cue.isFalling()) {
        stance.cue.yaw = yawOf(flat(*viewpoint_ - stance.position));
    }
    const State& state = snapshot().state;
    stance.crowned = state.hasWon(seat) || (state.crown.wearer == seat && state.winner == noSeat);
    if (golem.protection > 0) {
        stance.shimmer = 0.7F + (comfort_.flashes ? 0.3F * std::sin(scenery_.seconds * 5 * kiln::pi) : 0);
    }
    if (golem.wisp) {
        rigs_[seat] = {};
        return tokens_.addWisp(scenery_, seat, eye(seat));
    }
    if (!golem.alive && stance.cue.act != Cue::Act::Sink) {
        return;
    }
    if (rigs_[seat].advance(stance, snapshot(), seconds)) {
        sounds_.playAt("step", stance.position, tone_);
    }
    scenery_.golems[seat] = rigs_[seat].pose(stance, seat, outfits_[seat]);
    if (golem.alive) {
        addAura(scenery_, snapshot(), seat, stance);
    } else {
        const float share = stance.secondsSunk / sinkingSeconds;
        const float molten = std::min(kiln::progress(share, 0, 0.08F), kiln::progress(share, 1, 0.85F));
        scenery_.melts[seat] = {flat(stance.position), molten, 0};
    }
}

void WorldView::addGoals(float blend) {
    const State& state = snapshot().state;
    if (state.winner != noSeat) {
        return;
    }
    if (state.beacon) {
        addBeacon(scenery_, *state.beacon);
    }
    const Crown& crown = state.crown;
    if (crown.inPlay && crown.wearer == noSeat) {
        // One that has been put back has not flown there.
        const glm::vec3 last = previous().state.crown.position;
        const glm::vec3 position = glm::mix(last, crown.position, crown.ticksLoose > 1 ? blend : 1);
        tokens_.addCrown(scenery_, position);
        addCrownLight(scenery_, position);
    } else if (crown.inPlay) {
        const Stance& wearer = stances_[crown.wearer];
        addCrownLight(scenery_, wearer.position + up * ((cast[crown.wearer].height + 0.4F) * wearer.size));
    }
}

void WorldView::addRocks(float blend) {
    // By RockKind.
    constexpr std::array<float, 4> sizes = {1.15F, 1.6F, 0.75F, 0.6F};
    snapshot().state.rocks.forEach([&](kiln::Handle handle, const Rock& rock) {
        const Rock* before = previous().state.rocks.find(handle);
        const glm::vec3 position =
            (before != nullptr ? glm::mix(before->position, rock.position, blend) : rock.position) +
            corrections_.position(handle);
        const glm::vec4 color = cast[rock.owner].color;
        const float size = sizes[static_cast<int>(rock.kind)];
        const float spin = scenery_.seconds * 9 + static_cast<float>(handle.index);
        scenery_.rocks.push_back({.transform = {position, kiln::facing(spin, spin * 1.3F), glm::vec3(size)},
                                  .tint = color,
                                  .shy = true});
        scenery_.sprites.push_back({.position = position, .radius = size, .color = color, .shy = true});
    });
}

void WorldView::addPickups(float blend) {
    for (int power = 0; power < powerCount; ++power) {
        if (const int index = snapshot().state.pickups[power]; index != noSite) {
            const Site& site = snapshot().stage->arena.pickups[index];
            const kiln::Transform piece =
                placeBetween(previous().ground[site.piece], snapshot().ground[site.piece], blend);
            tokens_.addPickup(scenery_, static_cast<Power>(power),
                              piece.apply(site.point) + up * pickupHeight);
        }
    }
}

void WorldView::addPhysicsShapes() {
#if KILN_DEBUG_VIEW
    if (debugView_) {
        snapshot().stage->bodies.world().outline(
            [this](glm::vec3 from, glm::vec3 to, kiln::physics3d::Layers layers) {
                scenery_.lines.push_back(
                    {from, to, layers == layer::ground ? glm::vec4(1, 1, 1, 0.35F) : kiln::rgb(0x30FFFF)});
            });
    }
#endif
}

} // namespace lava
