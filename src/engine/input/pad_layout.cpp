#include "engine/input/pad_layout.h"

#include "engine/core/text.h"

namespace kiln {
namespace {

constexpr int microsoft = 0x045E;
constexpr int sony = 0x054C;
constexpr int nintendo = 0x057E;
constexpr int eightBitDo = 0x2DC8;

// In the order of padLayoutNames.
// clang-format off
constexpr std::array<std::string_view, padLayoutNames.size()> layoutTexts = {
    // face          shoulders triggers back start sticks    d-pad            left stick   right stick
    "b0 b1 b2 b3     b4 b5     b6 b7    b8 b9      b10 b11   b12 b13 b14 b15  -0 +0 -1 +1  -2 +2 -3 +3",
    "b0 b1 b2 b3     b4 b5     t2 t5    b6 b7      b9 b10    -7 +7 -6 +6      -0 +0 -1 +1  -3 +3 -4 +4",
    "b14 b13 b15 b12 b10 b11   b8 b9    b0 b3      b1 b2     b4 b6 b7 b5      -0 +0 -1 +1  -2 +2 -3 +3",
    "b0 b1 b3 b2     b4 b5     b6 b7    b8 b9      b11 b12   b13 b14 b15 b16  -0 +0 -1 +1  -3 +3 -4 +4",
    "b1 b2 b0 b3     b4 b5     b6 b7    b8 b9      b10 b11   -7 +7 -6 +6      -0 +0 -1 +1  -2 +2 -5 +5",
    "b1 b2 b0 b3     b4 b5     b6 b7    b8 b9      b10 b11   u9 d9 l9 r9      -0 +0 -1 +1  -2 +2 -5 +5",
    "b0 b1 b3 b2     b4 b5     b6 b7    b8 b9      b11 b12   -7 +7 -6 +6      -0 +0 -1 +1  -3 +3 -4 +4",
    "b1 b2 b0 b3     b4 b5     b6 b7    b8 b9      b10 b11   u4 d4 l4 r4      -0 +0 -1 +1  -2 +2 -3 +3",
    "b0 b1 b2 b3     b4 b5     b6 b7    b8 b9      b10 b11   u9 d9 l9 r9      -0 +0 -1 +1  -2 +2 -3 +3",
    "b1 b0 b4 b3     b6 b7     b8 b9    b10 b11    b13 b14   u9 d9 l9 r9      -0 +0 -1 +1  -2 +2 -5 +5",
    "b0 b1 b2 b3     b4 b5     b6 b7    b8 b9      b10 b11   b12 b13 b14 b15  -0 +0 -1 +1  . . . .",
};
// clang-format on

Result<PadSource> parseSource(std::string_view word) {
    if (word == ".") {
        return PadSource{};
    }
    const auto kind = static_cast<PadSource::Kind>(word.front());
    const int count = kind == PadSource::Kind::Button ? RawPad::maxButtons : RawPad::maxAxes;
    const Result<std::int64_t> index = parseInteger(word.substr(1), 0, count - 1);
    if (std::string_view("b+-tiurdl").find(word.front()) == std::string_view::npos || !index) {
        return Error{concat("'", word, "' is not a button or an axis, such as b0, -1 or t5")};
    }
    return PadSource{kind, static_cast<int>(*index)};
}

bool isNamed(const RawPad& pad, std::initializer_list<std::string_view> words) {
    const std::string name = toLowerCase(pad.name);
    return std::ranges::any_of(
        words, [&name](std::string_view word) { return name.find(word) != std::string::npos; });
}

std::string_view likeliestLayout(const RawPad& pad) {
    constexpr int dualShock3 = 0x0268;
    if (pad.standard) {
        return "standard";
    }
    if (pad.vendor == sony && pad.product == dualShock3) {
        return pad.axisCount == 6 ? "ps3-linux" : "ps3";
    }
    if (pad.vendor == sony) {
        return pad.axisCount == 7      ? "ps5-mac"
               : pad.axisCount != 8    ? "ps4-hat"
               : pad.buttonCount == 13 ? "ps4-linux"
                                       : "ps4";
    }
    // Pads that imitate an Xbox's have its counts, whoever made them.
    if (pad.buttonCount == 11 && pad.axisCount == 8) {
        return "xbox";
    }
    if (pad.vendor == nintendo || pad.vendor == eightBitDo) {
        return pad.vendor == nintendo ? "switch" : "8bitdo";
    }
    return (pad.vendor == microsoft || isNamed(pad, {"xbox", "x-box"})) && pad.axisCount >= 6 ? "xbox"
                                                                                              : "plain";
}

} // namespace

Result<PadLayout> PadLayout::parse(std::string_view text) {
    PadLayout layout;
    int count = 0;
    for (text = trim(text); !text.empty() && count < padControlCount; ++count) {
        const std::string_view word = text.substr(0, text.find(' '));
        const Result<PadSource> source = parseSource(word);
        if (!source) {
            return source.error();
        }
        layout.sources[count] = *source;
        text = trim(text.substr(word.size()));
    }
    if (count < padControlCount || !text.empty()) {
        return Error{concat("a layout has ", padControlCount, " words")};
    }
    return layout;
}

std::string PadLayout::format() const {
    std::string text;
    for (const PadSource& source : sources) {
        text += concat(text.empty() ? "" : " ", static_cast<char>(source.kind),
                       source.kind == PadSource::Kind::None ? "" : std::to_string(source.index));
    }
    return text;
}

const PadLayout& knownPadLayout(int index) {
    static const auto layouts = [] {
        std::array<PadLayout, layoutTexts.size()> all;
        std::ranges::transform(layoutTexts, all.begin(),
                               [](std::string_view text) { return *PadLayout::parse(text); });
        return all;
    }();
    return layouts[index];
}

int detectPadLayout(const RawPad& pad) {
    return static_cast<int>(std::ranges::find(padLayoutNames, likeliestLayout(pad)) - padLayoutNames.begin());
}

// Safari gives no vendor, only a name.
PadFamily familyOf(const RawPad& pad) {
    if (pad.vendor == sony || isNamed(pad, {"dualsense", "dualshock", "playstation", "ps3", "ps4", "ps5"})) {
        return PadFamily::PlayStation;
    }
    const bool likeNintendo = pad.vendor == nintendo || (pad.vendor == eightBitDo && !pad.standard);
    return likeNintendo || isNamed(pad, {"pro controller", "joy-con"}) ? PadFamily::Nintendo
                                                                       : PadFamily::Xbox;
}

// Up is -1, and each eighth adds 2/7. Zero, which a hat may read at first, lies between two of them.
std::optional<int> hatDirection(float axis) {
    const float eighths = (axis + 1) * 3.5F;
    const float nearest = std::round(eighths);
    const bool points = nearest >= 0 && nearest <= 7 && std::abs(eighths - nearest) < 0.2F;
    return points ? std::optional(static_cast<int>(nearest)) : std::nullopt;
}

} // namespace kiln
