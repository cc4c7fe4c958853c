#include "lava/screens/editor/arena_overlay.h"
#include "lava/screens/editor/arena_preview.h"
#include "lava/screens/editor/editor_controls.h"
#include "lava/screens/editor/name_entry.h"

namespace lava {
namespace {

// While a thing is dragged its outline keeps up, and the arena's mesh follows this often.
constexpr float secondsBetweenBuilds = 0.25F;

// By ArenaFlaw::Kind.
constexpr auto flawKeys = std::to_array<std::string_view>(
    {"flaw.misshapen", "flaw.no_ground", "flaw.crowded", "flaw.too_many_pieces", "flaw.too_many",
     "flaw.misshapen", "flaw.too_fast", "flaw.too_low", "flaw.few_spawns", "flaw.unreachable"});

/// Shares the input out between the hands and the controls, and keeps the picture and "My arenas" in step
/// with the editor.
class EditorScreen final : public kiln::Screen {
public:
    explicit EditorScreen(Context& context)
        : context_(context), theme_(context.theme), bench_(context.workbench.value()), editor_(bench_.editor),
          hands_(context), controls_(context, hands_,
                                     {.leave = [this](kiln::DeviceId device) { leave(device); },
                                      .tryOut = [this](kiln::DeviceId device) { tryOut(device); },
                                      .rename = [this] { rename(); }}) {
        if (!context.input.pads().empty() && !context.party.has(kiln::keyboardDevice) &&
            !context.party.people.empty()) {
            hands_.steerWith(anyPad);
        }
        rebuild();
    }

    void handleInput(float seconds) override {
        if (name_) {
            if (name_->handleInput()) {
                name_.reset();
                context_.input.usePresses();
            }
        } else {
            const kiln::MenuInput pointer = context_.input.menuInputs().front();
            const bool clicked = pointer.click && !controls_.covers(pointer.pointer);
            if (clicked) {
                controls_.setFocused(false);
            }
            bench_.camera.steer(context_.input, theme_.canvas().screen().size.y, seconds);
            hands_.followPointer(view().camera, clicked);
            controls_.repeatWhileHeld(seconds);
            for (const kiln::MenuInput& input : context_.input.menuInputs()) {
                handleDevice(input, seconds);
            }
        }
        if (!hands_.holding()) {
            keep();
        }
    }

    void tick() override {}

    void animate(float seconds, float) override {
        sinceBuild_ += seconds;
        if (built_ != editor_.revision() && (!hands_.holding() || sinceBuild_ > secondsBetweenBuilds)) {
            rebuild();
        }
        animateArena(context_.world, seconds);
    }

    void draw() override {
        const View shown = view();
        context_.world.draw({&shown, 1});
        drawArenaOverlay(theme_, editor_, shown.camera);
        hands_.drawCursor(shown.camera);
        const kiln::Pointer pointer = context_.input.pointer();
        controls_.draw(controls_.covers(pointer.position) && (pointer.held || !context_.input.usingTouch()) &&
                       !hands_.steerer());
        drawAdvice();
        if (name_) {
            name_->draw();
        }
    }

    void pause() override { keep(); }

private:
    View view() const { return bench_.camera.view(theme_.canvas().screen(), 0.28F); }

    void handleDevice(const kiln::MenuInput& input, float seconds) {
        using kiln::Key;
        using kiln::PadButton;
        const kiln::Pad* pad = context_.input.findPad(input.device);
        const auto asked = [&](PadButton button, Key key) {
            return pad != nullptr ? pad->freshlyPressed(button) : context_.input.pressed(key);
        };
        if (asked(PadButton::Start, Key::T)) {
            tryOut(input.device);
        } else if (asked(PadButton::LeftShoulder, Key::Z) || asked(PadButton::RightShoulder, Key::Y)) {
            hands_.letGo();
            asked(PadButton::LeftShoulder, Key::Z) ? editor_.undo() : editor_.redo();
        } else if (asked(PadButton::North, Key::M) || (input.back && controls_.focused())) {
            hands_.letGo();
            hands_.steerWith(input.device);
            controls_.setFocused(!controls_.focused());
        } else if (input.back) {
            if (!hands_.cancel()) {
                leave(input.device);
            }
        } else if (controls_.focused()) {
            controls_.operate(input);
        } else {
            controls_.operate(input);
            // Empty space offers the things that could go there.
            if (!hands_.followDevice(view().camera, input, seconds)) {
                controls_.setFocused(true);
            }
        }
    }

    void rebuild() {
        showArena(context_.world, editor_.survey().arena, *loadTuning(context_.services.assets));
        built_ = editor_.revision();
        sinceBuild_ = 0;
    }

    void keep() {
        if (std::exchange(kept_, editor_.revision()) != editor_.revision() && !bench_.isKept()) {
            context_.library.keep(bench_.entry, editor_.blueprint());
        }
    }

    void rename() {
        const std::string& name = editor_.blueprint().name;
        name_.emplace(context_, name.empty() ? "" : theme_.say(name));
        context_.input.usePresses();
    }

    void tryOut(kiln::DeviceId device) {
        hands_.letGo();
        keep();
        if (!editor_.survey().playable()) {
            editor_.select(editor_.survey().flaws.front().thing);
            return context_.media.notices.show("editor.unplayable", {}, kiln::Notices::Kind::Refusal);
        }
        context_.media.notices.forgetAnswers();
        context_.party.people.clear();
        context_.party.join(device);
        context_.screens.go(ScreenId::Play);
    }

    void leave(kiln::DeviceId device) {
        keep();
        const auto go = [&screens = context_.screens] { screens.go(ScreenId::Arenas); };
        bench_.isKept() ? go() : context_.media.confirmation.ask("discard_arena", device, go);
    }

    std::pmr::string hint() const {
        using kiln::PadButton;
        const kiln::Prompts& prompts = context_.media.prompts;
        const std::optional<kiln::DeviceId> device = hands_.steerer();
        if (!device) {
            return theme_.say(hands_.offered()              ? "editor.hint.place"
                              : context_.input.usingTouch() ? "editor.hint.touch"
                                                            : "editor.hint.mouse",
                              {});
        }
        const auto cap = [&](PadButton button, kiln::Key key) {
            return theme_.keyCap(device->isKeyboard() ? prompts.key(key) : prompts.button(*device, button));
        };
        return theme_.say(controls_.focused() ? "editor.hint.menu"
                          : hands_.holding()  ? "editor.hint.carry"
                                              : "editor.hint.cursor",
                          {cap(PadButton::South, kiln::Key::Enter), cap(PadButton::North, kiln::Key::M),
                           cap(PadButton::Start, kiln::Key::T), cap(PadButton::LeftShoulder, kiln::Key::Z),
                           cap(PadButton::East, kiln::Key::Escape)});
    }

    // What is wrong with the selection comes first, and then with anything.
    void drawAdvice() const {
        const Area safe = theme_.safeArea();
        const Survey& survey = editor_.survey();
        const Survey::Flaw* flaw = survey.flawOf(editor_.selection().value_or(-1));
        flaw = flaw == nullptr && !survey.flaws.empty() ? &survey.flaws.front() : flaw;
        const auto line = [&](float down, std::string_view text, glm::vec4 color) {
            theme_.caption(safe.at(6.8F, down), text,
                           {3.6F * safe.unit, color, kiln::Align::Left, {}, 106 * safe.unit});
        };
        line(95.5F, hint(), ink::cream);
        if (flaw != nullptr) {
            line(88.7F, theme_.say(flawKeys[static_cast<int>(flaw->kind)]), kiln::rgb(0xFFB09C));
        }
        const bool full = !bench_.isKept() && kept_ == editor_.revision();
        const bool passing = !context_.services.storage.lasting();
        if (full || passing) {
            line(15.7F, theme_.say(full ? "editor.full" : "editor.not_kept"), kiln::rgb(0xFFB09C));
        }
        theme_.caption(
            safe.at(98, 95.5F),
            theme_.say(bench_.entry.id.empty() || full || passing ? "editor.pieces" : "editor.pieces.kept",
                       {std::to_string(survey.owners.size()), std::to_string(maxPieces)}),
            {3.4F * safe.unit, ink::muted, kiln::Align::Right, {}, 50 * safe.unit});
    }

    Context& context_;
    const Theme& theme_;
    Workbench& bench_;
    Editor& editor_;
    EditorHands hands_;
    EditorControls controls_;
    std::optional<NameEntry> name_;
    /// Revisions of the editor.
    int built_ = 0;
    int kept_ = -1;
    float sinceBuild_ = 0;
};

} // namespace

std::unique_ptr<kiln::Screen> createWorkbenchScreen(Context& context) {
    return std::make_unique<EditorScreen>(context);
}

} // namespace lava
