#include "engine/share/code_entry.h"
#include "robodash/screens/context.h"

namespace robodash {
namespace {

/// For a code or a seed that a friend has sent.
class SeedScreen final : public kiln::Screen {
public:
    explicit SeedScreen(Context& context)
        : context_(context), entry_({context.media.window, context.input, context.media.menuSounds},
                                    codeRules, context.typedCode) {}

    void handleInput(float) override {
        const kiln::CodeEntry::Outcome outcome = entry_.handleInput();
        context_.typedCode = outcome.back ? "" : entry_.text();
        if (outcome.back) {
            context_.screens.go(ScreenId::Title);
        } else if (outcome.code) {
            context_.openCode(*outcome.code);
        }
    }

    void tick() override { context_.tickRun(); }

    void draw() override { entry_.draw(context_.theme, skin, context_.theme.say("seed.hint")); }

private:
    Context& context_;
    kiln::CodeEntry entry_;
};

} // namespace

std::unique_ptr<kiln::Screen> createSeedScreen(Context& context) {
    return std::make_unique<SeedScreen>(context);
}

} // namespace robodash
