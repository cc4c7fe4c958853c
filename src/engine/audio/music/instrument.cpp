#include "engine/audio/music/instrument.h"

#include "engine/core/fields.h"

#include <array>

namespace kiln {

Result<Instrument> parseInstrument(std::string_view text) {
    constexpr std::array<std::string_view, 5> shapes = {"fm", "pulse", "saw", "triangle", "white"};
    constexpr Fields::Range share{0, 1};
    constexpr Fields::Range seconds{0.001F, 4};
    const Instrument usual;
    Fields fields(text);
    const Instrument instrument{.shape = static_cast<Instrument::Shape>(fields.choice("wave", shapes)),
                                .ratio = fields.number("ratio", {0.25F, 16}, usual.ratio),
                                .index = fields.pair("index", {0, 12}, usual.index),
                                .duty = fields.number("duty", {0.05F, 0.95F}, usual.duty),
                                .noise = fields.number("noise", {0, 4}, usual.noise),
                                .lowPass = fields.pair("lowpass", {40, 14'000}, usual.lowPass),
                                .highPass = fields.number("highpass", {0, 14'000}, usual.highPass),
                                .settle = fields.number("settle", seconds, usual.settle),
                                .attack = fields.number("attack", seconds, usual.attack),
                                .decay = fields.number("decay", seconds, usual.decay),
                                .sustain = fields.number("sustain", share, usual.sustain),
                                .release = fields.number("release", seconds, usual.release),
                                .hold = fields.number("hold", {0.1F, 1}, usual.hold),
                                .transpose = fields.integer("transpose", -48, 48, usual.transpose),
                                .drop = fields.pair("drop", {0, 48}, usual.drop),
                                .vibrato = fields.pair("vibrato", {0, 20}, usual.vibrato),
                                .detune = fields.number("detune", {0, 50}, usual.detune),
                                .gain = fields.number("gain", share, usual.gain),
                                .pan = fields.number("pan", {-1, 1}, usual.pan),
                                .echo = fields.number("echo", share, usual.echo)};
    if (const Result<> read = fields.finish(); !read) {
        return read.error();
    }
    return instrument;
}

} // namespace kiln
