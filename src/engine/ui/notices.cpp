#include "engine/ui/notices.h"

#include "engine/ui/placard.h"

namespace kiln {
namespace {

constexpr std::size_t maxNotices = 3;
constexpr std::size_t longestArgument = 200;
constexpr float secondsPerNotice = 6;
constexpr float lettersPerSecond = 20;

/// Its first line, cut short between two characters if it would fill the screen.
std::string shortened(std::string_view text) {
    const std::string_view line = takeLine(text);
    std::string_view rest = line;
    while (!rest.empty() && line.size() - rest.size() < longestArgument) {
        takeCodePoint(rest);
    }
    return concat(line.substr(0, line.size() - rest.size()), rest.empty() ? "" : "...");
}

} // namespace

void Notices::show(std::string_view key, std::string_view argument, Kind kind) {
    Notice notice{kind, std::string(key), shortened(argument)};
    // Within a kind, the first problems are the ones that explain the rest.
    const auto place = std::ranges::upper_bound(notices_, kind, {}, &Notice::kind);
    const auto same = [&](const Notice& shown) {
        return shown.key == key && shown.argument == notice.argument;
    };
    if (place - notices_.begin() == maxNotices || std::ranges::any_of(notices_, same)) {
        return;
    }
    notices_.insert(place, std::move(notice));
    notices_.resize(std::min(notices_.size(), maxNotices));
    secondsLeft_ = 0;
    for (const Notice& shown : notices_) {
        secondsLeft_ += secondsPerNotice + static_cast<float>(shown.argument.size()) / lettersPerSecond;
    }
}

void Notices::showLogged(LogLevel level, std::string_view category, std::string_view message) {
    const Kind kind = level == LogLevel::Error ? Kind::Error : Kind::Warning;
    if (category == "damage") {
        show("notice.set_aside");
    } else if (category == "audio") {
        show("notice.no_sound");
    } else if (category == "gfx") {
        show("notice.graphics", {}, kind);
    } else if (category == "assets") {
        // Only someone who has edited the file sees this, and they need the line and the cause.
        show("notice.asset", message, kind);
    }
}

void Notices::forgetAnswers() {
    std::erase_if(notices_, [](const Notice& notice) {
        return notice.kind == Kind::Refusal || notice.kind == Kind::Answer;
    });
}

void Notices::advance(float seconds) {
    secondsLeft_ -= seconds;
    if (secondsLeft_ <= 0) {
        notices_.clear();
    }
}

void Notices::draw(Canvas& canvas, const Texts& texts, FrameArena& scratch) const {
    if (notices_.empty()) {
        return;
    }
    std::pmr::vector<std::pmr::string> sentences(scratch.memory());
    sentences.reserve(maxNotices);
    std::pmr::vector<Placard::Line> lines(scratch.memory());
    for (const Notice& notice : notices_) {
        sentences.push_back(texts.format(scratch.memory(), notice.key, {notice.argument}));
        lines.push_back({sentences.back(), rgb(notice.kind <= Kind::Error ? 0xFFB09C : 0xFFF3DA)});
    }
    drawPlacard(canvas, {.name = "notices",
                         .lines = lines,
                         .home = {0.5F, 0},
                         .textHeight = 14,
                         .opacity = saturate(3 * secondsLeft_)});
}

std::string Notices::describe(const Texts& texts) const {
    std::string all;
    for (const Notice& notice : notices_) {
        all.append(all.empty() ? "" : " | ")
            .append(texts.format(std::pmr::new_delete_resource(), notice.key, {notice.argument}));
    }
    return all;
}

} // namespace kiln
