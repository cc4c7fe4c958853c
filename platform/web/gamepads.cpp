#include "platform/web/page.h"
#include "platform/web/web.h"

namespace kiln::web {
namespace {

/// SDL's web backend ignores the pad's mapping and makes the triggers on/off, so the page reads them.
class WebGamepads final : public Gamepads {
public:
    std::span<const PadState> poll() override {
        const int count = page::readGamepads(&records_[0].id, maxPads);
        for (int pad = 0; pad < count; ++pad) {
            const Record& record = records_[pad];
            PadState& state = states_[pad];
            const auto id = static_cast<int>(record.id);
            if (state.id != id) {
                names_[pad] = page::gamepadName(id);
            }
            state = {.id = id,
                     .raw = {names_[pad], static_cast<int>(record.vendor), static_cast<int>(record.product),
                             record.standard != 0, static_cast<int>(record.buttonCount),
                             static_cast<int>(record.axisCount), record.buttons, record.axes,
                             static_cast<std::uint32_t>(record.port)}};
            if (state.raw.standard) {
                std::copy_n(record.buttons.begin(), padButtonCount, state.buttons.begin());
                state.leftStick = {record.axes[0], record.axes[1]};
                state.rightStick = {record.axes[2], record.axes[3]};
                // A browser gives no sign of missing triggers, but the pads that lack them lack sticks too.
                state.hasRightStick = state.hasTriggers = state.raw.axisCount >= 4;
            }
        }
        return std::span(states_).first(count);
    }

    void rumble(int id, float strength, float seconds) override { page::rumble(id, strength, seconds); }

private:
    /// As web/gamepads.js writes it. Ids count from 1.
    struct Record {
        float id = 0;
        float port = 0;
        float vendor = 0;
        float product = 0;
        float standard = 0;
        float buttonCount = 0;
        float axisCount = 0;
        std::array<float, RawPad::maxButtons> buttons{};
        std::array<float, RawPad::maxAxes> axes{};
    };
    static_assert(sizeof(Record) == 55 * sizeof(float));

    std::array<Record, maxPads> records_;
    std::array<std::string, maxPads> names_;
    std::array<PadState, maxPads> states_;
};

} // namespace

std::unique_ptr<Gamepads> openGamepads() {
    return std::make_unique<WebGamepads>();
}

} // namespace kiln::web
