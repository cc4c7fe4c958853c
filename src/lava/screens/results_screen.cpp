#include "engine/core/fixed_step.h"
#include "lava/match/awards.h"
#include "lava/screens/menu_screen.h"
#include "lava/screens/online/room_words.h"
#include "lava/screens/unlock_card.h"
#include "lava/sim/modes/standings.h"
#include "lava/view/hud/pad_prompt.h"

namespace lava {
namespace {

// Long enough to notice that the match has ended.
constexpr int ticksBeforeInput = kiln::toTicks(0.5F);
constexpr int ticksPerVolley = kiln::toTicks(1.5F);
constexpr int ticksPerAward = kiln::toTicks(0.45F);

// By Award::Kind.
constexpr std::array<Icon, awardNames.size()> awardIcons = {
    Icon::Flame,  Icon::Return, Icon::Warning, Icon::Wisp,  Icon::Star,
    Icon::Target, Icon::Shove,  Icon::Wings,   Icon::Burst, Icon::Hourglass};

/// The champion, everyone's figures and awards, and a rematch one press away.
class ResultsScreen final : public MenuScreen {
public:
    explicit ResultsScreen(Context& context)
        : MenuScreen(context, Page::Results, ItemCount), final_(context.session->state()),
          mode_(context.session->snapshot().stage->mode), awards_(giveAwards(final_)),
          unlocks_(context.progress, context.sounds) {
        menu_ = kiln::Menu::board(ItemCount, Rematch);
        context.shareCode.clear();
        for (int seat = 0; seat < final_.seats; ++seat) {
            if (final_.occupied(seat)) {
                ranking_.push_back(seat);
            }
        }
        std::ranges::stable_sort(ranking_, std::greater{}, [this](int seat) {
            return std::tuple(pointsOf(final_, mode_, seat), final_.scores[seat].knockOuts,
                              final_.scores[seat].ticksAlive);
        });
        for (std::size_t place = 0; place < ranking_.size(); ++place) {
            scene_.podium().dress(ranking_[place], context.session->seats()[ranking_[place]].outfit);
            scene_.podium().enter(ranking_[place], spotOf(place), final_.hasWon(ranking_[place]));
        }
    }

    void handleInput(float) override {
        context_.session->seatPads(context_.input);
        if (ticks_ < ticksBeforeInput) {
            return context_.input.ignoreMashing();
        }
        for (const kiln::MenuInput& input : context_.input.menuInputs()) {
            const kiln::MenuEvent event = operate(input);
            const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
            if (event.kind == kiln::MenuEvent::Kind::Back || (chosen && event.item == Lobby)) {
                return goBack(input.device);
            }
            if (chosen && event.item == Picture) {
                return savePicture(std::string(
                    theme_.say("results.seed",
                               {std::to_string(context_.session->timeline().simulation().rules().seed)})));
            }
            if (chosen && event.item != Rematch) {
                return context_.watch(context_.session->recording(), event.item == Clip);
            }
            if (chosen || input.start()) {
                return playAgain();
            }
        }
    }

    void tick() override {
        if (++ticks_ % ticksPerVolley == ticksBeforeInput) {
            for (const Character& character : cast) {
                context_.world.effects().spawn(
                    "confetti",
                    {.at = scene_.podium().positionOf(spotOf(0)) + up * 3.5F, .tint = character.color});
            }
        }
        for (int place = 0; place < std::ssize(ranking_); ++place) {
            const int seat = ranking_[place];
            if (final_.hasWon(seat) && ticks_ % ticksPerVolley == 0) {
                scene_.podium().hop(seat);
            }
            if (awards_[seat] && ticks_ == awardTick(place)) {
                context_.sounds.play("award");
            }
        }
        unlocks_.tick();
        MenuScreen::tick();
    }

private:
    enum Item { Rematch, Lobby, Watch, Picture, Clip, ItemCount };

    void goBack(kiln::DeviceId device) {
        if (!context_.online) {
            return context_.screens.go(ScreenId::Lobby);
        }
        context_.isGuest() ? context_.askToLeaveRoom(device) : context_.online->returnToLobby();
    }

    void playAgain() {
        if (!context_.online) {
            return context_.screens.go(ScreenId::Play);
        }
        context_.isGuest() ? context_.online->askForRematch() : context_.online->beginMatch();
    }

    void drawRematchWishes() const {
        std::pmr::string names(context_.media.scratch.memory());
        for (int slot = 0; slot < kiln::maxMachines; ++slot) {
            if (context_.online->wantsRematch(slot)) {
                names.append(names.empty() ? "" : ", ").append(namesAt(context_, slot));
            }
        }
        if (!names.empty()) {
            theme_.prompt(theme_.say("results.want_rematch", {names}), 79);
        }
    }

    static int awardTick(int place) { return ticksPerAward * (place + 2); }

    glm::vec2 spotOf(std::size_t place) const {
        constexpr std::array<glm::vec2, maxSeats> alone = {{{1.55F, 4.4F}, {-2, -1}, {3.4F, -1.4F}, {-4, 0}}};
        constexpr std::array<glm::vec2, maxSeats> paired = {
            {{-0.1F, 3.2F}, {2.8F, 3.2F}, {-3.9F, -0.2F}, {0.4F, -2.8F}}};
        return (ranking_.size() > 1 && final_.hasWon(ranking_[1]) ? paired : alone)[place];
    }

    // The signs change places with the table, since a thumb may still be tapping where its buttons were.
    bool swapped() const { return context_.input.usingTouch() && !posing(); }

    void layOut(Signs& signs) override {
        const glm::vec2 shift = swapped() ? glm::vec2(-12, -63) : glm::vec2(0);
        kiln::Column column(shift + glm::vec2(0, -5.2F), 1.3F);
        signs.button(
            menu_, Rematch, column.next({48, 11}),
            theme_.say(context_.isGuest() && context_.online->wantsRematch(context_.online->room().ownSlot())
                           ? "results.asked"
                           : "results.rematch"));
        const kiln::Rect ways = column.next({56, 7});
        signs.button(menu_, Lobby, partOfRow(ways, 0, 0.52F),
                     theme_.say(context_.isGuest() ? "room.leave" : "results.lobby"));
        signs.button(menu_, Watch, partOfRow(ways, 0.545F, 1), theme_.say("results.watch"));
        const kiln::Rect keepsakes = column.next({56, 6.2F});
        signs.button(menu_, Picture, partOfRow(keepsakes, 0, 0.52F), theme_.say("share.picture"));
        signs.button(menu_, Clip, partOfRow(keepsakes, 0.545F, 1), theme_.say("share.clip"));
    }

    void drawOverlay(const Area& safe) override {
        theme_.label(
            safe.at(33, 90),
            final_.winner == noSeat ? theme_.say("round.drawn", {})
                                    : theme_.winners(final_, "results.heading", "results.heading.team"),
            {.height = 11 * safe.unit, .color = brightColorOf(ranking_[0]), .maxWidth = 94 * safe.unit});
        const float height = 14 + 12 * static_cast<float>(ranking_.size());
        Area table = safe;
        table.rect.corner.y += swapped() ? 31 * safe.unit : 0;
        theme_.panel(table.around({81.5F, 4 + height / 2}, {60, height}), safe.unit);
        drawTable(table);
        if (posing()) {
            return;
        }
        if (context_.session->hasPeople()) {
            unlocks_.draw(theme_, safe.around({19, 9.5F}, {63, 14}));
        }
        if (!drawPadPrompts(context_.media, theme_, context_.session->seats(), 79) && context_.online) {
            drawRematchWishes();
        }
    }

    void drawTable(const Area& safe) const {
        struct Column {
            std::string_view heading;
            Icon icon;
            int Score::*figure;
            float across;
            int perUnit = 1;
        };
        // By Mode.
        constexpr std::array<Column, 3> deciding = {
            {{"results.wins", Icon::Crown, &Score::wins, 83.2F},
             {"results.hits_taken", Icon::Warning, &Score::hitsTaken, 83.2F},
             {"results.crown", Icon::Crown, &Score::ticksCrowned, 83.2F, kiln::ticksPerSecond}}};
        std::array<Column, 3> columns = {{deciding[static_cast<int>(mode_)],
                                          {"results.knock_outs", Icon::Flame, &Score::knockOuts, 88.8F},
                                          {"results.hits", Icon::Burst, &Score::hits, 94.4F}}};
        if (mode_ == Mode::Brawl) {
            std::swap(columns[0].across, columns[1].across);
            std::swap(columns[0].across, columns[2].across);
        }
        const float unit = safe.unit;
        for (const Column& column : columns) {
            theme_.icon(column.icon, safe.at(column.across, 9), 5 * unit, ink::gold);
            theme_.canvas().text(safe.at(column.across, 13.8F), theme_.say(column.heading),
                                 {.height = 3.2F * unit, .color = ink::muted, .maxWidth = 9 * unit});
        }
        for (int place = 0; place < std::ssize(ranking_); ++place) {
            const int seat = ranking_[place];
            const float down = 20 + 12 * static_cast<float>(place);
            theme_.icon(cast[seat].emblem, safe.at(68, down), 4.8F * unit, cast[seat].color);
            theme_.canvas().text(safe.at(70, down), theme_.name(seat),
                                 {4.8F * unit, brightColorOf(seat), kiln::Align::Left, {}, 17 * unit});
            for (const Column& column : columns) {
                theme_.canvas().text(safe.at(column.across, down),
                                     std::to_string(final_.scores[seat].*column.figure / column.perUnit),
                                     {.height = 4.8F * unit, .maxWidth = 9 * unit});
            }
            if (const std::optional<Award>& award = awards_[seat]; award && ticks_ >= awardTick(place)) {
                const auto kind = static_cast<int>(award->kind);
                theme_.icon(awardIcons[kind], safe.at(68, down + 5.2F), 4 * unit, ink::gold);
                theme_.canvas().text(safe.at(70, down + 5.2F),
                                     theme_.say(theme_.sayJoined({"award", awardNames[kind]}),
                                                {std::to_string(award->figure)}),
                                     {3.5F * unit, ink::gold, kiln::Align::Left, {}, 48 * unit});
            }
        }
    }

    State final_;
    Mode mode_;
    std::array<std::optional<Award>, maxSeats> awards_;
    UnlockCard unlocks_;
    std::vector<int> ranking_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<kiln::Screen> createResultsScreen(Context& context) {
    return std::make_unique<ResultsScreen>(context);
}

} // namespace lava
