#include "engine/share/sharer.h"

#include "engine/share/link.h"
#include "engine/ui/area.h"

#include <chrono>

namespace kiln {
namespace {

/// Such as 20310517-140559, in UTC.
std::string formatTime(std::int64_t seconds) {
    constexpr int secondsPerDay = 86'400;
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(seconds / secondsPerDay))};
    const std::int64_t clock = seconds % secondsPerDay;
    return concat(static_cast<int>(date.year()) * 10'000 + static_cast<unsigned>(date.month()) * 100 +
                      static_cast<unsigned>(date.day()),
                  '-',
                  concat(1'000'000 + clock / 3600 * 10'000 + clock / 60 % 60 * 100 + clock % 60).substr(1));
}

} // namespace

Sharer::Sharer(const Dependencies& engine, std::string game)
    : engine_(engine), game_(std::move(game)),
      address_(findLinkAddress(game_, engine.host, engine.window, engine.log)),
      copies_(engine.window.copies()) {}

void Sharer::copy(Form form, std::string_view code, std::string_view servers) {
    copied_ = form;
    engine_.window.copyText(form == Form::Code ? std::string(code) : formatLink(address_, code, servers));
}

std::string_view Sharer::labelOf(Form form, std::string_view usual) const {
    return secondsLeft_ > 0 && form == copied_ ? "code.copied"
           : !usual.empty()                    ? usual
           : form == Form::Code                ? "code.copy"
                                               : "code.copy_link";
}

void Sharer::advance(float seconds) {
    constexpr float secondsShown = 2;
    const int copies = engine_.window.copies();
    secondsLeft_ = std::exchange(copies_, copies) != copies ? secondsShown : secondsLeft_ - seconds;
}

void Sharer::saveFile(std::string_view ending, std::string_view bytes) {
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    lastFileTime_ = std::max<std::int64_t>(now.time_since_epoch().count(), lastFileTime_ + 1);
    const Result<std::string> place =
        engine_.host.offerFile(concat(game_, '-', formatTime(lastFileTime_), ending), bytes);
    engine_.notices.forgetAnswers();
    if (place) {
        lastFile_ = *place;
        engine_.log.info("share", "saved ", *place);
        engine_.notices.show("share.saved", *place, Notices::Kind::Answer);
    } else {
        engine_.log.info("share", place.error().message);
        engine_.notices.show("share.not_saved", {}, Notices::Kind::Refusal);
    }
}

void Sharer::savePicture() {
    saveFile(".png", encodePng(takePicture({1280, 720})));
}

Image Sharer::takePicture(glm::ivec2 size) {
    engine_.device.endScene();
    engine_.canvas.flush();
    Image image = engine_.device.readScreen(Area::safeArea(engine_.canvas.screen()).rect, size);
    // The screen's own opacity is whatever blending has left there.
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
        image.rgba[alpha] = 255;
    }
    return image;
}

void Sharer::askForFile() {
    engine_.window.hasFilePicker() ? engine_.window.askForFile({})
                                   : engine_.notices.show("share.drop", {}, Notices::Kind::Answer);
}

} // namespace kiln
