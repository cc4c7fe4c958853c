// Tells what a device is from what it reports. tests/end_to_end/recorded_pads.js holds the evidence.

#include "engine/core/text.h"
#include "engine/input/pad_layout.h"

#include <climits>

namespace kiln {
namespace {

constexpr int anyVendor = 0;
constexpr int microsoft = 0x045E;
constexpr int logitech = 0x046D;
constexpr int sony = 0x054C;
constexpr int nintendo = 0x057E;
constexpr int eightBitDo = 0x2DC8;
constexpr int shanWan = 0x2563;
constexpr int hori = 0x0F0D;
constexpr int madCatz = 0x0738;
constexpr int pdp = 0x0E6F;
constexpr int powerA = 0x20D6;
constexpr int qanba = 0x2C22;
constexpr int razer = 0x1532;

// On Windows and macOS, Chromium leaves each axis at its USB number, where the hat's is 9. Everywhere else
// the gaps are closed, and the hat becomes two last axes, or four last buttons.
constexpr int hatAxis = 9;

struct Between {
    int least = 0;
    int most = INT_MAX;

    constexpr bool holds(int value) const { return value >= least && value <= most; }
};

constexpr Between only(int value) {
    return {value, value};
}

/// Two of axes 2 to 5 that rest at -1, and the two that are then left for the right stick.
struct Triggers {
    glm::ivec2 axes;
    glm::ivec2 stick;
};

constexpr Triggers outerTriggers{{2, 5}, {3, 4}};
constexpr Triggers innerTriggers{{3, 4}, {2, 5}};
constexpr Triggers lastTriggers{{4, 5}, {2, 3}};

bool rests(const RawPad& pad, const Triggers& triggers) {
    return pad.axes[triggers.axes.x] < -0.9F && pad.axes[triggers.axes.y] < -0.9F;
}

std::optional<Triggers> findTriggers(const RawPad& pad) {
    for (const Triggers& triggers : {outerTriggers, innerTriggers, lastTriggers}) {
        if (rests(pad, triggers)) {
            return triggers;
        }
    }
    return std::nullopt;
}

struct Clue {
    std::string_view layout;
    int vendor = anyVendor;
    Between product{};
    Between buttons{};
    Between axes{};
    std::optional<Triggers> resting{};

    bool fits(const RawPad& pad) const {
        return (vendor == anyVendor || vendor == pad.vendor) && product.holds(pad.product) &&
               buttons.holds(pad.buttonCount) && axes.holds(pad.axisCount) &&
               (!resting || rests(pad, *resting));
    }
};

// The first that fits decides.
// clang-format off
constexpr auto clues = std::to_array<Clue>({
    // layout          vendor      product           buttons   axes
    {"plain",          microsoft,  {0, 0x028D}}, // SideWinders and the first Xbox, each in an order of its own
    {"stadia",         0x18D1,     only(0x9400),     {11, 15}, only(8)},
    {"stadia",         anyVendor,  {},               only(11), only(8), lastTriggers},
    {"xbox",           anyVendor,  {},               only(11), only(8)},
    {"xbox-receiver",  microsoft,  only(0x0719),     only(15), only(6)},
    {"xbox-receiver",  microsoft,  {0x0291, 0x02A1}, only(15), only(6)},
    {"xbox-360-mac",   microsoft,  {},               only(15), only(6)},
    {"xbox-bluetooth", microsoft,  only(0x02FD),     {15},     only(8)},
    {"xbox-bluetooth", microsoft,  {0x0B00, 0x0BFF}, {15},     only(8)},
    {"android",        microsoft,  {0x0B00, 0x0BFF}, {15},     {4}},
    {"xbox",           microsoft,  {},               {10, 17}, {6, 9}},
    {"twin",           sony,       only(0x0CDA)}, // the PlayStation Classic's
    {"ps3-linux",      sony,       only(0x0268),     {},       only(6)},
    {"ps3",            sony,       only(0x0268),     {16},     {4}},
    {"plain",          sony,       only(0x0268)},
    {"ps4",            sony,       {},               {13},     only(8), innerTriggers},
    {"ps4-linux",      sony,       {},               only(13), only(8)},
    {"ps4",            sony,       {},               {14},     only(8)},
    {"ps5-mac",        sony,       {},               {14},     only(7)},
    {"ps4-hat",        sony,       {},               {13},     {4}},
    {"switch-linux",   nintendo,   {0x2008, 0x200E}, only(14), only(6)},
    {"switch-linux",   nintendo,   only(0x2008),     only(18), only(4)},
    {"switch",         nintendo,   {0x2008, 0x200E}, {14},     {4}},
    {"android",        eightBitDo, {0x3011, 0x3013}, {12}}, // the Ultimates, which are lettered as an Xbox pad
    {"android",        eightBitDo, only(0x301B),     {12}},
    {"8bitdo",         eightBitDo, {},               {12}},
    // Its first pads borrowed other makers' numbers.
    {"8bitdo",         0x1235,     {0xAB11, 0xAB21}, {12}},
    {"8bitdo",         0x2002,     only(0x9000),     {12}},
    {"8bitdo",         0x2810,     only(0x0009),     {12}},
    {"8bitdo",         0x3820,     only(0x0009),     {12}},
    {"buffalo",        0x0583,     only(0x2060)},
    {"buffalo",        0x0925,     only(0x8866),     only(8)},
    {"snes",           0x081F,     only(0xE401)},
    {"dragonrise",     0x0079,     only(0x0006),     {12},     {4}},
    {"dragonrise",     shanWan,    only(0x0523),     {12},     {4}},
    {"dragonrise",     shanWan,    only(0x0575),     {12},     {4}},
    {"twin",           0x0810,     {0x0001, 0x0003}, {12},     {4}},
    // Logitech's pads and the Gravis GamePad Pro have Sony's order.
    {"ps4-hat",        logitech,   {0xC216, 0xC21A}, {10}},
    {"ps4-hat",        logitech,   {0xCAD1, 0xCAD2}, {12}},
    {"ps4-hat",        0x0428,     only(0x4001)},
    // Whoever made them.
    {"xbox",           anyVendor,  {},               {10, 11}, {6, 8},  outerTriggers},
    {"ps4-linux",      anyVendor,  {},               only(13), only(8), outerTriggers},
    {"xbox-360-mac",   0x24C6,     {},               only(15), only(6), lastTriggers},
    {"ps4-hat",        anyVendor,  {},               {13, 14}, {6, 10}, innerTriggers},
    {"xbox-bluetooth", anyVendor,  {},               {15},     only(8), lastTriggers},
    {"android",        anyVendor,  {},               {15, 16}, only(10), innerTriggers},
    {"xbox-bluetooth", anyVendor,  {},               only(15), only(8)},
    {"android",        0x1949,     only(0x0402),     {15},     {4}},
    {"snes",           anyVendor,  {},               only(10), only(2)},
});
// clang-format on

bool isNamed(const RawPad& pad, std::initializer_list<std::string_view> words) {
    const std::string name = toLowerCase(pad.name);
    return std::ranges::any_of(
        words, [&name](std::string_view word) { return name.find(word) != std::string::npos; });
}

// What these makers sell for a PlayStation or a Switch has 13 or 14 buttons in Sony's order, and four more
// where the hat is counted. What they sell for an Xbox has 11 or 15.
bool isLicensedPad(const RawPad& pad) {
    return std::ranges::count(std::array{hori, madCatz, pdp, powerA, qanba, razer}, pad.vendor) > 0 &&
           (Between{13, 14}.holds(pad.buttonCount) || Between{17, 18}.holds(pad.buttonCount)) &&
           pad.axisCount >= 2;
}

bool isMadeForSwitch(const RawPad& pad) {
    return pad.vendor == nintendo || (pad.vendor == pdp && Between{0x0180, 0x0188}.holds(pad.product)) ||
           (pad.vendor == powerA && Between{0xA711, 0xA716}.holds(pad.product)) ||
           (pad.vendor == hori && (pad.product == 0x0092 || pad.product == 0x00C1));
}

// Firefox begins a name with the USB numbers, and on Linux always with four digits each.
bool isFromFirefox(const RawPad& pad) {
    return pad.vendor != 0 && pad.name.size() > 9 && pad.name[4] == '-' && pad.name[9] == '-';
}

// On Linux, Firefox calls every pad standard. What it has no place for follows as extra buttons and axes.
std::string_view layoutOfStandard(const RawPad& pad) {
    if (pad.name.starts_with("45e-2fd-")) {
        return "xbox-one-mac";
    }
    if (!isFromFirefox(pad) || pad.vendor == sony || pad.vendor == nintendo) {
        return "standard";
    }
    if (pad.vendor == microsoft && pad.axisCount == 8) {
        return "xbox-firefox-bluetooth";
    }
    // With no driver of its own, a pad has the kernel's two spare face buttons, and may be in any order.
    if (pad.vendor != microsoft && pad.buttonCount >= 19) {
        return "plain";
    }
    return pad.axisCount == 6 ? "xbox-firefox" : "standard";
}

std::string_view likeliestLayout(const RawPad& pad) {
    if (pad.standard) {
        return layoutOfStandard(pad);
    }
    const auto* clue =
        std::ranges::find_if(clues, [&pad](const Clue& candidate) { return candidate.fits(pad); });
    if (clue != clues.end()) {
        return clue->layout;
    }
    if (isLicensedPad(pad)) {
        return "ps4-hat";
    }
    return isNamed(pad, {"xbox", "x-box"}) && Between{6, 9}.holds(pad.axisCount) ? "xbox" : "plain";
}

using Cross = std::array<PadSource, 4>;

Cross halvesOf(int first, int second) {
    using enum PadSource::Kind;
    return {{{Minus, first}, {Plus, first}, {Minus, second}, {Plus, second}}};
}

Cross hatOn(int axis) {
    using enum PadSource::Kind;
    return {{{HatUp, axis}, {HatDown, axis}, {HatLeft, axis}, {HatRight, axis}}};
}

Cross buttonsFrom(int first) {
    using enum PadSource::Kind;
    return {{{Button, first}, {Button, first + 1}, {Button, first + 2}, {Button, first + 3}}};
}

/// The right stick's x and y, where the gaps between the axes have been closed.
glm::ivec2 findRightStick(const RawPad& pad, glm::ivec2 usual) {
    if (const std::optional<Triggers> triggers = findTriggers(pad)) {
        return triggers->stick;
    }
    // With the hat among the buttons, or missing, six axes leave no gap.
    if (pad.axisCount == 6 && (pad.vendor == sony || pad.buttonCount >= 18)) {
        return usual;
    }
    // Nor do a PS4 pad's six and its hat's two.
    if (pad.axisCount == 8 && Between{13, 14}.holds(pad.buttonCount)) {
        return usual;
    }
    // DragonRise's chip reports one axis twice.
    if (pad.axisCount == 7) {
        return {3, 4};
    }
    return usual.x < usual.y ? glm::ivec2(2, 3) : glm::ivec2(3, 2);
}

Cross findDirectionPad(const RawPad& pad, const PadLayout& layout) {
    const int last = pad.axisCount - 1;
    const int stickEnd = std::max(layout.sources[rightStickControls].index, layout.sources.back().index);
    if (last - 1 > std::max(stickEnd, 3) && pad.axes[last] > -0.9F) {
        return halvesOf(last, last - 1);
    }
    return pad.buttonCount - 4 > layout[PadButton::RightStick].index ? buttonsFrom(pad.buttonCount - 4)
                                                                     : Cross();
}

} // namespace

int detectPadLayout(const RawPad& pad) {
    return static_cast<int>(std::ranges::find(padLayoutNames, likeliestLayout(pad)) - padLayoutNames.begin());
}

PadLayout fitPadLayout(int index, const RawPad& pad) {
    PadLayout layout = knownPadLayout(index);
    const auto put = [&layout](int first, const Cross& cross) {
        std::ranges::copy(cross, layout.sources.begin() + first);
    };
    constexpr int directionPad = static_cast<int>(PadButton::Up);
    if (layout[PadButton::Up] == hatOn(hatAxis).front() && pad.axisCount <= hatAxis) {
        const glm::ivec2 stick =
            findRightStick(pad, {layout.sources[rightStickControls].index, layout.sources.back().index});
        put(rightStickControls, pad.axisCount >= 4 ? halvesOf(stick.x, stick.y) : Cross());
        put(directionPad, findDirectionPad(pad, layout));
    }
    // Drivers and browsers put an Xbox pad's axes in several orders.
    const PadSource outerLeft{PadSource::Kind::Trigger, outerTriggers.axes.x};
    if (const auto triggers = findTriggers(pad); triggers && layout[PadButton::LeftTrigger] == outerLeft) {
        layout.sources[static_cast<int>(PadButton::LeftTrigger)].index = triggers->axes.x;
        layout.sources[static_cast<int>(PadButton::RightTrigger)].index = triggers->axes.y;
        put(rightStickControls, halvesOf(triggers->stick.x, triggers->stick.y));
    }
    if (const auto* hat = std::ranges::find_if(pad.axes, isCentredHat); hat != pad.axes.end()) {
        put(directionPad, hatOn(static_cast<int>(hat - pad.axes.begin())));
    }
    return layout;
}

// Safari gives no vendor, only a name.
PadFamily familyOf(const RawPad& pad) {
    if (pad.vendor == sony || isNamed(pad, {"dualsense", "dualshock", "playstation", "ps3", "ps4", "ps5"})) {
        return PadFamily::PlayStation;
    }
    const std::string_view layout = likeliestLayout(pad);
    const bool likeNintendo =
        isMadeForSwitch(pad) || layout == "8bitdo" || layout == "snes" || layout == "buffalo";
    const bool namedSo = pad.name.starts_with("Pro Controller") || isNamed(pad, {"switch pro", "joy-con"});
    return likeNintendo || namedSo ? PadFamily::Nintendo : PadFamily::Xbox;
}

} // namespace kiln
