#include "platform/web/page.h"
#include "platform/web/web.h"

namespace kiln::web {
namespace {

/// SDL's web backend ignores the pad's mapping and makes the triggers on/off, so the page reads them.
class WebGamepads final : public Gamepads {
public:
    std::span<const PadState> poll() override {
        const int count = page::readGamepads(&records_[0].index, maxPads);
        for (int pad = 0; pad < count; ++pad) {
            const Record& record = records_[pad];
            states_[pad] = {static_cast<int>(record.index), record.buttons, record.leftStick,
                            record.rightStick};
        }
        return std::span(states_).first(count);
    }

private:
    /// As web/gamepads.js writes it.
    struct Record {
        float index = 0;
        std::array<float, padButtonCount> buttons{};
        glm::vec2 leftStick{};
        glm::vec2 rightStick{};
    };
    static_assert(sizeof(Record) == 21 * sizeof(float));

    std::array<Record, maxPads> records_;
    std::array<PadState, maxPads> states_;
};

} // namespace

std::unique_ptr<Gamepads> openGamepads() {
    return std::make_unique<WebGamepads>();
}

} // namespace kiln::web
