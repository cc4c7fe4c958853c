#include "engine/ui/column.h"
#include "lava/screens/context.h"
#include "lava/screens/editor/arena_preview.h"
#include "lava/screens/editor/arena_words.h"

namespace lava {
namespace {

/// What the editor can open: a new arena, the player's own and the game's, with the one in focus turning
/// beside the list.
class ArenasScreen final : public kiln::Screen {
public:
    explicit ArenasScreen(Context& context)
        : context_(context), theme_(context.theme), entries_(context.library.entries()),
          own_(std::ssize(entries_)) {
        context.withoutScene();
        if (context.party.ownArena) {
            addUnlessListed(*context.party.ownArena);
        }
        for (const Arena& arena : loadArenas(context.services.assets, context.seed)) {
            addUnlessListed(arena);
        }
        show(Blueprint::starter());
    }

    void handleInput(float) override {
        for (const kiln::MenuInput& input : context_.input.menuInputs()) {
            const kiln::MenuEvent event = context_.media.menuSounds.operate(menu_, input);
            const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
            if (event.kind == kiln::MenuEvent::Kind::Back || (chosen && event.item == Back)) {
                context_.party.people.clear();
                return context_.screens.go(ScreenId::Title);
            }
            if (event.kind == kiln::MenuEvent::Kind::Adjusted) {
                page_ = (page_ + event.step + pageCount()) % pageCount();
            } else if (chosen && event.item == OpenFile) {
                context_.media.sharer.askForFile();
            } else if (chosen) {
                context_.party.people.clear();
                context_.party.join(input.device);
                return context_.edit(event.item == New
                                         ? ArenaLibrary::Entry{.blueprint = Blueprint::starter()}
                                         : entries_[indexOf(event.item)]);
            }
        }
    }

    void tick() override {}

    void animate(float seconds, float) override {
        if (const int focus = menu_.focus();
            focus == New || (focus >= FirstRow && indexOf(focus) < std::ssize(entries_))) {
            show(focus == New ? Blueprint::starter() : entries_[indexOf(focus)].blueprint);
        }
        camera_.turn({0.03F * seconds, 0});
        animateArena(context_.world, seconds);
    }

    void draw() override {
        const Area safe = theme_.safeArea();
        const View view = camera_.view(theme_.canvas().screen(), 0.34F);
        context_.world.draw({&view, 1});
        theme_.label(safe.at(3, 8), theme_.say("title.build"),
                     {8 * safe.unit, ink::gold, kiln::Align::Left, {}, 100 * safe.unit});
        theme_.caption(safe.at(6.8F, 95.5F), theme_.say("arenas.about", {}),
                       {3.4F * safe.unit, ink::cream, kiln::Align::Left, {}, 96 * safe.unit});
        theme_.panel(safe.around({80.5F, 50}, {65, 96}), safe.unit);
        kiln::Column column(safe.at(80.5F, 4.6F), 1.5F, safe.unit);
        theme_.button(menu_, New, column.next({60, 10}), theme_.say("arenas.new"));
        column.space(0.6F);
        for (int item = FirstRow; item < ItemCount; ++item) {
            const kiln::Rect row = column.next({60, 7.1F});
            indexOf(item) < std::ssize(entries_) ? drawRow(item, row) : menu_.remove(item);
        }
        theme_.stepper(menu_, Pages, column.next({44, 7}),
                       theme_.say("arenas.page", {std::to_string(page_ + 1), std::to_string(pageCount())}));
        const kiln::Rect last = column.next({60, 7.6F});
        theme_.button(menu_, Back, partOfRow(last, 0, 0.36F), theme_.say("back"));
        theme_.button(menu_, OpenFile, partOfRow(last, 0.39F, 1), theme_.say("share.open"));
    }

private:
    static constexpr int rowsOnPage = 7;
    enum Item { New, Pages, Back, OpenFile, FirstRow, ItemCount = FirstRow + rowsOnPage };

    int indexOf(int item) const { return page_ * rowsOnPage + item - FirstRow; }
    int pageCount() const { return (static_cast<int>(entries_.size()) + rowsOnPage - 1) / rowsOnPage; }

    void addUnlessListed(const Arena& arena) {
        const kiln::Result<Blueprint> blueprint = Blueprint::parse("", arena.source);
        if (blueprint && std::ranges::count(entries_, *blueprint, &ArenaLibrary::Entry::blueprint) == 0) {
            entries_.push_back({.blueprint = *blueprint});
        }
    }

    void show(const Blueprint& blueprint) {
        if (shown_ != blueprint) {
            shown_ = blueprint;
            const Survey survey(blueprint);
            showArena(context_.world, survey.arena, *loadTuning(context_.services.assets));
            camera_.frame(survey.arena.radius());
        }
    }

    // The player's own have a star.
    void drawRow(int item, const kiln::Rect& row) {
        const bool focused = menu_.focus() == item;
        const bool isOwn = indexOf(item) < own_;
        menu_.placeButton(item, row);
        if (focused) {
            theme_.canvas().box(row, {ink::gold, row.size.y * 0.3F});
        }
        if (isOwn) {
            theme_.icon(Icon::Star, row.at(0.065F, 0.5F), row.size.y * 0.65F,
                        focused ? ink::dark : ink::gold);
        }
        theme_.canvas().text(row.at(0.13F, 0.5F), titleOf(theme_, entries_[indexOf(item)].blueprint.name),
                             {row.size.y * 0.58F,
                              focused ? ink::dark
                              : isOwn ? ink::white
                                      : ink::muted,
                              kiln::Align::Left,
                              {},
                              row.size.x * 0.84F});
    }

    Context& context_;
    const Theme& theme_;
    /// The player's own come first.
    std::vector<ArenaLibrary::Entry> entries_;
    std::ptrdiff_t own_;
    int page_ = 0;
    kiln::Menu menu_ = kiln::Menu::board(ItemCount, New);
    std::optional<Blueprint> shown_;
    OrbitCamera camera_;
};

} // namespace

std::unique_ptr<kiln::Screen> createArenasScreen(Context& context) {
    return std::make_unique<ArenasScreen>(context);
}

} // namespace lava
