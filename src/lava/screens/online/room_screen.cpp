#include "lava/screens/menu_screen.h"
#include "lava/screens/online/online_screens.h"
#include "lava/screens/online/room_words.h"

namespace lava {
namespace {

/// The lock, a button for each of the other machines, and Done.
class RoomScreen final : public MenuScreen {
public:
    explicit RoomScreen(Context& context)
        : MenuScreen(context, Page::Variants, 2), room_(context.online->room()) {}

    void handleInput(float) override {
        using Kind = kiln::MenuEvent::Kind;
        if (!room_.leads()) {
            return context_.screens.go(ScreenId::Lobby);
        }
        for (const kiln::MenuInput& input : context_.input.menuInputs()) {
            const kiln::MenuEvent event = operate(input);
            if (event.kind == Kind::Adjusted) {
                room_.lock(!room_.roster().locked);
            } else if (event.kind == Kind::Chosen && event.item <= std::ssize(others_)) {
                return askToRemove(others_[event.item - 1], input.device);
            } else if (event.kind == Kind::Chosen || event.kind == Kind::Back || input.start()) {
                return context_.screens.go(ScreenId::Lobby);
            }
        }
    }

private:
    // By the time of the answer, the slot may be somebody else's.
    void askToRemove(int slot, kiln::DeviceId device) const {
        context_.media.confirmation.ask(
            "remove", device, [&context = context_, id = room_.roster().ids[slot]] {
                if (const std::optional<int> still =
                        context.online ? context.online->room().roster().slotOf(id) : std::nullopt) {
                    context.online->room().remove(*still);
                }
            });
    }

    void layOut(Signs& signs) override {
        std::vector<int> others;
        for (int slot = 0; slot < kiln::maxMachines; ++slot) {
            if (room_.has(slot) && slot != room_.ownSlot()) {
                others.push_back(slot);
            }
        }
        if (std::exchange(others_, others) != others) {
            menu_ = kiln::Menu(static_cast<int>(others.size()) + 2);
        }
        kiln::Column column({0, -30}, 2.4F);
        signs.setting(menu_, 0, column.next({68, 9}), theme_.say("room.lock"),
                      theme_.say(room_.roster().locked ? "on" : "off"));
        for (int index = 0; index < std::ssize(others_); ++index) {
            signs.button(menu_, index + 1, column.next({60, 8}),
                         theme_.say("room.remove", {namesAt(context_, others_[index])}));
        }
        column.space(1.5F);
        signs.button(menu_, menu_.itemCount() - 1, column.next({30, 9}), theme_.say("variants.done"));
    }

    void drawOverlay(const Area& safe) override {
        const float unit = safe.unit;
        theme_.panel(safe.around({28, 50}, {84, 66}), unit);
        theme_.canvas().text(safe.at(28, 25), context_.online->code(),
                             {.height = 7 * unit, .color = ink::gold, .maxWidth = 76 * unit});
        float down = 28;
        for (int slot = 0; slot < kiln::maxMachines; ++slot) {
            if (room_.has(slot)) {
                down += 7;
                theme_.canvas().text(safe.at(7.5F, down), namesAt(context_, slot),
                                     {4.6F * unit, ink::white, kiln::Align::Left, {}, 34 * unit});
                theme_.canvas().text(safe.at(48.5F, down),
                                     slot == room_.ownSlot()
                                         ? theme_.say("room.you", {})
                                         : theme_.say(room_.relayed(slot) ? "room.relayed" : "room.direct",
                                                      {pingOf(context_, slot)}),
                                     {3.8F * unit, ink::cream, kiln::Align::Right, {}, 37 * unit});
            }
        }
        theme_.canvas().paragraph(safe.at(7.5F, 67), theme_.say("room.about"),
                                  {3.5F * unit, ink::muted, kiln::Align::Left, {}, 73 * unit, 14 * unit});
    }

    kiln::Room& room_;
    /// Their slots.
    std::vector<int> others_;
};

} // namespace

std::unique_ptr<kiln::Screen> createRoomScreen(Context& context) {
    return std::make_unique<RoomScreen>(context);
}

} // namespace lava
