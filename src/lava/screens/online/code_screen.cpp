#include "engine/share/code_entry.h"
#include "lava/screens/menu_screen.h"
#include "lava/screens/online/online_screens.h"

namespace lava {
namespace {

/// The engine's "Enter a code", over a page that has no signs.
class CodeScreen final : public kiln::Screen {
public:
    explicit CodeScreen(Context& context)
        : context_(context), scene_(context.sceneAt(Page::Bare)),
          entry_({context.media.window, context.input, context.media.menuSounds}, codeRules,
                 context.typedCode) {}

    void handleInput(float) override {
        const kiln::CodeEntry::Outcome outcome = entry_.handleInput();
        context_.typedCode = outcome.back ? "" : entry_.text();
        if (outcome.back) {
            context_.screens.go(context_.beforeCode);
        } else if (outcome.code && context_.openCode(*outcome.code, outcome.device) && !context_.online) {
            context_.typedCode.clear();
        }
    }

    void tick() override { scene_.tick(); }
    void animate(float seconds, float blend) override { scene_.animate(seconds, blend); }
    void draw() override {
        scene_.draw();
        entry_.draw(context_.theme, skin, context_.theme.say("online.code_about"));
    }

private:
    Context& context_;
    MenuScene& scene_;
    kiln::CodeEntry entry_;
};

} // namespace

std::unique_ptr<kiln::Screen> createCodeScreen(Context& context) {
    return std::make_unique<CodeScreen>(context);
}

} // namespace lava
