#include "robodash/screens/workshop_pages.h"

namespace robodash {
namespace {

/// A row of tabs over one page: robots, paints, missions or assists.
class WorkshopScreen final : public kiln::Screen {
public:
    explicit WorkshopScreen(Context& context)
        : context_(context), board_(context, WorkshopPage::firstItem + WorkshopPage::mostItems, Robots) {
        for (int tab = Robots; tab <= Close; ++tab) {
            board_.place(tab, {13 + 18.5F * static_cast<float>(tab), 8}, {30, 8.5F});
        }
        turnTo(Robots);
        board_.setFocus(WorkshopPage::firstItem + static_cast<int>(context.profile.outfit().starter));
    }

    void handleInput(float seconds) override {
        seconds_ += seconds;
        const kiln::MenuEvent event = board_.operate();
        const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
        if (event.kind == kiln::MenuEvent::Kind::Back || (chosen && event.item == Close)) {
            context_.screens.go(ScreenId::Title);
        } else if (chosen && event.item < Close) {
            turnTo(static_cast<Tab>(event.item));
        } else if (chosen) {
            page_->choose(event.item - WorkshopPage::firstItem);
        }
    }

    void tick() override {}
    bool frozen() const override { return true; }

    void draw() override {
        constexpr std::array names = {"workshop.robots", "workshop.paints", "workshop.missions",
                                      "workshop.assists", "menu.back"};
        const Theme& theme = context_.theme;
        const float unit = theme.safeArea().unit;
        theme.dim(0.85F);
        for (int tab = Robots; tab <= Close; ++tab) {
            board_.button(tab, theme.say(names[tab]));
        }
        const glm::vec2 under = board_.rect(tab_).at(0.5F, 1) + glm::vec2(0, 2.5F * unit);
        theme.canvas().box(kiln::Rect::around(under, glm::vec2(26, 1.2F) * unit), {ink::gold, 0.6F * unit});
        page_->draw(seconds_);
    }

private:
    enum Tab { Robots, Paints, Missions, Assistance, Close };

    void turnTo(Tab tab) {
        constexpr std::array makers = {createRobotsPage, createPaintsPage, createMissionsPage,
                                       createAssistsPage};
        for (int index = 0; index < WorkshopPage::mostItems; ++index) {
            board_.remove(WorkshopPage::firstItem + index);
        }
        tab_ = tab;
        page_ = makers[tab](context_, board_);
    }

    Context& context_;
    Board board_;
    Tab tab_ = Robots;
    std::unique_ptr<WorkshopPage> page_;
    float seconds_ = 0;
};

} // namespace

std::unique_ptr<kiln::Screen> createWorkshopScreen(Context& context) {
    return std::make_unique<WorkshopScreen>(context);
}

} // namespace robodash
