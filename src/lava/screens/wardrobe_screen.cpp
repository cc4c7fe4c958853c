#include "lava/screens/menu_screen.h"
#include "lava/screens/unlock_card.h"

namespace lava {
namespace {

/// One player's golem and outfit at a time: those of whoever pressed last. What is locked can be tried on,
/// and is not kept.
class WardrobeScreen final : public MenuScreen {
public:
    explicit WardrobeScreen(Context& context)
        : MenuScreen(context, Page::Wardrobe, context.party.peopleHere() == 1 ? Player + 1 : Player + 2),
          party_(context.party) {
        turnTo(nextPerson(maxSeats - 1, 1));
    }

    void handleInput(float) override {
        using Kind = kiln::MenuEvent::Kind;
        // A room may have given them another golem, or none.
        const auto own = std::ranges::find(party_.people, profile_,
                                           [](const auto& person) { return person.second.profile; });
        if (own == party_.people.end()) {
            return context_.screens.go(ScreenId::Lobby);
        }
        seat_ = own->first;
        for (const kiln::MenuInput& input : context_.input.menuInputs()) {
            const kiln::MenuEvent event = operate(input);
            if (event.kind == Kind::Chosen || event.kind == Kind::Back || input.start()) {
                return context_.screens.go(ScreenId::Lobby);
            }
            if (event.kind != Kind::None) {
                follow(input.device);
            }
            if (event.kind == Kind::Adjusted) {
                adjust(event.item, event.step);
            }
        }
        showOff();
    }

private:
    /// The slots of an outfit have one each. Done comes last, and in the place of Player for someone alone.
    enum Item { ChooseGolem, FirstSlot, Player = FirstSlot + cosmeticSlots.size() };

    std::optional<Cosmetic::Slot> focusedSlot() const {
        const int item = menu_.focus();
        return item >= FirstSlot && item < Player ? std::optional(cosmeticSlots[item - FirstSlot])
                                                  : std::nullopt;
    }

    // The keyboard may dress anyone, since a second player at it has no say in menus.
    void follow(kiln::DeviceId device) {
        for (const auto& [seat, person] : party_.people) {
            if (person.device == device && std::exchange(lastDevice_, device) != device && seat != seat_) {
                turnTo(seat);
            }
        }
    }

    int nextPerson(int seat, int step) const {
        do {
            seat = cycle(seat, step, 0, maxSeats - 1);
        } while (!party_.people.contains(seat) || !party_.people[seat].isPerson());
        return seat;
    }

    void turnTo(int seat) {
        seat_ = seat;
        profile_ = party_.people[seat].profile;
        tried_ = party_.people[seat].outfit;
    }

    void adjust(int item, int step) {
        if (item == Player) {
            return turnTo(nextPerson(seat_, step));
        }
        if (item == ChooseGolem) {
            seat_ = party_.changeGolem(seat_, step);
        } else {
            tryOn(cosmeticSlots[item - FirstSlot], step);
        }
        const Seat& person = party_.people[seat_];
        party_.looks[person.profile].outfit = person.outfit;
        context_.progress.keepLook(person.profile, party_.looks[person.profile]);
        context_.progress.sync();
    }

    // What is owned comes first, so that nobody has to page through the rest to reach it.
    void tryOn(Cosmetic::Slot slot, int step) {
        std::vector<Cosmetic> rail;
        for (Cosmetic each{slot}; each.index < std::ssize(Cosmetic::namesIn(slot)); ++each.index) {
            rail.push_back(each);
        }
        std::stable_partition(rail.begin(), rail.end(),
                              [this](Cosmetic each) { return context_.progress.owns(each); });
        const auto place =
            static_cast<int>(std::ranges::find(rail, Cosmetic::in(tried_, slot)) - rail.begin());
        const Cosmetic next = rail[cycle(place, step, 0, static_cast<int>(rail.size()) - 1)];
        next.putOn(tried_);
        if (context_.progress.owns(next)) {
            next.putOn(party_.people[seat_].outfit);
        }
    }

    void showOff() {
        const std::optional<Cosmetic::Slot> focused = focusedSlot();
        for (const Cosmetic::Slot slot : cosmeticSlots) {
            if (slot != focused) {
                Cosmetic::in(party_.people[seat_].outfit, slot).putOn(tried_);
            }
        }
        Podium& podium = scene_.podium();
        for (int seat = 0; seat < maxSeats; ++seat) {
            seat == seat_ ? podium.enter(seat, {0, 4}, focused == Cosmetic::Slot::Pose) : podium.remove(seat);
        }
        podium.dress(seat_, tried_);
        if (focused == Cosmetic::Slot::Trail) {
            podium.hop(seat_);
        }
    }

    void layOut(Signs& signs) override {
        kiln::Column column({0, -32}, 2);
        const auto setting = [&](int item, std::string_view name, std::string_view value) {
            signs.setting(menu_, item, column.next({68, 9}), name, value);
        };
        setting(ChooseGolem, theme_.say("wardrobe.golem"), theme_.name(seat_));
        for (const Cosmetic::Slot slot : cosmeticSlots) {
            const Cosmetic worn = Cosmetic::in(tried_, slot);
            setting(FirstSlot + static_cast<int>(slot), theme_.sayJoined({"wardrobe", worn.slotName()}),
                    nameOf(theme_, worn));
        }
        if (menu_.itemCount() > Player + 1) {
            setting(Player, theme_.say("wardrobe.player"), std::to_string(profile_ + 1));
        }
        column.space(1);
        signs.button(menu_, menu_.itemCount() - 1, column.next({30, 9}), theme_.say("variants.done"));
    }

    void drawOverlay(const Area& safe) override {
        theme_.label(safe.at(77, 9), theme_.say("wardrobe.heading"),
                     {.height = 8 * safe.unit, .color = ink::gold, .maxWidth = 74 * safe.unit});
        const Progress& progress = context_.progress;
        const std::optional<Cosmetic::Slot> slot = focusedSlot();
        const kiln::Rect card = safe.around({28, 89}, {86, 15});
        if (slot && !progress.owns(Cosmetic::in(tried_, *slot))) {
            const Unlock& unlock = *std::ranges::find(unlocks, Cosmetic::in(tried_, *slot), &Unlock::prize);
            drawUnlockProgress(theme_, card, unlock, progress.total(unlock.feat), "unlock.locked");
        }
    }

    Party& party_;
    int seat_ = 0;
    int profile_ = 0;
    Outfit tried_;
    std::optional<kiln::DeviceId> lastDevice_;
};

} // namespace

std::unique_ptr<kiln::Screen> createWardrobeScreen(Context& context) {
    return std::make_unique<WardrobeScreen>(context);
}

} // namespace lava
