#include "robodash/screens/board.h"

namespace robodash {
namespace {

/// The ways to run against a friend.
class FriendsScreen final : public kiln::Screen {
public:
    explicit FriendsScreen(Context& context) : context_(context), board_(context, Items, Host) {
        board_.place(Host, {50, 58}, {56, 11});
        board_.place(Enter, {36, 72}, {46, 9});
        board_.place(Open, {64, 72}, {46, 9});
        board_.place(Back, {50, 89}, {34, 8.5F});
    }

    void handleInput(float) override {
        const kiln::MenuEvent event = board_.operate();
        const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
        if (event.kind == kiln::MenuEvent::Kind::Back || (chosen && event.item == Back)) {
            context_.screens.go(ScreenId::Title);
        } else if (chosen && event.item == Host) {
            context_.enterRoom(std::nullopt);
        } else if (chosen) {
            event.item == Enter ? context_.screens.go(ScreenId::Seed) : context_.media.sharer.askForFile();
        }
    }

    void tick() override { context_.tickRun(); }

    void draw() override {
        const Theme& theme = context_.theme;
        const Area safe = theme.safeArea();
        theme.dim(0.78F);
        theme.label(safe.at(50, 10), theme.say("title.friends"),
                    {.height = 8 * safe.unit, .color = ink::hero});
        theme.canvas().paragraph(safe.at(50, 23), theme.say("friends.about"),
                                 {.height = 4.6F * safe.unit,
                                  .color = ink::cream,
                                  .maxWidth = 130 * safe.unit,
                                  .maxHeight = 18 * safe.unit});
        theme.canvas().paragraph(safe.at(50, 43), theme.say("online.privacy"),
                                 {.height = 3.5F * safe.unit,
                                  .color = ink::muted,
                                  .maxWidth = 150 * safe.unit,
                                  .maxHeight = 9 * safe.unit});
        board_.button(Host, theme.say("online.host"));
        board_.button(Enter, theme.say("code.heading"));
        board_.button(Open, theme.say("friends.ghost"));
        board_.button(Back, theme.say("menu.back"));
    }

private:
    enum Item { Host, Enter, Open, Back, Items };

    Context& context_;
    Board board_;
};

} // namespace

std::unique_ptr<kiln::Screen> createFriendsScreen(Context& context) {
    return std::make_unique<FriendsScreen>(context);
}

} // namespace robodash
