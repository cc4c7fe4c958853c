#include "engine/core/random.h"
#include "engine/input/pad_mapper.h"
#include "engine/input/pad_wizard.h"

#include <gmock/gmock.h>

namespace {

using namespace kiln;
using SourceKind = PadSource::Kind;

constexpr float hatCentred = 9.0F / 7;

/// A device with this layout, on which one control is worked at a time. Its axes read 0 until they are
/// touched.
struct Gadget {
    void set(int control, bool down) {
        const auto [kind, index] = layout.sources[control];
        const auto hat = [down](float eighths) { return down ? eighths * 2 / 7 - 1 : hatCentred; };
        const float depth = down ? 1 : 0;
        switch (kind) {
        case SourceKind::None:
            return;
        case SourceKind::Button:
            state.raw.buttons[index] = depth;
            return;
        case SourceKind::Plus:
        case SourceKind::Minus:
            state.raw.axes[index] = kind == SourceKind::Plus ? depth : -depth;
            return;
        case SourceKind::Trigger:
        case SourceKind::InvertedTrigger:
            state.raw.axes[index] = (2 * depth - 1) * (kind == SourceKind::Trigger ? 1.0F : -1.0F);
            return;
        default:
            state.raw.axes[index] = hat(kind == SourceKind::HatUp      ? 0.0F
                                        : kind == SourceKind::HatRight ? 2.0F
                                        : kind == SourceKind::HatDown  ? 4.0F
                                                                       : 6.0F);
        }
    }

    PadLayout layout;
    PadState state{.raw = {.name = "thing", .standard = false, .buttonCount = 20, .axisCount = 12}};
};

std::vector<int> controlsDown(const PadState& state) {
    std::vector<float> values(state.buttons.begin(), state.buttons.end());
    for (const glm::vec2 stick : {state.leftStick, state.rightStick}) {
        values.insert(values.end(), {-stick.x, stick.x, -stick.y, stick.y});
    }
    std::vector<int> down;
    for (int control = 0; control < padControlCount; ++control) {
        if (values[control] > 0.1F) {
            down.push_back(control);
        }
    }
    return down;
}

TEST(PadWizard, LearnsEveryKnownLayoutAndTheMapperThenReadsIt) {
    for (int known = 0; known < std::ssize(padLayoutNames); ++known) {
        SCOPED_TRACE(padLayoutNames[known]);
        Gadget device{knownPadLayout(known)};
        PadWizard wizard;
        for (int control = 0; control < padControlCount; ++control) {
            for (const bool down : {false, true, true, false}) {
                if (down || wizard.secondsLeft() < PadWizard::secondsPerControl) {
                    device.set(control, down);
                }
                wizard.update(device.state.raw, 0.1F);
            }
            while (wizard.control() == control) {
                wizard.update(device.state.raw, 1);
            }
        }
        ASSERT_EQ(wizard.layout().format(), device.layout.format());

        device = {device.layout};
        PadMapper mapper([&wizard](const std::string&) { return wizard.layout(); });
        for (int control = 0;
             control < padControlCount && device.layout.sources[control].kind != SourceKind::None;
             ++control) {
            EXPECT_THAT(controlsDown(mapper.map({&device.state, 1}).front()), testing::IsEmpty()) << control;
            device.set(control, true);
            EXPECT_THAT(controlsDown(mapper.map({&device.state, 1}).front()), testing::ElementsAre(control));
            device.set(control, false);
        }
    }
}

TEST(PadMapper, AnUntouchedDeviceNeverActsWhereverItsAxesRest) {
    Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
        Gadget device{knownPadLayout(random.below(padLayoutNames.size()))};
        std::ranges::generate(device.state.raw.axes, [&] {
            return random.pick(std::array{-1.0F, 0.0F, 1.0F, hatCentred});
        });
        PadMapper mapper([&device](const std::string&) { return device.layout; });
        mapper.map({&device.state, 1});
        ASSERT_THAT(controlsDown(mapper.map({&device.state, 1}).front()), testing::IsEmpty());
    }
}

TEST(PadMapper, HidesAPadThatOnlyRepeatsAnother) {
    PadMapper mapper([](const std::string&) { return std::nullopt; });
    std::array pads = {PadState{.id = 1, .raw = {.name = "real"}},
                       PadState{.id = 2, .raw = {.name = "remapper"}}};
    pads[0].buttons[0] = pads[1].buttons[0] = 1;
    EXPECT_EQ(mapper.map(pads).size(), 1);
    pads[0].buttons[0] = 0;
    EXPECT_EQ(mapper.map(pads).size(), 1);
    // Two people who merely pressed at once soon go their own ways.
    for (int frame = 0; frame < 10; ++frame) {
        mapper.map(pads);
    }
    EXPECT_EQ(mapper.map(pads).size(), 2);
}

TEST(PadLayout, ReadsBackAsItWasWrittenAndNamesABadWord) {
    for (int known = 0; known < std::ssize(padLayoutNames); ++known) {
        EXPECT_EQ(*PadLayout::parse("  " + knownPadLayout(known).format()), knownPadLayout(known));
    }
    const std::string rest = knownPadLayout(0).format().substr(2);
    for (const std::string word : {"b32", "+16", "x1", "b", "b-1"}) {
        EXPECT_THAT(PadLayout::parse(word + rest).error().message, testing::HasSubstr("'" + word + "'"));
    }
    EXPECT_FALSE(PadLayout::parse(rest));
    EXPECT_FALSE(PadLayout::parse("b0 b0" + rest));
}

} // namespace
