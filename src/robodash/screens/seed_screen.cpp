#include "robodash/screens/context.h"

namespace robodash {
namespace {

/// A keypad, for a seed that a friend has sent. The digit keys type on it too.
class SeedScreen final : public kiln::Screen {
public:
    explicit SeedScreen(Context& context) : context_(context), menu_(Go + 1, columns) {
        // A typed seed is followed by Enter.
        menu_.setFocus(Go);
    }

    void handleInput(float) override {
        for (const int digit : context_.input.typedDigits()) {
            type(digit);
            menu_.setFocus(Go);
        }
        if (context_.input.pressed(kiln::Key::Backspace)) {
            return erase();
        }
        if (std::ranges::any_of(context_.input.menuInputs(), &kiln::MenuInput::start)) {
            menu_.setFocus(Go);
        }
        const kiln::MenuEvent event = context_.operate(menu_);
        if (event.kind == kiln::MenuEvent::Kind::Back || clickedBack()) {
            context_.screens.go(ScreenId::Title);
        } else if (event.kind == kiln::MenuEvent::Kind::Chosen) {
            event.item == Go ? start() : event.item == Erase ? erase() : type(digitOf(event.item));
        }
    }

    void tick() override { context_.tickRun(); }

    void draw() override {
        const Theme& theme = context_.theme;
        const Area safe = theme.safeArea();
        theme.dim(0.7F);
        theme.label(safe.at(50, 10), theme.say("seed.heading"),
                    {.height = 8 * safe.unit, .color = ink::hero});
        theme.panel(safe.around({50, 23}, {66, 12}), safe.unit);
        theme.canvas().text(safe.at(50, 23), digits_.empty() ? "_" : digits_, {.height = 8.5F * safe.unit});
        theme.label(safe.at(50, 33.5F),
                    theme.say(problem_.empty() ? "seed.hint" : problem_, {std::to_string(UINT32_MAX)}),
                    {.height = 3.6F * safe.unit, .color = problem_.empty() ? ink::muted : ink::gold});
        for (int item = 0; item <= Go; ++item) {
            const glm::vec2 cell(item % columns - 1, item / columns);
            const std::string digit = std::to_string(digitOf(item));
            theme.button(menu_, item,
                         safe.around(glm::vec2(50, 44.5F) + cell * glm::vec2(12.7F, 12), {20, 9.5F}),
                         item == Go      ? theme.say("seed.go")
                         : item == Erase ? theme.say("seed.erase")
                                         : digit);
        }
        if (theme.byTouch()) {
            theme.panel(safe.around({50, 93}, {30, 8}), safe.unit);
        }
        theme.prompt("back", safe.at(46, 93), 4.5F * safe.unit, true, 11 * safe.unit);
        theme.label(
            safe.at(theme.byTouch() ? 50 : 49.5F, 93), theme.say("menu.back"),
            {4.2F * safe.unit, ink::cream, theme.byTouch() ? kiln::Align::Center : kiln::Align::Left});
    }

private:
    static constexpr int columns = 3;
    /// After the digits from 1 to 9.
    enum Item { Erase = 9, Zero, Go };

    static int digitOf(int item) { return item == Zero ? 0 : item + 1; }

    bool clickedBack() const {
        const kiln::MenuInput& mouse = context_.input.menuInputs().front();
        return mouse.click && context_.theme.safeArea().around({50, 93}, {30, 8}).contains(mouse.pointer);
    }

    void type(int digit) {
        const std::string longer = kiln::concat(digits_ == "0" ? "" : digits_, digit);
        const bool fits = static_cast<bool>(kiln::parseInteger(longer, 0, UINT32_MAX));
        digits_ = fits ? longer : digits_;
        problem_ = fits ? "" : "seed.too_large";
    }

    void erase() {
        digits_.resize(std::max<std::size_t>(digits_.size(), 1) - 1);
        problem_ = "";
    }

    void start() {
        if (const kiln::Result<std::int64_t> seed = kiln::parseInteger(digits_, 0, UINT32_MAX)) {
            context_.play(World::chosen(static_cast<std::uint32_t>(*seed)));
        } else {
            problem_ = "seed.empty";
        }
    }

    Context& context_;
    kiln::Menu menu_;
    std::string digits_;
    /// A key of the string table.
    std::string_view problem_;
};

} // namespace

std::unique_ptr<kiln::Screen> createSeedScreen(Context& context) {
    return std::make_unique<SeedScreen>(context);
}

} // namespace robodash
