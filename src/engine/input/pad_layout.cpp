#include "engine/input/pad_layout.h"

#include "engine/core/text.h"

namespace kiln {
namespace {

// In the order of padLayoutNames. Those with a hat on axis 9 are as Chromium numbers the axes on Windows and
// macOS, and fitPadLayout finds them elsewhere.
// clang-format off
constexpr std::array<std::string_view, padLayoutNames.size()> layoutTexts = {
    // face          shoulders triggers back start sticks    d-pad            left stick   right stick
    "b0 b1 b2 b3     b4 b5     b6 b7    b8 b9      b10 b11   b12 b13 b14 b15  -0 +0 -1 +1  -2 +2 -3 +3", // standard
    "b0 b1 b2 b3     b4 b5     t2 t5    b6 b7      b9 b10    -7 +7 -6 +6      -0 +0 -1 +1  -3 +3 -4 +4", // xbox
    "b14 b13 b15 b12 b10 b11   b8 b9    b0 b3      b1 b2     b4 b6 b7 b5      -0 +0 -1 +1  -2 +2 -3 +3", // ps3
    "b0 b1 b3 b2     b4 b5     b6 b7    b8 b9      b11 b12   b13 b14 b15 b16  -0 +0 -1 +1  -3 +3 -4 +4", // ps3-linux
    "b1 b2 b0 b3     b4 b5     b6 b7    b8 b9      b10 b11   -7 +7 -6 +6      -0 +0 -1 +1  -2 +2 -5 +5", // ps4
    "b1 b2 b0 b3     b4 b5     b6 b7    b8 b9      b10 b11   u9 d9 l9 r9      -0 +0 -1 +1  -2 +2 -5 +5", // ps4-hat
    "b0 b1 b3 b2     b4 b5     b6 b7    b8 b9      b11 b12   -7 +7 -6 +6      -0 +0 -1 +1  -3 +3 -4 +4", // ps4-linux
    "b1 b2 b0 b3     b4 b5     b6 b7    b8 b9      b10 b11   u4 d4 l4 r4      -0 +0 -1 +1  -2 +2 -3 +3", // ps5-mac
    "b0 b1 b2 b3     b4 b5     b6 b7    b8 b9      b10 b11   u9 d9 l9 r9      -0 +0 -1 +1  -3 +3 -4 +4", // switch
    "b0 b1 b3 b2     b5 b6     b7 b8    b9 b10     b12 b13   u9 d9 l9 r9      -0 +0 -1 +1  -2 +2 -3 +3", // switch-linux
    "b1 b0 b4 b3     b6 b7     b8 b9    b10 b11    b13 b14   u9 d9 l9 r9      -0 +0 -1 +1  -2 +2 -5 +5", // 8bitdo
    "b0 b1 b3 b4     b6 b7     b8 b9    b10 b11    b13 b14   u9 d9 l9 r9      -0 +0 -1 +1  -2 +2 -5 +5", // android
    "b0 b1 b3 b4     b6 b7     t5 t4    b10 b11    b13 b14   -7 +7 -6 +6      -0 +0 -1 +1  -2 +2 -3 +3", // xbox-bluetooth
    "b0 b1 b2 b3     b4 b5     t2 t5    b6 b7      b9 b10    b13 b14 b11 b12  -0 +0 -1 +1  -3 +3 -4 +4", // xbox-receiver
    "b0 b1 b3 b2     b4 b5     t4 t5    b8 b9      b10 b11   b12 b13 b14 b15  -0 +0 -1 +1  -2 +2 -3 +3", // xbox-firefox
    "b0 b1 b2 b3     b4 b5     t7 t6    b8 b9      b10 b11   b12 b13 b14 b15  -0 +0 -1 +1  -4 +4 -5 +5", // and by Bluetooth
    "b11 b12 b13 b14 b8 b9     t2 t5    b5 b4      b6 b7     b0 b1 b2 b3      -0 +0 -1 +1  -3 +3 -4 +4", // xbox-360-mac
    // Y and LB are one button here, and so are View and RB.
    "b1 b2 b3 b5     b5 b8     . .      . b16      b11 .     b12 b13 b14 b15  -0 +0 -1 +1  -2 +2 -3 +3", // xbox-one-mac
    "b0 b1 b2 b3     b4 b5     t5 t4    b6 b7      b9 b10    -7 +7 -6 +6      -0 +0 -1 +1  -2 +2 -3 +3", // stadia
    "b2 b1 b3 b0     b4 b5     b6 b7    b8 b9      b10 b11   u9 d9 l9 r9      -0 +0 -1 +1  -2 +2 -5 +5", // dragonrise
    "b2 b1 b3 b0     b6 b7     b4 b5    b8 b9      b10 b11   u9 d9 l9 r9      -0 +0 -1 +1  -5 +5 -2 +2", // twin
    "b2 b1 b3 b0     b4 b5     . .      b8 b9      . .       . . . .          -0 +0 -1 +1  . . . .",     // snes
    "b1 b0 b3 b2     b4 b5     . .      b6 b7      . .       . . . .          -0 +0 -1 +1  . . . .",     // buffalo
    "b0 b1 b2 b3     b4 b5     b6 b7    b8 b9      b10 b11   b12 b13 b14 b15  -0 +0 -1 +1  . . . .",     // plain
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

// Up is -1, and each eighth adds 2/7. Zero, which a hat may read at first, lies between two of them.
std::optional<int> hatDirection(float axis) {
    const float eighths = (axis + 1) * 3.5F;
    const float nearest = std::round(eighths);
    const bool points = nearest >= 0 && nearest <= 7 && std::abs(eighths - nearest) < 0.2F;
    return points ? std::optional(static_cast<int>(nearest)) : std::nullopt;
}

} // namespace kiln
