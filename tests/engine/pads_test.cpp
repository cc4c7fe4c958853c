#include "engine/core/random.h"
#include "engine/input/pad_mapper.h"
#include "engine/input/pad_wizard.h"

#include <gmock/gmock.h>

namespace {

using namespace kiln;
using testing::ElementsAre;
using testing::IsEmpty;
using SourceKind = PadSource::Kind;

constexpr float oneFrame = 1.0F / 60;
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
        // The wizard gives no button two meanings.
        if (padLayoutNames[known] == "xbox-one-mac") {
            continue;
        }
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
        for (int control = 0; control < padControlCount; ++control) {
            if (device.layout.sources[control] == PadSource()) {
                continue;
            }
            const bool standsIn = device.layout[PadButton::RightTrigger] == PadSource() && control / 2 == 2;
            EXPECT_THAT(controlsDown(mapper.map({&device.state, 1}, oneFrame).front()), IsEmpty()) << control;
            device.set(control, true);
            EXPECT_THAT(controlsDown(mapper.map({&device.state, 1}, oneFrame).front()),
                        ElementsAre(standsIn ? control + 2 : control));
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
        mapper.map({&device.state, 1}, oneFrame);
        ASSERT_THAT(controlsDown(mapper.map({&device.state, 1}, oneFrame).front()), IsEmpty());
    }
}

/// Devices that are plugged in, as the mapper reads them over time.
struct Desk : testing::Test {
    /// Its platform knows the layout, unless `raw` says otherwise.
    void plug(RawPad raw = {.name = "pad", .buttonCount = 17, .axisCount = 4}) {
        devices.push_back({.id = static_cast<int>(devices.size()), .raw = raw});
    }

    /// Returns for how many seconds the first pad did anything.
    float wait(float seconds) {
        float active = 0;
        for (PadState& device : devices) {
            if (device.raw.standard) {
                std::copy_n(device.raw.buttons.begin(), padButtonCount, device.buttons.begin());
                device.leftStick = {device.raw.axes[0], device.raw.axes[1]};
            }
        }
        for (long count = std::lround(seconds / step); count > 0; --count) {
            pads = mapper.map(devices, step);
            active += pads[0].leftStick != glm::vec2(0) || !controlsDown(pads[0]).empty() ? step : 0;
            offers += mapper.stranger() ? 1 : 0;
        }
        return active;
    }

    float push(int axis, float value, float seconds) {
        devices[0].raw.axes[axis] = value;
        return wait(seconds);
    }

    void tap(int button) {
        for (const float depth : {1.0F, 0.0F}) {
            devices[0].raw.buttons[button] = depth;
            wait(0.1F);
        }
    }

    PadMapper mapper{[](const std::string&) { return std::nullopt; }};
    std::vector<PadState> devices;
    std::span<const PadState> pads;
    float step = oneFrame;
    int offers = 0;
};

constexpr RawPad wheel{.name = "Wheel",
                       .vendor = 0x046D,
                       .product = 0xC24F,
                       .standard = false,
                       .buttonCount = 25,
                       .axisCount = 10};

TEST_F(Desk, PedalsAndASwitchThatIsOnNeverAct) {
    plug(wheel);
    devices[0].raw.buttons[0] = 1;
    EXPECT_EQ(wait(1) + push(1, -1, 0.2F) + push(1, 1, 5), 0);
    EXPECT_EQ(offers, 0);
}

TEST_F(Desk, AStrangerIsOfferedTheWizardOnceAndItsPedalStillRests) {
    plug(wheel);
    wait(0.1F);
    tap(20);
    tap(20);
    EXPECT_EQ(offers, 1);
    for (int press = 0; press < 3; ++press) {
        push(1, 0, oneFrame);
        push(1, -1, 0.2F);
        EXPECT_LT(push(1, 1, 5), 0.4F);
    }
}

TEST_F(Desk, AStrangersStickMayBeHeldOnceItHasSprungBack) {
    plug({.standard = false, .buttonCount = 3, .axisCount = 2});
    wait(0.1F);
    tap(0);
    push(0, 1, 0.2F);
    push(0, 0, 0.5F);
    EXPECT_NEAR(push(0, 1, 8), 8, 0.1);
}

TEST_F(Desk, AnIdleDeviceFallsStillWhateverItCallsItself) {
    for (const RawPad& raw : {RawPad{.name = "Xbox 360 Controller", .buttonCount = 17, .axisCount = 4},
                              RawPad{.standard = false, .buttonCount = 11, .axisCount = 8}}) {
        for (const int axis : {0, 1, 7}) {
            devices.clear();
            mapper.map({}, oneFrame);
            plug(raw);
            wait(0.1F);
            push(axis, -1, 0.2F);
            push(axis, 1, 2);
            EXPECT_EQ(wait(5), 0) << raw.name << axis;
        }
    }
    EXPECT_EQ(offers, 0);
}

TEST_F(Desk, AButtonThatWasDownFromTheStartCountsOnceAndThenRests) {
    plug();
    devices[0].raw.buttons[7] = 1;
    EXPECT_NEAR(wait(5), 1.5, 0.1);
    tap(0);
    EXPECT_EQ(wait(1), 0);
    devices[0].raw.buttons[7] = 0;
    wait(oneFrame);
    devices[0].raw.buttons[7] = 1;
    EXPECT_NEAR(wait(20), 20, 0.1);
}

TEST_F(Desk, SomebodyMayRunBeforePressingAnyButton) {
    plug();
    wait(0.1F);
    EXPECT_NEAR(push(0, 1, 8), 8, 0.1);
}

TEST_F(Desk, AStickMayBeHeldForAsLongAsSomebodyPlaysButNotWhenThePadIsPutDown) {
    plug();
    wait(0.1F);
    for (int jump = 0; jump < 10; ++jump) {
        tap(0);
        EXPECT_NEAR(push(0, 1, 6), 6, 0.1);
    }
    wait(5);
    EXPECT_EQ(wait(5), 0);
    push(0, 0, oneFrame);
    EXPECT_NEAR(push(0, 1, 1), 1, 0.1);
}

TEST_F(Desk, AWornStickIsStillAndStillReachesFullTilt) {
    plug();
    EXPECT_EQ(wait(0.1F) + push(0, 0.235F, 1), 0);
    tap(0);
    push(0, 0.35F, 2);
    EXPECT_EQ(wait(5), 0);
    push(0, 1, 0.5F);
    EXPECT_EQ(pads[0].leftStick, glm::vec2(1, 0));
    EXPECT_EQ(push(0, 0.33F, 1), 0);
}

TEST_F(Desk, AThumbsSlightTiltIsNotWearAndTheDeadZoneIsThePlayers) {
    plug();
    wait(0.1F);
    mapper.setDeadZone(10);
    for (int tremor = 0; tremor < 20; ++tremor) {
        EXPECT_NEAR(push(0, tremor % 2 == 0 ? 0.2F : 0.22F, 0.3F), 0.3, 0.01);
    }
    mapper.setDeadZone(50);
    EXPECT_EQ(push(0, 0.49F, 0.1F), 0);
    push(0, 0.75F, 0.1F);
    EXPECT_NEAR(pads[0].leftStick.x, 0.5, 1e-5);
}

TEST_F(Desk, ARemappersCopyIsHiddenInEitherSlotAndHoweverLateWithinReason) {
    for (const auto& [rate, lag] : {std::pair(60, 0), {60, 1}, {60, 2}, {10, 1}, {240, 8}}) {
        for (const int real : {0, 1}) {
            SCOPED_TRACE(testing::Message() << rate << " Hz, " << lag << " late, slot " << real);
            step = 1.0F / static_cast<float>(rate);
            devices.clear();
            mapper.map({}, oneFrame);
            plug({.name = "one"});
            plug({.name = "other"});
            const auto mashed = [period = 2 * lag + 1](int at) {
                return at >= 0 && at / period % 2 == 0 ? 1.0F : 0.0F;
            };
            for (int at = 0; at < 100; ++at) {
                devices[real].raw.buttons[0] = mashed(at);
                devices[1 - real].raw.buttons[0] = mashed(at - lag);
                wait(step);
                ASSERT_EQ(pads.size(), at < lag ? 2 : 1);
            }
        }
    }
}

TEST_F(Desk, OfAStrangerAndItsRemappedCopyTheCopyIsKept) {
    plug({.name = "stranger", .standard = false, .buttonCount = 12, .axisCount = 4});
    plug();
    for (const float depth : {1.0F, 0.0F, 1.0F, 0.0F}) {
        devices[0].raw.buttons[2] = depth;
        wait(oneFrame);
        devices[1].raw.buttons[0] = depth;
        wait(0.5F);
        ASSERT_THAT(pads, ElementsAre(testing::Field(&PadState::id, 1)));
    }
    EXPECT_EQ(offers, 0);
    devices[0].raw.buttons[2] = 1;
    wait(0.2F);
    EXPECT_EQ(pads.size(), 2);
}

TEST_F(Desk, TwoPeopleWhoPressAtOnceSoonGoTheirOwnWays) {
    plug({.name = "one"});
    plug({.name = "other"});
    devices[0].raw.buttons[0] = devices[1].raw.buttons[0] = 1;
    wait(0.1F);
    EXPECT_EQ(pads.size(), 1);
    devices[0].raw.buttons[0] = 0;
    wait(0.2F);
    EXPECT_EQ(pads.size(), 2);
}

TEST_F(Desk, SomebodyWhoPressesWhatAnotherHasBeenHoldingIsNoCopy) {
    plug({.name = "one"});
    plug({.name = "other"});
    for (PadState& device : devices) {
        device.raw.buttons[0] = 1;
        wait(0.1F);
    }
    EXPECT_EQ(pads.size(), 2);
}

TEST(PadLayout, FitsAnyDeviceWithoutReadingPastItsControls) {
    Random random(2);
    for (int trial = 0; trial < 5000; ++trial) {
        RawPad raw{.vendor = random.pick(std::array{0, 0x045E, 0x054C, 0x057E, 0x2DC8, 0x0079, 0x0F0D}),
                   .product = random.pick(std::array{0x0006, 0x028E, 0x0B13, 0x2009}),
                   .standard = false,
                   .buttonCount = random.below(RawPad::maxButtons + 1),
                   .axisCount = random.below(RawPad::maxAxes + 1)};
        std::generate_n(raw.axes.begin(), raw.axisCount, [&] {
            return random.pick(std::array{-1.0F, 0.0F, 0.0F, hatCentred});
        });
        const PadLayout layout = fitPadLayout(detectPadLayout(raw), raw);
        const Result<PadLayout> again = PadLayout::parse(layout.format());
        ASSERT_TRUE(again && *again == layout) << layout.format();
    }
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
