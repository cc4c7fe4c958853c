#include "engine/core/fixed_step.h"
#include "lava/screens/podium.h"

namespace lava {
namespace {

// Buttons that were being hammered as the match ended must not start another.
constexpr int ticksBeforeInput = kiln::toTicks(0.5F);
constexpr int ticksPerVolley = kiln::toTicks(1.5F);

/// The champion, everyone's figures, and a rematch one press away.
class ResultsScreen final : public Screen {
public:
    explicit ResultsScreen(Context& context)
        : context_(context), final_(context.match->state()), podium_(context) {
        for (int seat = 0; seat < final_.seats; ++seat) {
            ranking_.push_back(seat);
        }
        std::ranges::stable_sort(ranking_, std::greater{}, [this](int seat) {
            return std::pair(final_.scores[seat].wins, final_.scores[seat].knockOuts);
        });
        constexpr std::array<glm::vec2, maxSeats> spots = {
            {{1.3F, 4.2F}, {-3.3F, 0.6F}, {3, -2.2F}, {5.3F, -0.2F}}};
        for (std::size_t place = 0; place < ranking_.size(); ++place) {
            podium_.enter(ranking_[place], spots[place]);
        }
        podium_.crown(final_.winner);
    }

    void handleInput(float) override {
        for (const kiln::MenuInput& input : context_.input.menuInputs()) {
            const kiln::MenuEvent event =
                ticks_ < ticksBeforeInput ? kiln::MenuEvent{} : context_.menus.operate(menu_, input);
            const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
            if (event.kind == kiln::MenuEvent::Kind::Back || (chosen && event.item == Lobby)) {
                context_.go(ScreenId::Lobby);
            } else if (chosen || (input.start() && ticks_ >= ticksBeforeInput)) {
                context_.go(ScreenId::Play);
            }
        }
    }

    void tick() override {
        if (++ticks_ % ticksPerVolley == ticksBeforeInput) {
            context_.world.celebrate(context_.world.stance(final_.winner).position + up * 3.5F);
        }
        podium_.tick();
    }

    void animate(float seconds, float blend) override { context_.world.animate(seconds, blend); }

    void draw() override {
        const Theme& theme = context_.theme;
        const Area stage = Area::stage(theme.canvas().screen());
        const Character& champion = cast[final_.winner];
        podium_.draw(stage);
        theme.label(stage.at(33, 88), theme.say("results.heading", {theme.say(champion.name)}),
                    {.height = 11 * stage.unit,
                     .color = glm::mix(champion.color, ink::white, 0.25F),
                     .maxWidth = 108 * stage.unit});
        theme.panel(stage.around({across, 50}, {56, 76}), stage.unit);
        drawTable(stage);
        theme.button(menu_, Rematch, stage.around({across, 69}, {48, 12}), theme.say("results.rematch"));
        theme.button(menu_, Lobby, stage.around({across, 81.5F}, {30, 6.5F}), theme.say("results.lobby"));
    }

private:
    enum Item { Rematch, Lobby, ItemCount };
    static constexpr float across = 82.5F;

    void drawTable(const Area& stage) const {
        struct Column {
            std::string_view heading;
            Icon icon;
            int Score::*figure;
            float across;
        };
        constexpr std::array<Column, 3> columns = {
            {{"results.wins", Icon::Crown, &Score::wins, 83.2F},
             {"results.knock_outs", Icon::Flame, &Score::knockOuts, 88.8F},
             {"results.hits", Icon::Burst, &Score::hits, 94.4F}}};
        const Theme& theme = context_.theme;
        const float unit = stage.unit;
        for (const Column& column : columns) {
            theme.icon(column.icon, stage.at(column.across, 18), 5 * unit, ink::gold);
            theme.canvas().text(stage.at(column.across, 23), theme.say(column.heading),
                                {.height = 3 * unit, .color = ink::muted, .maxWidth = 9 * unit});
        }
        for (std::size_t place = 0; place < ranking_.size(); ++place) {
            const int seat = ranking_[place];
            const float down = 30.5F + 8 * static_cast<float>(place);
            theme.icon(cast[seat].emblem, stage.at(70, down), 4.8F * unit, cast[seat].color);
            theme.canvas().text(stage.at(72, down), theme.say(cast[seat].name),
                                {4.6F * unit, cast[seat].color, kiln::Align::Left, {}, 15 * unit});
            for (const Column& column : columns) {
                theme.canvas().text(stage.at(column.across, down),
                                    std::to_string(final_.scores[seat].*column.figure),
                                    {.height = 4.6F * unit, .maxWidth = 9 * unit});
            }
        }
    }

    Context& context_;
    State final_;
    std::vector<int> ranking_;
    Podium podium_;
    kiln::Menu menu_{ItemCount};
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Screen> createResultsScreen(Context& context) {
    return std::make_unique<ResultsScreen>(context);
}

} // namespace lava
