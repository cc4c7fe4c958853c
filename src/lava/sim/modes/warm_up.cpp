// The lessons before a newcomer's first match. Only the hero can act, and the clock stands still.

#include "lava/sim/rules.h"

namespace lava {
namespace {

// Whoever cannot hit, sink or get back yet has still learnt how, and is not kept from the match.
constexpr int throwsWithoutAHit = 6;
constexpr int mostPushes = 3;
constexpr int shovesWithoutASplash = 4;
constexpr int longestLesson = kiln::toTicks(45);
// A partner that has been rocked off its mark, or is hard to get to, is put on a new one.
constexpr int ticksPerMark = kiln::toTicks(12);
constexpr int ticksOfPraise = kiln::toTicks(1.3F);
constexpr int ticksBeforePush = kiln::toTicks(3);
constexpr int longestHang = kiln::toTicks(7);
constexpr float markDistance = 8;
constexpr int bearings = 16;
constexpr float strideMetres = 0.5F;

void enterLesson(State& state, Lesson lesson) {
    state.lesson = lesson;
    state.phaseTicks = 0;
}

void passLesson(Tick& tick) {
    enterLesson(tick.state, static_cast<Lesson>(static_cast<int>(tick.state.lesson) + 1));
    tick.events.push_back({.kind = Event::Kind::LessonPassed, .seat = tick.stage.hero});
}

int partnerOf(const Tick& tick) {
    int seat = 0;
    while (seat + 1 < tick.state.seats &&
           (!tick.state.occupied(seat) || tick.state.allied(seat, tick.stage.hero))) {
        seat += 1;
    }
    return seat;
}

std::optional<glm::vec3> groundAt(const Tick& tick, glm::vec2 spot) {
    const int piece = tick.ground.pieceAt(spot);
    return piece == noPiece ? std::nullopt
                            : std::optional(raised(spot, tick.ground.heightOn(piece, spot).value_or(0)));
}

/// Whether the hero could walk or fly straight there, were this seat's golem not in the way.
bool isOpen(const Tick& tick, glm::vec3 feet, int ignored) {
    const Golem& hero = tick.state.golems[tick.stage.hero];
    const auto others = static_cast<kiln::physics3d::Layers>(layer::golems & ~layer::golem(tick.stage.hero) &
                                                             ~layer::golem(ignored));
    return !tick.bodies.world().castSphere(hero.center(), feet + (hero.center() - hero.position), golemRadius,
                                           layer::ground | others);
}

float metresToEdge(const Tick& tick, glm::vec2 from, glm::vec2 heading) {
    int strides = 0;
    while (groundAt(tick, from + heading * (strideMetres * static_cast<float>(strides)))) {
        strides += 1;
    }
    return strideMetres * static_cast<float>(strides);
}

/// To the last edge before open lava, over any gaps that can be stepped across.
float metresToRim(const Tick& tick, glm::vec2 from, glm::vec2 heading) {
    constexpr int stridesOfOpenLava = 12;
    int rim = 0;
    for (int strides = 0; strides < rim + stridesOfOpenLava; ++strides) {
        const glm::vec2 spot = from + heading * (strideMetres * static_cast<float>(strides));
        rim = groundAt(tick, spot) || groundAt(tick, spot + rightOf(heading)) ||
                      groundAt(tick, spot - rightOf(heading))
                  ? strides + 1
                  : rim;
    }
    return strideMetres * static_cast<float>(rim);
}

/// The first that `find` gives, of the headings on either side of a yaw.
template <class Find>
std::optional<glm::vec3> findAround(float yaw, Find find) {
    for (int tried = 0; tried < bearings; ++tried) {
        const int steps = (tried + 1) / 2 * (tried % 2 == 0 ? 1 : -1);
        if (const std::optional<glm::vec3> found =
                find(headingOf(yaw + kiln::tau * static_cast<float>(steps) / bearings))) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<glm::vec3> firstMarkSpot(const Tick& tick) {
    const Golem& hero = tick.state.golems[tick.stage.hero];
    return findAround(hero.yaw(), [&](glm::vec2 heading) {
        const std::optional<glm::vec3> feet = groundAt(tick, flat(hero.position) + heading * markDistance);
        return feet && isOpen(tick, *feet, partnerOf(tick)) ? feet : std::nullopt;
    });
}

// With the lava right behind it, as the hero sees it.
std::optional<glm::vec3> brinkSpot(const Tick& tick) {
    const Golem& hero = tick.state.golems[tick.stage.hero];
    return findAround(hero.yaw(), [&](glm::vec2 heading) {
        const float edge = metresToEdge(tick, flat(hero.position), heading);
        const float metres = std::max(edge - 2.5F, 2.5F);
        const std::optional<glm::vec3> feet = groundAt(tick, flat(hero.position) + heading * metres);
        return feet && edge > metres + golemRadius &&
                       isOpen(tick, *feet + raised(heading * 3.0F, 0), partnerOf(tick))
                   ? feet
                   : std::nullopt;
    });
}

void bringPartner(Tick& tick, std::optional<glm::vec3> feet) {
    const int partner = partnerOf(tick);
    if (feet && partner != tick.stage.hero) {
        standGolem(tick.state, partner, *feet, flat(tick.state.golems[tick.stage.hero].position));
        tick.events.push_back({.kind = Event::Kind::Respawned, .seat = partner, .position = *feet});
    }
}

bool sankWithAShove(const Tick& tick) {
    const int hero = tick.stage.hero;
    return tick.state.scores[hero].shoveHits > 0 &&
           std::ranges::any_of(tick.events, [hero](const Event& event) {
               return event.kind == Event::Kind::KnockedOut && event.other == hero;
           });
}

// The shortest way that is open.
void pushOverTheRim(Tick& tick) {
    constexpr float flightSeconds = 1.1F;
    constexpr float beyondTheRim = 3;
    const Golem& hero = tick.state.golems[tick.stage.hero];
    glm::vec2 flight(0);
    float least = std::numeric_limits<float>::max();
    for (int bearing = 0; bearing < bearings; ++bearing) {
        const glm::vec2 heading = -headingOf(hero.yaw() + kiln::tau * static_cast<float>(bearing) / bearings);
        const float metres = metresToRim(tick, flat(hero.position), heading) + beyondTheRim;
        const float cost = isOpen(tick, hero.position + raised(heading * metres, 0), tick.stage.hero)
                               ? metres
                               : 1000 + metres;
        if (cost < least) {
            least = cost;
            flight = heading * metres;
        }
    }
    const float staggered = flightSeconds * std::max(tick.tuning.staggerShare, 0.5F);
    tick.state.golems[tick.stage.hero].velocity = {};
    knockBack(tick, tick.stage.hero,
              {partnerOf(tick), glm::normalize(flight), glm::length(flight) / staggered,
               tick.tuning.gravity * flightSeconds / 2});
}

// The push spins the hero round to face the land. It then hangs in the air, so that there is time to read
// what to do.
void runJumpBack(Tick& tick) {
    State& state = tick.state;
    Golem& hero = state.golems[tick.stage.hero];
    const bool jumpedBack = std::ranges::any_of(
        tick.events, [](const Event& event) { return event.kind == Event::Kind::Recovered; });
    const bool missed = !hero.alive || hero.grounded();
    if (jumpedBack || (missed && state.scores[tick.stage.hero].hitsTaken >= mostPushes)) {
        passLesson(tick);
    } else if (missed) {
        enterLesson(state, Lesson::Brace);
    } else if (hero.stagger > 1) {
        constexpr float spin = 0.08F;
        hero.face(hero.yaw() + spin * kiln::wrapAngle(yawOf(-flat(hero.velocity)) - hero.yaw()),
                  glm::mix(hero.pitch(), kiln::radians(-20), spin));
    } else if (hero.hasAirJump && state.phaseTicks < longestHang && !groundAt(tick, flat(hero.position))) {
        hero.velocity = up * (tick.tuning.gravity * kiln::tickSeconds);
    }
}

} // namespace

bool runWarmUp(Tick& tick) {
    State& state = tick.state;
    const int seat = tick.stage.hero;
    Golem& hero = state.golems[seat];
    const Score& score = state.scores[seat];
    switch (state.lesson) {
    case Lesson::Throw:
        if (state.phaseTicks == 1) {
            bringPartner(tick, firstMarkSpot(tick));
        } else if (score.rockHits > 0 || score.throws >= throwsWithoutAHit) {
            passLesson(tick);
        }
        break;
    case Lesson::Shove:
        if (state.phaseTicks % ticksPerMark == ticksOfPraise && score.shoveHits == 0) {
            bringPartner(tick, brinkSpot(tick));
        } else if (sankWithAShove(tick) || score.shoveHits >= shovesWithoutASplash ||
                   state.phaseTicks > longestLesson) {
            passLesson(tick);
        }
        break;
    case Lesson::Brace:
        state.phaseTicks = hero.alive ? state.phaseTicks : 0;
        if (state.phaseTicks >= ticksBeforePush && hero.grounded()) {
            pushOverTheRim(tick);
            enterLesson(state, Lesson::JumpBack);
        }
        break;
    case Lesson::JumpBack:
        runJumpBack(tick);
        break;
    case Lesson::Done:
        return state.phaseTicks >= ticksOfPraise;
    }
    return state.commands[seat].skip;
}

} // namespace lava
