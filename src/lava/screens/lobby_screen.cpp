#include "lava/screens/editor/arena_words.h"
#include "lava/screens/menu_screen.h"
#include "lava/screens/online/room_words.h"

namespace lava {
namespace {

using kiln::MenuEvent;
using Form = kiln::Sharer::Form;

constexpr std::array<Icon, 3> seatIcons = {Icon::Keyboard, Icon::Gamepad, Icon::Bot};
constexpr int mostWinsOffered = 10;
constexpr int mostMinutesOffered = 5;

glm::vec2 spotOf(int seat) {
    return {(static_cast<float>(seat) - 1.32F) * 2.7F, 0};
}

/// Press to join; then the mode, the golems, the bots, the length of the match, the arena and the variants.
class LobbyScreen final : public MenuScreen {
public:
    explicit LobbyScreen(Context& context) : MenuScreen(context, Page::Lobby, 1), party_(context.party) {
        party_.fewestGolems = 2;
        for (const ArenaLibrary::Entry& entry : context.library.entries()) {
            if (kiln::Result<Arena> arena = readArenaText(entry.blueprint.format())) {
                ownArenas_.push_back(std::move(*arena));
            }
        }
        listItems();
        seatsChanged();
    }

    void handleInput(float) override {
        if (context_.online) {
            followRoom();
        }
        if (std::erase_if(party_.people, [this](const auto& person) { return isUnplugged(person.second); }) >
            0) {
            seatsChanged();
        }
        if (context_.input.freshlyPressed(secondPlayersKey())) {
            party_.has(kiln::secondKeyboardDevice) ? leave(kiln::secondKeyboardDevice)
                                                   : join(kiln::secondKeyboardDevice);
            return;
        }
        for (const kiln::MenuInput& input : context_.input.menuInputs()) {
            if (!context_.screens.leaving()) {
                handleDevice(input);
            }
        }
    }

private:
    enum Item {
        Start,
        ChooseMode,
        DressUp,
        Bots,
        BotSkill,
        Length,
        Arenas,
        ChooseVariants,
        AimAssist,
        Back,
        CopyCode,
        CopyLink,
        ManageRoom,
    };

    // A guest has no say in the match, and the host's aim assist is in the settings.
    void listItems() {
        std::vector<Item> items = {Start,  ChooseMode, DressUp,        Bots,      BotSkill,
                                   Length, Arenas,     ChooseVariants, AimAssist, Back};
        if (context_.online) {
            items = context_.isGuest()
                        ? std::vector{CopyCode, CopyLink, DressUp, AimAssist, Back}
                        : std::vector{Start,    CopyCode, CopyLink, ChooseMode,     DressUp,    Bots,
                                      BotSkill, Length,   Arenas,   ChooseVariants, ManageRoom, Back};
            std::erase_if(
                items, [this](Item item) { return item == CopyLink && !context_.media.sharer.offersLink(); });
        }
        if (std::exchange(items_, items) != items) {
            menu_ = kiln::Menu(static_cast<int>(items.size()));
            const bool needsCompany = context_.online && context_.online->room().roster().count() == 1;
            menu_.setFocus(needsCompany ? indexOf(CopyCode) : 0);
        }
    }

    int indexOf(Item item) const {
        return static_cast<int>(std::ranges::find(items_, item) - items_.begin());
    }

    void followRoom() {
        const auto remoteSeats = [this] { return std::ranges::count(seats_, SeatKind::Remote, &Seat::kind); };
        const auto before = remoteSeats();
        listItems();
        seatsChanged();
        if (remoteSeats() != before) {
            context_.sounds.play(remoteSeats() > before ? "join" : "back");
        }
    }

    // It both joins and leaves: their jump key, unless the menu answers to that.
    kiln::Key secondPlayersKey() const {
        constexpr auto jump = static_cast<int>(Act::SecondJump);
        const kiln::Bindings& bindings = context_.media.preferences.bindings();
        const kiln::Key key = bindings.actions()[jump].keys.front();
        return kiln::worksMenus(key) ? bindings.defaults()[jump].keys.front() : key;
    }

    bool isUnplugged(const Seat& seat) const {
        const bool onPad = seat.kind == SeatKind::Gamepad && seat.device;
        return seat.lostItsPad() || (onPad && context_.input.findPad(*seat.device) == nullptr);
    }

    void join(kiln::DeviceId device) {
        if (const std::optional<int> seat = party_.join(device)) {
            context_.sounds.play("join");
            context_.media.controls.rumble(device, 0.5F, 0.15F);
            seatsChanged();
            scene_.podium().hop(*seat);
            context_.input.usePresses();
        }
    }

    void leave(kiln::DeviceId device) {
        if (context_.online && party_.peopleHere() == 1 && device != kiln::secondKeyboardDevice) {
            return context_.askToLeaveRoom(device);
        }
        party_.leave(device);
        seatsChanged();
    }

    void handleDevice(kiln::MenuInput input) {
        const bool startButton = input.start();
        // Someone for whom a room has no golem must still be able to work its menu.
        const bool watches = context_.online && party_.peopleHere() == 0 && party_.people.size() == maxSeats;
        if (!party_.has(input.device) && !watches && (input.confirm || startButton)) {
            return join(input.device);
        }
        // The keyboard and mouse may set a match up for others; a pad has to join first.
        if (!party_.has(input.device) && !watches && !input.device.isKeyboard()) {
            return;
        }
        // These two stand side by side.
        if (const Item focus = items_[menu_.focus()]; input.step.x != 0 && context_.online &&
                                                      context_.media.sharer.offersLink() &&
                                                      (focus == CopyCode || focus == CopyLink)) {
            input.step = {0, focus == CopyCode ? 1 : -1};
        }
        const MenuEvent event = operate(input);
        if (startButton || event.kind == MenuEvent::Kind::Chosen) {
            choose(startButton ? Start : items_[event.item], input.device);
        } else if (event.kind == MenuEvent::Kind::Adjusted) {
            adjust(items_[event.item], event.step);
        } else if (event.kind == MenuEvent::Kind::Back && party_.has(input.device)) {
            leave(input.device);
        } else if (event.kind == MenuEvent::Kind::Back && context_.online && party_.peopleHere() == 0) {
            choose(Back, input.device);
        }
    }

    void choose(Item item, kiln::DeviceId device) {
        if (item == Start) {
            context_.online ? context_.online->beginMatch() : context_.screens.go(ScreenId::Play);
        } else if (context_.online && (item == CopyCode || item == CopyLink)) {
            context_.copyRoomCode(item == CopyCode ? Form::Code : Form::Link);
        } else if (item == ManageRoom) {
            context_.screens.go(ScreenId::Room);
        } else if (context_.online) {
            context_.askToLeaveRoom(device);
        } else {
            party_.people.clear();
            seatsChanged();
        }
    }

    void adjust(Item item, int step) {
        if (item == Bots) {
            const int count = cycle(party_.botCount(), step, party_.fewestBots(), party_.mostBots());
            // A full table stays full when a friend leaves.
            party_.bots = count == party_.mostBots() ? maxSeats : count;
            seatsChanged();
            context_.choices.keep(party_, SavedChoices::Choice::Bots);
        } else if (item == BotSkill) {
            party_.skill =
                static_cast<Skill>(cycle(static_cast<int>(party_.skill), step, 0, skillNames.size() - 1));
            context_.choices.keep(party_, SavedChoices::Choice::Skill);
        } else if (item == ChooseMode) {
            party_.choose(static_cast<Mode>(
                cycle(static_cast<int>(party_.mode()), step, 0, partyModeNames.size() - 1)));
            context_.choices.keep(party_, SavedChoices::Choice::Mode);
        } else if (item == DressUp && party_.peopleHere() > 0) {
            context_.screens.go(ScreenId::Wardrobe);
        } else if (item == Length && party_.mode() != Mode::LastGolem) {
            party_.minutes = cycle(party_.minutes, step, 1, mostMinutesOffered);
            context_.choices.keep(party_, SavedChoices::Choice::Minutes);
        } else if (item == Length) {
            party_.wins = cycle(party_.wins, step, 1, mostWinsOffered);
            context_.choices.keep(party_, SavedChoices::Choice::Wins);
        } else if (item == Arenas) {
            turnArena(step);
            context_.choices.keep(party_, SavedChoices::Choice::Arena);
        } else if (item == ChooseVariants) {
            context_.screens.go(ScreenId::Variants);
        } else if (item == AimAssist) {
            context_.choices.toggleAimAssist();
        }
    }

    // The player's own come after the game's.
    void turnArena(int step) {
        const auto placeOfOwn = [this] {
            return std::ranges::find(ownArenas_, party_.ownArena->source, &Arena::source);
        };
        if (party_.ownArena && placeOfOwn() == ownArenas_.end()) {
            ownArenas_.insert(ownArenas_.begin(), *party_.ownArena);
        }
        const bool isOwn = party_.ownArena && party_.arena == ownArenaIndex;
        const int from =
            party_.arena.value_or(-1) + (isOwn ? static_cast<int>(placeOfOwn() - ownArenas_.begin()) : 0);
        const int to = cycle(from, step, -1, ownArenaIndex - 1 + static_cast<int>(ownArenas_.size()));
        if (to >= ownArenaIndex) {
            party_.adopt(ownArenas_[to - ownArenaIndex]);
        } else {
            party_.arena = to < 0 ? std::nullopt : std::optional(to);
        }
    }

    bool isEmpty(int seat) const { return seat >= std::ssize(seats_) || seats_[seat].isVacant(); }

    void seatsChanged() {
        if (party_.people.empty() && !context_.online) {
            context_.screens.go(ScreenId::Title);
            return;
        }
        seats_ = party_.seats();
        for (int seat = 0; seat < maxSeats; ++seat) {
            if (isEmpty(seat)) {
                scene_.podium().remove(seat);
            } else {
                scene_.podium().dress(seat, seats_[seat].outfit);
                scene_.podium().enter(seat, spotOf(seat));
            }
        }
    }

    std::string_view arenaTitle() const {
        if (party_.ownArena && party_.arena == ownArenaIndex) {
            return titleOf(theme_, party_.ownArena->name);
        }
        return theme_.sayJoined({"arena", party_.arena ? arenaNames[*party_.arena] : "all"});
    }

    /// A setting's name, as a key, and its value.
    std::pair<std::string_view, std::pmr::string> describe(Item item) const {
        const auto text = [this](std::string_view value) {
            return std::pmr::string(value, context_.media.scratch.memory());
        };
        const bool timed = party_.mode() != Mode::LastGolem;
        const int variants = party_.variants.count();
        const auto own =
            std::ranges::find_if(party_.people, [](const auto& person) { return person.second.isPerson(); });
        switch (item) {
        case ChooseMode:
            return {"lobby.mode",
                    text(theme_.sayJoined({"mode", modeNames[static_cast<int>(party_.mode())]}))};
        case DressUp:
            return {"lobby.look",
                    text(party_.peopleHere() == 1 ? theme_.name(own->first) : theme_.say("lobby.look.all"))};
        case Bots:
            return {"lobby.bots", text(std::to_string(party_.botCount()))};
        case BotSkill:
            return {"lobby.skill",
                    text(theme_.sayJoined({"skill", skillNames[static_cast<int>(party_.skill)]}))};
        case Length:
            return {timed ? "lobby.minutes" : "lobby.wins",
                    text(std::to_string(timed ? party_.minutes : party_.wins))};
        case Arenas:
            return {"lobby.arena", text(arenaTitle())};
        case ChooseVariants:
            return {"lobby.variants", theme_.say(variants > 0 ? "lobby.variants.some" : "lobby.variants.none",
                                                 {std::to_string(variants)})};
        default:
            return {"lobby.aim_assist", text(theme_.say(context_.choices.aimAssist() ? "on" : "off"))};
        }
    }

    void layOut(Signs& signs) override {
        listItems();
        const bool crowded = context_.online && !context_.isGuest();
        const float height = crowded ? 6.3F : 7;
        kiln::Column column({0, context_.isGuest() ? 7 : -46}, crowded ? 1.1F : 1.25F);
        for (int index = 0; index < std::ssize(items_); ++index) {
            const Item item = items_[index];
            if (item == Start) {
                signs.button(menu_, index, column.next({52, crowded ? 11.5F : 13.5F}),
                             theme_.say("lobby.start"));
                column.space(0.8F);
            } else if (item == CopyCode && context_.online) {
                layOutInvitation(signs, column.next({53, 8}));
            } else if (item == ManageRoom) {
                signs.button(menu_, index, column.next({44, height}), theme_.say("room.manage"));
            } else if (item == Back) {
                column.space(0.7F);
                signs.button(menu_, index, column.next({context_.online ? 34 : 24, height}),
                             theme_.say(context_.online ? "room.leave" : "back"));
            } else if (item != CopyLink) {
                const auto [name, value] = describe(item);
                signs.setting(menu_, index, column.next({56, height}), theme_.say(name), value);
            }
        }
    }

    void layOutInvitation(Signs& signs, const kiln::Rect& row) {
        const kiln::Sharer& sharer = context_.media.sharer;
        const glm::vec2 size = row.size * glm::vec2(sharer.offersLink() ? 0.485F : 1, 1);
        signs.button(menu_, indexOf(CopyCode), {row.corner, size}, theme_.say(sharer.labelOf(Form::Code)));
        if (sharer.offersLink()) {
            signs.button(menu_, indexOf(CopyLink), {row.at(0.515F, 0), size},
                         theme_.say(sharer.labelOf(Form::Link)));
        }
    }

    void drawHeading(const Area& safe) const {
        theme_.label(safe.at(32, 10), theme_.say("lobby.heading"),
                     {.height = 8 * safe.unit, .color = ink::gold, .maxWidth = 104 * safe.unit});
        const bool aboutSkill = items_[menu_.focus()] == BotSkill && party_.skill == Skill::Matched;
        const bool aboutRules = party_.ownArena && party_.arena == ownArenaIndex &&
                                party_.ownArena->houseRules.any() && items_[menu_.focus()] != ChooseMode;
        theme_.caption(safe.at(32, 19.5F),
                       aboutSkill ? theme_.say("skill.matched.about", {})
                       : aboutRules
                           ? summarize(theme_, party_.ownArena->houseRules)
                           : theme_.say("figure.count",
                                        {theme_.sayJoined(
                                            {"mode", modeNames[static_cast<int>(party_.mode())], "about"})}),
                       {.height = (aboutRules ? 3.2F : 4) * safe.unit,
                        .maxWidth = (aboutRules ? 108.0F : 100) * safe.unit});
    }

    void drawOverlay(const Area& safe) override {
        context_.online ? drawRoomHeading(context_, safe) : drawHeading(safe);
        if (context_.isGuest()) {
            drawHostsChoices(context_, safe, arenaTitle());
        }
        for (int seat = 0; seat < maxSeats; ++seat) {
            drawSeat(seat, safe.at(9.3F + 15.1F * static_cast<float>(seat), 78), safe.unit);
        }
        if (party_.people.size() < maxSeats) {
            theme_.caption(safe.at(34, 93),
                           theme_.say(!party_.has(kiln::keyboardDevice) ? "lobby.join.any"
                                      : party_.has(kiln::secondKeyboardDevice) || context_.input.usingTouch()
                                          ? (context_.online ? "room.join.pads" : "lobby.join.pads")
                                      : context_.online ? "room.join.second"
                                                        : "lobby.join.second",
                                      {theme_.confirm(anyPad),
                                       theme_.keyCap(context_.media.prompts.key(secondPlayersKey()))}),
                           {.height = 4 * safe.unit, .maxWidth = 98 * safe.unit});
        }
    }

    void drawSeat(int seat, glm::vec2 center, float unit) const {
        const kiln::Rect card = kiln::Rect::around(center, glm::vec2(25.5F, 14) * unit);
        theme_.panel(card, unit);
        if (isEmpty(seat)) {
            theme_.label(center, theme_.say("seat.empty"),
                         {.height = 3.8F * unit, .color = ink::muted, .maxWidth = 23 * unit});
            return;
        }
        const Character& golem = cast[seat];
        const auto kind = static_cast<int>(seats_[seat].kind);
        const glm::vec4 color = seats_[seat].isPerson() ? ink::white : ink::muted;
        const bool remote = seats_[seat].kind == SeatKind::Remote;
        if (seats_[seat].isPerson() || remote) {
            theme_.canvas().box(card, {golem.color, 3 * unit, (remote ? 0.35F : 0.8F) * unit});
        }
        theme_.icon(golem.emblem, card.at(0.18F, 0.32F), 4.6F * unit, golem.color);
        theme_.label(card.at(0.32F, 0.32F), theme_.say(golem.name),
                     {4.8F * unit, golem.color, kiln::Align::Left, {}, 16 * unit});
        if (context_.online) {
            drawConnectionOf(context_, seat, card, unit);
        }
        if (!remote) {
            const std::string_view kindName = seats_[seat].kindName(context_.input.usingTouch());
            theme_.icon(kindName == "touch" ? Icon::Shove : seatIcons[kind], card.at(0.18F, 0.7F),
                        4.6F * unit, color);
            theme_.label(card.at(0.32F, 0.7F), theme_.sayJoined({"seat", kindName}),
                         {3.6F * unit, color, kiln::Align::Left, {}, 16 * unit});
        }
        if (party_.variants.has(Variant::Teams) && party_.people.size() + party_.botCount() > 2) {
            theme_.label(card.at(0.5F, 0) - glm::vec2(0, 2.6F * unit),
                         theme_.say("lobby.team", {std::to_string(seat / 2 + 1)}), {4 * unit, ink::gold});
        }
    }

    Party& party_;
    std::vector<Seat> seats_;
    /// Those of the menu, in its order.
    std::vector<Item> items_;
    /// Those of "My arenas" that can be played, after any that was dropped or sent by a host.
    std::vector<Arena> ownArenas_;
};

} // namespace

std::unique_ptr<kiln::Screen> createLobbyScreen(Context& context) {
    return std::make_unique<LobbyScreen>(context);
}

} // namespace lava
