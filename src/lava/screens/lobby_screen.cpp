#include "lava/content/content.h"
#include "lava/screens/podium.h"

namespace lava {
namespace {

using kiln::MenuEvent;

constexpr std::array<std::string_view, 3> skillKeys = {"skill.easy", "skill.normal", "skill.hard"};
constexpr std::array<std::string_view, 3> seatKeys = {"seat.keyboard", "seat.gamepad", "seat.bot"};
constexpr std::array<Icon, 3> seatIcons = {Icon::Keyboard, Icon::Gamepad, Icon::Bot};
constexpr int mostWinsOffered = 10;

glm::vec2 spotOf(int seat) {
    return {(static_cast<float>(seat) - 1.32F) * 2.7F, 0};
}

/// One step round the numbers from `lowest` to `highest`.
int cycle(int value, int step, int lowest, int highest) {
    const int count = highest - lowest + 1;
    return lowest + (std::min(value, highest) - lowest + step + count) % count;
}

/// Press to join; then the bots, the length of the match and the arena.
class LobbyScreen final : public Screen {
public:
    explicit LobbyScreen(Context& context) : context_(context), party_(context.party), podium_(context) {
        party_.fewestGolems = 2;
        for (const Arena& arena : loadArenas(context.services.assets)) {
            arenaTitles_.push_back(arena.name);
        }
        seatsChanged();
    }

    void handleInput(float) override {
        if (std::erase_if(party_.people, [this](const Seat& seat) { return isUnplugged(seat); }) > 0) {
            seatsChanged();
        }
        for (const kiln::MenuInput& input : context_.input.menuInputs()) {
            handleDevice(input);
        }
    }

    void tick() override { podium_.tick(); }
    void animate(float seconds, float blend) override { context_.world.animate(seconds, blend); }

    void draw() override {
        const Theme& theme = context_.theme;
        const Area stage = Area::stage(theme.canvas().screen());
        const kiln::Camera camera = podium_.draw(stage);
        theme.label(stage.at(33, 10), theme.say("lobby.heading"),
                    {.height = 8 * stage.unit, .color = ink::gold, .maxWidth = 108 * stage.unit});
        for (int seat = 0; seat < maxSeats; ++seat) {
            const glm::vec2 feet = camera.toScreen(raised(spotOf(seat), 0)).value_or(glm::vec2(0));
            drawSeat(seat, {feet.x, stage.at(0, 77).y}, stage.unit);
        }
        if (party_.people.size() < maxSeats) {
            theme.label(stage.at(33, 92),
                        theme.say(party_.has(kiln::keyboardDevice) ? "lobby.join.pads" : "lobby.join.any"),
                        {.height = 4 * stage.unit, .maxWidth = 110 * stage.unit});
        }
        drawMenu(stage);
    }

private:
    enum Item { Start, Bots, BotSkill, Wins, Arenas, AimAssist, Back, ItemCount };

    bool isUnplugged(const Seat& seat) const {
        const bool onPad = seat.kind == SeatKind::Gamepad && seat.device;
        return seat.lostItsPad || (onPad && context_.input.findPad(*seat.device) == nullptr);
    }

    void handleDevice(kiln::MenuInput input) {
        const bool startButton = input.start();
        if (!party_.has(input.device) && (input.confirm || startButton)) {
            if (party_.join(input.device)) {
                context_.sounds.play(Cue::Join);
                seatsChanged();
                podium_.enter(static_cast<int>(party_.people.size()) - 1,
                              spotOf(static_cast<int>(party_.people.size()) - 1));
            }
            return;
        }
        // The keyboard and mouse may set a match up for others; a pad has to join first.
        if (!party_.has(input.device) && !input.device.isKeyboard()) {
            return;
        }
        const MenuEvent event = context_.menus.operate(menu_, input);
        if (startButton || (event.kind == MenuEvent::Kind::Chosen && event.item == Start)) {
            context_.go(ScreenId::Play);
        } else if (event.kind == MenuEvent::Kind::Adjusted) {
            adjust(event.item, event.step);
        } else if (event.kind == MenuEvent::Kind::Back && party_.has(input.device)) {
            party_.leave(input.device);
            seatsChanged();
        } else if (event.kind == MenuEvent::Kind::Chosen) {
            party_.people.clear();
            seatsChanged();
        }
    }

    void adjust(int item, int step) {
        if (item == Bots) {
            const int count = cycle(party_.botCount(), step, party_.fewestBots(), party_.mostBots());
            // A full table stays full when a friend leaves.
            party_.bots = count == party_.mostBots() ? maxSeats : count;
            seatsChanged();
        } else if (item == BotSkill) {
            party_.skill =
                static_cast<Skill>(cycle(static_cast<int>(party_.skill), step, 0, skillKeys.size() - 1));
        } else if (item == Wins) {
            party_.wins = cycle(party_.wins, step, 1, mostWinsOffered);
        } else if (item == Arenas && !party_.ownArena) {
            const int arena = cycle(party_.arena.value_or(-1), step, -1, arenaNames.size() - 1);
            party_.arena = arena < 0 ? std::nullopt : std::optional(arena);
        } else if (item == AimAssist) {
            context_.settings.toggleAimAssist();
        }
        context_.settings.keep(party_);
    }

    void seatsChanged() {
        if (party_.people.empty()) {
            context_.go(ScreenId::Title);
            return;
        }
        seats_ = party_.seats();
        for (int seat = 0; seat < maxSeats; ++seat) {
            if (seat >= std::ssize(seats_)) {
                podium_.remove(seat);
            } else if (!podium_.has(seat)) {
                podium_.enter(seat, spotOf(seat));
            }
        }
    }

    void drawSeat(int seat, glm::vec2 center, float unit) const {
        const Theme& theme = context_.theme;
        const kiln::Rect card = kiln::Rect::around(center, glm::vec2(25.5F, 14) * unit);
        theme.panel(card, unit);
        if (seat >= std::ssize(seats_)) {
            theme.label(center, theme.say("seat.empty"),
                        {.height = 3.8F * unit, .color = ink::muted, .maxWidth = 23 * unit});
            return;
        }
        const Character& golem = cast[seat];
        const auto kind = static_cast<int>(seats_[seat].kind);
        const glm::vec4 color = seats_[seat].isPerson() ? ink::white : ink::muted;
        if (seats_[seat].isPerson()) {
            theme.canvas().box(card, {golem.color, 3 * unit, 0.8F * unit});
        }
        theme.icon(golem.emblem, card.at(0.18F, 0.32F), 4.6F * unit, golem.color);
        theme.label(card.at(0.32F, 0.32F), theme.say(golem.name),
                    {4.8F * unit, golem.color, kiln::Align::Left, {}, 16 * unit});
        theme.icon(seatIcons[kind], card.at(0.18F, 0.7F), 4.6F * unit, color);
        theme.label(card.at(0.32F, 0.7F), theme.say(seatKeys[kind]),
                    {3.6F * unit, color, kiln::Align::Left, {}, 16 * unit});
    }

    void drawMenu(const Area& stage) {
        const Theme& theme = context_.theme;
        constexpr float across = 82.5F;
        const auto row = [&](Item item) {
            return stage.around({across, 29 + 8.6F * static_cast<float>(item)}, {52, 7.6F});
        };
        const std::string_view arena = party_.ownArena ? std::string_view(party_.ownArena->name)
                                       : party_.arena  ? std::string_view(arenaTitles_[*party_.arena])
                                                       : "arena.all";
        theme.panel(stage.around({across, 50}, {56, 76}), stage.unit);
        theme.button(menu_, Start, stage.around({across, 22.5F}, {48, 12}), theme.say("lobby.start"));
        theme.setting(menu_, Bots, row(Bots), theme.say("lobby.bots"), std::to_string(party_.botCount()));
        theme.setting(menu_, BotSkill, row(BotSkill), theme.say("lobby.skill"),
                      theme.say(skillKeys[static_cast<int>(party_.skill)]));
        theme.setting(menu_, Wins, row(Wins), theme.say("lobby.wins"), std::to_string(party_.wins));
        theme.setting(menu_, Arenas, row(Arenas), theme.say("lobby.arena"), theme.say(arena));
        theme.setting(menu_, AimAssist, row(AimAssist), theme.say("lobby.aim_assist"),
                      theme.say(context_.settings.aimAssist() ? "on" : "off"));
        theme.button(menu_, Back, stage.around({across, 81.5F}, {22, 6}), theme.say("back"));
    }

    Context& context_;
    Party& party_;
    Podium podium_;
    kiln::Menu menu_{ItemCount};
    std::vector<Seat> seats_;
    std::vector<std::string> arenaTitles_;
};

} // namespace

std::unique_ptr<Screen> createLobbyScreen(Context& context) {
    return std::make_unique<LobbyScreen>(context);
}

} // namespace lava
