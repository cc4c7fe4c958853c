#include "lava/view/sounds.h"

namespace lava {
namespace {

using Kind = Event::Kind;

struct Trigger {
    Kind kind;
    Cue cue;
};

constexpr auto actions = std::to_array<Trigger>({
    {Kind::Jumped, Cue::Jump},
    {Kind::AirJumped, Cue::AirJump},
    {Kind::Landed, Cue::Land},
    {Kind::Threw, Cue::Throw},
    {Kind::Blast, Cue::Blast},
    {Kind::Shoved, Cue::Shove},
    {Kind::Deflected, Cue::Deflect},
    {Kind::Hit, Cue::Hit},
    {Kind::KnockedOut, Cue::Splash},
    {Kind::Bounced, Cue::Splash},
    {Kind::Cracked, Cue::Crack},
    {Kind::Crumbled, Cue::Crumble},
});

constexpr auto announcements = std::to_array<Trigger>({
    {Kind::Countdown, Cue::Countdown},
    {Kind::FightBegan, Cue::Fight},
    {Kind::SuddenDeath, Cue::Alarm},
    {Kind::RoundEnded, Cue::RoundWon},
    {Kind::MatchEnded, Cue::MatchWon},
});

static_assert(cueNames.size() == static_cast<std::size_t>(Cue::Join) + 1);

} // namespace

Sounds::Sounds(kiln::Audio& audio, kiln::AssetCache& assets) : audio_(audio) {
    for (const std::string_view name : cueNames) {
        sounds_.push_back(assets.get(kiln::concat("assets/lava/sounds/", name, ".txt"), audio.soundKind()));
    }
}

void Sounds::play(Cue cue) {
    audio_.play(*sounds_[static_cast<int>(cue)]);
}

void Sounds::playAt(Cue cue, glm::vec3 position, float gain) {
    audio_.play(*sounds_[static_cast<int>(cue)],
                {.position = position, .gain = gain, .pitch = random_.between(0.9F, 1.1F)});
}

void Sounds::playAction(const Event& event, float gain) {
    const float weight = event.kind == Kind::Landed ? kiln::progress(event.amount, 1, 12) : 1;
    const auto trigger = std::ranges::find(actions, event.kind, &Trigger::kind);
    if (trigger != actions.end() && weight > 0) {
        playAt(trigger->cue, event.position, gain * weight);
    }
}

void Sounds::playAnnouncement(const Event& event) {
    const bool draw = event.kind == Kind::RoundEnded && event.seat == noSeat;
    if (const auto trigger = std::ranges::find(announcements, event.kind, &Trigger::kind);
        trigger != announcements.end()) {
        play(draw ? Cue::RoundDrawn : trigger->cue);
    }
}

} // namespace lava
