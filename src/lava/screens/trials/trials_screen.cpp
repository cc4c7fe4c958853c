#include "lava/content/ladder.h"
#include "lava/screens/menu_screen.h"
#include "lava/screens/trials/trial_words.h"
#include "lava/view/hud/figures.h"

namespace lava {
namespace {

/// The ladder and the daily trial as a grid, with a word on the one that has the focus.
class TrialsScreen final : public MenuScreen {
public:
    explicit TrialsScreen(Context& context)
        : MenuScreen(context, Page::Trials, ItemCount), progress_(context.progress) {
        menu_ = kiln::Menu(ItemCount, columns);
        for (int rung = 0; rung < trialCount; ++rung) {
            trials_.push_back(loadTrial(context.services.assets, rung));
        }
        trials_.push_back(loadDailyTrial(context.services.assets, std::chrono::system_clock::now()));

        // On the one just played, or else on the lowest that has no medal.
        const std::optional<Trial> last = std::exchange(context.party.trial, std::nullopt);
        const auto first = std::ranges::find_if(trials_, [&](const Trial& trial) {
            return last ? trial.name == last->name : progress_.medal(trial) == Medal::None;
        });
        menu_.setFocus(std::min<int>(static_cast<int>(first - trials_.begin()), Daily));
        context.party.people.clear();
        context.challenge.reset();
        for (int seat = 0; seat < maxSeats; ++seat) {
            scene_.podium().remove(seat);
        }
    }

    void handleInput(float) override {
        for (kiln::MenuInput input : context_.input.menuInputs()) {
            input.confirm = input.confirm || input.start();
            const kiln::MenuEvent event = context_.media.menuSounds.operate(menu_, input);
            const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
            if (event.kind == kiln::MenuEvent::Kind::Back || (chosen && event.item == Back)) {
                return context_.screens.go(ScreenId::Title);
            }
            // A finger cannot hover, so its first tap only shows what the trial is.
            const bool previewed = std::exchange(shown_, menu_.focus()) == event.item ||
                                   !context_.input.usingTouch() || !input.click;
            if (chosen && previewed && medalsWantedFor(event.item) == 0) {
                context_.party.join(input.device);
                context_.party.trial = trials_[event.item];
                return context_.screens.go(ScreenId::Play);
            }
        }
    }

private:
    enum Item { Daily = trialCount, Back, ItemCount };
    static constexpr int columns = 5;
    static_assert(ItemCount % columns == 0);

    int medalsWantedFor(int item) const { return item < trialCount ? progress_.medalsWantedFor(item) : 0; }

    void layOut(Signs&) override {}

    void drawOverlay(const Area& safe) override {
        theme_.dim(0.45F * scene_.arrival());
        theme_.label(safe.at(3, 7), theme_.say("title.trials"),
                     {8 * safe.unit, ink::gold, kiln::Align::Left, {}, 70 * safe.unit});
        theme_.caption(safe.at(90, 7),
                       theme_.say("trials.medals",
                                  {std::to_string(progress_.total(Feat::Medals)), std::to_string(trialCount),
                                   std::to_string(progress_.total(Feat::Golds))}),
                       {4 * safe.unit, ink::white, kiln::Align::Right, {}, 76 * safe.unit});
        for (int item = 0; item < ItemCount; ++item) {
            const glm::vec2 cell(item % columns, item / columns);
            const kiln::Rect tile = safe.around(glm::vec2(12, 20.5F) + cell * glm::vec2(19, 14), {32, 12.4F});
            item == Back ? theme_.button(menu_, Back, tile.grown(-1.2F * safe.unit), theme_.say("back"))
                         : drawTile(item, tile, safe.unit);
        }
        if (menu_.focus() != Back) {
            drawDetails(menu_.focus(), safe);
        }
    }

    void drawTile(int item, const kiln::Rect& tile, float unit) {
        const bool focused = menu_.focus() == item;
        const bool open = medalsWantedFor(item) == 0;
        const Medal medal = progress_.medal(trials_[item]);
        menu_.placeButton(item, tile);
        theme_.panel(tile, unit);
        if (focused) {
            theme_.canvas().box(tile, {ink::gold, 3 * unit});
        }
        const glm::vec4 color = focused ? ink::dark : open ? ink::white : kiln::faded(ink::muted, 0.7F);
        const glm::vec2 badge = tile.at(0.19F, 0.5F);
        if (medal != Medal::None) {
            drawMedal(theme_, medal, badge, 9 * unit);
        } else {
            theme_.icon(!open           ? Icon::Lock
                        : item == Daily ? Icon::Calendar
                                        : Icon::Flag,
                        badge, 6.5F * unit, color);
        }
        const std::string_view title = titleOf(theme_, trials_[item]);
        const kiln::TextStyle style{3.7F * unit, color, kiln::Align::Left, {}, 19 * unit, 10 * unit};
        const bool wraps = theme_.canvas().textWidth(title, style.height) > style.maxWidth &&
                           title.find(' ') != std::string_view::npos;
        wraps ? static_cast<void>(theme_.canvas().paragraph(tile.at(0.37F, 0.32F), title, style))
              : theme_.canvas().text(tile.at(0.37F, 0.5F), title, style);
    }

    void drawDetails(int item, const Area& safe) const {
        const Trial& trial = trials_[item];
        const float unit = safe.unit;
        const kiln::Rect card = safe.around({50, 84}, {167, 25});
        const auto line = [&](float down, std::string_view text, float height, glm::vec4 color, float width) {
            theme_.canvas().text(card.at(0.025F, down), text,
                                 {height * unit, color, kiln::Align::Left, {}, width * unit});
        };
        theme_.panel(card, unit);
        line(0.21F, titleOf(theme_, trial), 5.4F, ink::gold, 70);
        line(0.47F, aimOf(theme_, trial), 4.2F, ink::white, 158);
        const std::optional<int> best = progress_.best(trial);
        const int wanted = medalsWantedFor(item);
        line(0.78F,
             wanted > 0 ? theme_.say("trials.locked", {std::to_string(wanted)})
             : best     ? theme_.say("trials.best", {resultText(theme_, trial.course, *best)})
                    : theme_.say(context_.input.usingTouch() ? "trials.play.touch" : "trials.untried", {}),
             4.2F, ink::muted, 80);
        drawMarks(theme_, trial.course, progress_.medal(trial),
                  {card.at(0.54F, 0.64F), glm::vec2(75, 7) * unit});
    }

    const Progress& progress_;
    /// The ladder, and then the daily trial.
    std::vector<Trial> trials_;
    int shown_ = -1;
};

} // namespace

std::unique_ptr<kiln::Screen> createTrialsScreen(Context& context) {
    return std::make_unique<TrialsScreen>(context);
}

} // namespace lava
