#include "engine/settings/options.h"

#include "engine/ui/texts.h"

namespace kiln {
namespace {

constexpr int benchTicks = 600;

Result<glm::ivec2> parseSize(std::string_view text) {
    constexpr int smallest = 64;
    constexpr int largest = 8192;
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    const auto width = parseInteger(text.substr(0, cross), smallest, largest);
    const auto height = parseInteger(text.substr(std::min(cross + 1, text.size())), smallest, largest);
    if (!width || !height) {
        return Error{concat("'", text, "' is not a size such as 1280x720, with sides from ", smallest, " to ",
                            largest)};
    }
    return glm::ivec2(*width, *height);
}

} // namespace

void Options::addTo(Flags& flags) {
    flags.addSwitch("help", "Show this list", help);
    flags.addSwitch("version", "Show the version", version);
    flags.addInteger<std::uint32_t>("seed", "Skip the menus and play with this seed", 0, UINT32_MAX, seed);
    flags.add("size", "WxH", "Size of the picture in pixels",
              [this](std::string_view value) { return Flags::assign<glm::ivec2>(parseSize(value), size); });
    flags.addSwitch("fullscreen", "Fill the display", fullscreen);
    flags.add("quality", "low|medium|high", "Graphics quality (default: as last set, or automatic)",
              [this](std::string_view value) {
                  qualityGiven = true;
                  return Flags::assign<Quality>(parseChoice(value, qualityNames), quality);
              });
    flags.add("language", "en|de|es|fr", "The language of the text (default: as last set, or the system's)",
              [this](std::string_view value) { return Flags::assign<int>(parseLanguage(value), language); });
    flags.addInteger<int>("frame-limit", "At most this many frames a second", 10, 1000, frameLimit);
    flags.addSwitch("overlay", "Show frame time, draws and memory", overlay);
    flags.addText("data-dir", "DIR", "Where settings and records are kept", dataFolder);
    flags.addInteger<int>("ticks", "Play, stop after N ticks or at the end, and print the status", 0,
                          INT32_MAX, ticks);
    flags.addSwitch("headless", "No window, graphics or sound; as fast as possible", headless);
    flags.addText("screenshot", "FILE", "With --ticks: save the last frame as PNG; needs no display",
                  screenshot);
    flags.addSwitch("bench", "Time the standard heavy scene until --ticks; needs no display", bench);
}

Result<> Options::settle() {
    if (bench && !ticks) {
        ticks = benchTicks;
    }
    if (!screenshot.empty() && headless) {
        return Error{"--screenshot cannot be used with --headless, which draws nothing"};
    }
    if (!screenshot.empty() && !ticks) {
        return Error{"--screenshot needs --ticks, to say which frame to save"};
    }
    return {};
}

} // namespace kiln
