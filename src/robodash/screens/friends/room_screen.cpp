#include "robodash/screens/board.h"

namespace robodash {
namespace {

/// The search for a room, why it has failed, or who is in it.
class RoomScreen final : public kiln::Screen {
public:
    explicit RoomScreen(Context& context)
        : context_(context), theme_(context.theme), board_(context, Items, Leave) {}

    void handleInput(float seconds) override {
        using Form = kiln::Sharer::Form;
        seconds_ += seconds;
        layOut();
        const kiln::MenuEvent event = board_.operate();
        const int item = event.kind == kiln::MenuEvent::Kind::Back     ? Leave
                         : event.kind == kiln::MenuEvent::Kind::Chosen ? event.item
                                                                       : Items;
        if (item == Leave && race().arrived() && race().room().roster().count() > 1) {
            context_.askToLeaveRoom(event.device);
        } else if (item == Leave) {
            context_.screens.go(race().arrived() || context_.typedCode.empty() ? ScreenId::Friends
                                                                               : ScreenId::Seed);
        } else if (item == CopyCode || item == CopyLink) {
            context_.media.sharer.copy(item == CopyCode ? Form::Code : Form::Link, race().code(),
                                       race().request().servers);
        } else if (item == Length) {
            race().turnLength(1);
        } else if (item == Start) {
            race().begin();
        } else if (item == Retry) {
            context_.enterRoom(race().request().code);
        }
    }

    void tick() override { context_.tickRun(); }

    void draw() override {
        using Form = kiln::Sharer::Form;
        const Area safe = theme_.safeArea();
        layOut();
        theme_.dim(0.78F);
        race().arrived() ? drawLobby(safe) : drawSearch(safe);
        board_.button(Leave, theme_.say(race().arrived() ? "room.leave" : "menu.back"));
        board_.button(CopyCode, theme_.say(context_.media.sharer.labelOf(Form::Code)));
        board_.button(CopyLink, theme_.say(context_.media.sharer.labelOf(Form::Link)));
        board_.button(Length, theme_.say("race.length", {std::to_string(race().plan().metres())}));
        board_.button(Start, theme_.say("race.start"));
        board_.button(Retry, theme_.say("online.retry"));
    }

private:
    enum Item { Leave, CopyCode, CopyLink, Length, Start, Retry, Items };

    Race& race() const { return *context_.race; }

    void layOut() {
        const bool inside = race().arrived();
        const bool leads = inside && race().room().leads() && race().plan().heat == 0;
        const bool links = context_.media.sharer.offersLink();
        const auto place = [this](Item item, bool wanted, glm::vec2 center, glm::vec2 size) {
            wanted ? board_.place(item, center, size) : board_.remove(item);
        };
        place(Leave, true, {20, 89}, {38, 8.5F});
        place(CopyCode, inside, {links ? 38.5F : 50, 29}, {38, 8.5F});
        place(CopyLink, inside && links, {61.5F, 29}, {38, 8.5F});
        place(Length, leads, {80, 89}, {42, 8.5F});
        // Whoever has taken over in the middle of a race can begin the next.
        place(Start, inside && race().room().leads() && (leads || race().over()), {49.5F, 89}, {48, 11.5F});
        place(Retry, race().room().failure().has_value(), {50, 89}, {48, 11.5F});
        // What there is to do next: try again, invite, or start.
        const Item wanted = board_.has(Retry)                                         ? Retry
                            : !inside                                                 ? Leave
                            : board_.has(Start) && race().room().roster().count() > 1 ? Start
                                                                                      : CopyCode;
        if (std::exchange(suggested_, wanted) != wanted || !board_.has(board_.focus())) {
            board_.setFocus(wanted);
            context_.input.ignoreMashing();
        }
    }

    void drawSearch(const Area& safe) const {
        if (const std::optional<kiln::RoomFailure> failure = race().room().failure()) {
            theme_.canvas().paragraph(
                safe.at(50, 36),
                theme_.say(Name("online.failed.", kiln::roomFailureNames[static_cast<int>(*failure)])),
                {.height = 5.4F * safe.unit,
                 .color = ink::cream,
                 .maxWidth = 130 * safe.unit,
                 .maxHeight = 36 * safe.unit});
            return;
        }
        theme_.canvas().arc(safe.at(50, 36), 9 * safe.unit,
                            {ink::hero, 1.4F * safe.unit, std::fmod(seconds_ * 5, kiln::tau), 2});
        theme_.label(safe.at(50, 56),
                     theme_.say(race().request().code ? "online.searching" : "online.opening"),
                     {.height = 6 * safe.unit, .color = ink::hero});
    }

    void drawLobby(const Area& safe) const {
        const kiln::Room& room = race().room();
        theme_.label(safe.at(50, 9), race().code(), {.height = 9 * safe.unit, .color = ink::gold});
        theme_.label(safe.at(50, 18.5F), theme_.say(room.findable() ? "room.invite" : "room.hidden"),
                     {.height = 4.2F * safe.unit, .color = ink::cream, .maxWidth = 160 * safe.unit});
        for (int slot = 0; slot < kiln::maxMachines; ++slot) {
            drawSlot(safe.around({17 + 22 * static_cast<float>(slot), 55}, {35, 35}), slot, safe.unit);
        }
        if (!board_.has(Start)) {
            theme_.label(safe.at(62, 89),
                         theme_.say(race().plan().heat != 0 ? "race.under_way" : "race.host_starts",
                                    {std::to_string(race().plan().metres())}),
                         {.height = 4.6F * safe.unit, .color = ink::cream, .maxWidth = 100 * safe.unit});
        }
    }

    void drawSlot(const kiln::Rect& card, int slot, float unit) const {
        const kiln::Room& room = race().room();
        const bool own = slot == room.ownSlot();
        theme_.panel(card, unit, own ? ink::white : ink::slate);
        if (!room.has(slot)) {
            return theme_.canvas().text(card.center(), theme_.say("race.free"),
                                        {.height = 4 * unit, .color = ink::slate, .maxWidth = 31 * unit});
        }
        Robot robot({.build = loadoutOf(Starter::Stray, 0).build}, {},
                    context_.run->simulation().rules().tuning);
        robot.runner.floor.emplace();
        theme_.sprites(
            poseHero(*context_.art.robots, robot, {.paint = lanePaints[slot]}, {.seconds = seconds_}).all(),
            card.at(0.47F, 0.62F), 8.5F * unit, ink::white);
        theme_.canvas().text(
            card.at(0.5F, 0.74F), theme_.say(Name("paint.", nameOf(lanePaints[slot]))),
            {.height = 4.8F * unit, .color = colorOf(lanePaints[slot]), .maxWidth = 31 * unit});
        theme_.canvas().text(card.at(0.5F, 0.89F),
                             theme_.say(own ? "room.you" : "room.ping",
                                        {std::to_string(std::lround(room.roundTrip(slot) * 1000))}),
                             {.height = 3.6F * unit, .color = ink::cream, .maxWidth = 31 * unit});
    }

    Context& context_;
    const Theme& theme_;
    Board board_;
    Item suggested_ = Leave;
    float seconds_ = 0;
};

} // namespace

std::unique_ptr<kiln::Screen> createRoomScreen(Context& context) {
    return std::make_unique<RoomScreen>(context);
}

} // namespace robodash
