#include "robodash/screens/book.h"

namespace robodash {
namespace {

/// The book, opened from the title.
class JournalScreen final : public kiln::Screen {
public:
    explicit JournalScreen(Context& context) : context_(context), book_(context) {}

    void handleInput(float) override {
        if (book_.handleInput()) {
            context_.screens.go(ScreenId::Title);
        }
    }

    void tick() override { book_.tick(); }
    void draw() override { book_.draw(); }
    bool frozen() const override { return true; }

private:
    Context& context_;
    Book book_;
};

} // namespace

std::unique_ptr<kiln::Screen> createJournalScreen(Context& context) {
    return std::make_unique<JournalScreen>(context);
}

} // namespace robodash
