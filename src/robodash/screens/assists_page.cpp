#include "robodash/screens/workshop_pages.h"

namespace robodash {
namespace {

struct AssistRow {
    std::string_view name;
    /// A key for how its values are written.
    std::string_view unit;
    int Assists::*value;
    /// From one choice to the next, starting with no help at all.
    int step;

    int valueAt(int choice) const { return Assists{}.*value + step * choice; }
};

constexpr int choicesPerAssist = 6;
constexpr auto assistRows =
    std::to_array<AssistRow>({{"assists.speed", "assists.percent", &Assists::gameSpeed, -10},
                              {"assists.cells", "assists.more", &Assists::extraCells, 1},
                              {"assists.storm", "assists.percent", &Assists::stormSpeed, -10}});

/// A row of choices for each assist.
class AssistsPage final : public WorkshopPage {
public:
    AssistsPage(Context& context, Board& board) : context_(context), board_(board) {
        for (int index = 0; index < mostItems; ++index) {
            const glm::vec2 cell(index % choicesPerAssist, index / choicesPerAssist);
            board_.place(firstItem + index, glm::vec2(35.5F, 44) + cell * glm::vec2(10.6F, 14.5F),
                         {16.5F, 11});
        }
    }

    void choose(int index) override {
        const AssistRow& row = assistRows[index / choicesPerAssist];
        Outfit outfit = context_.profile.workshop.outfit();
        outfit.assists.*row.value = row.valueAt(index % choicesPerAssist);
        context_.profile.workshop.choose(outfit);
    }

    void draw(float) override {
        const Theme& theme = context_.theme;
        const Area safe = theme.safeArea();
        const Assists& assists = context_.profile.workshop.outfit().assists;
        const Bests& bests = context_.profile.assistedRecords.bests();
        theme.panel(safe.around({50, 56.5F}, {162, 75}), safe.unit);
        theme.canvas().paragraph(safe.at(50, 26), theme.say("assists.about"),
                                 {.height = 4 * safe.unit,
                                  .color = ink::cream,
                                  .maxWidth = 140 * safe.unit,
                                  .maxHeight = 11 * safe.unit});
        for (int index = 0; index < mostItems; ++index) {
            const AssistRow& row = assistRows[index / choicesPerAssist];
            const int value = row.valueAt(index % choicesPerAssist);
            const bool chosen = assists.*row.value == value;
            const glm::vec2 center = board_.rect(firstItem + index).center();
            board_.tile(firstItem + index, chosen);
            theme.canvas().text(center, theme.say(row.unit, {std::to_string(value)}),
                                {.height = 4.6F * safe.unit, .color = chosen ? ink::gold : ink::cream});
            if (index % choicesPerAssist == 0) {
                theme.canvas().text({safe.at(7.5F, 0).x, center.y}, theme.say(row.name),
                                    {4.8F * safe.unit, ink::hero, kiln::Align::Left, {}, 39 * safe.unit});
            }
        }
        if (bests.distance > 0) {
            theme.canvas().text(
                safe.at(50, 87),
                theme.say("assists.records", {std::to_string(bests.distance), std::to_string(bests.score)}),
                {.height = 4 * safe.unit, .color = ink::gold});
        }
    }

private:
    Context& context_;
    Board& board_;
};

} // namespace

std::unique_ptr<WorkshopPage> createAssistsPage(Context& context, Board& board) {
    return std::make_unique<AssistsPage>(context, board);
}

} // namespace robodash
