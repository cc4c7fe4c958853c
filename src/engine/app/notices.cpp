#include "engine/app/notices.h"

namespace kiln {
namespace {

constexpr std::size_t maxNotices = 3;
constexpr float noticeSeconds = 7;

} // namespace

void Notices::show(std::string_view key, std::string detail) {
    // The first problems are the ones that explain the rest.
    if (notices_.size() < maxNotices &&
        (key.empty() || std::ranges::count(notices_, key, &Notice::key) == 0)) {
        notices_.push_back({std::string(key), std::move(detail), noticeSeconds});
    }
}

void Notices::advance(float seconds) {
    std::erase_if(notices_, [seconds](Notice& notice) { return (notice.secondsLeft -= seconds) <= 0; });
}

void Notices::draw(Canvas& canvas, const Texts& texts) const {
    const Rect screen = canvas.screen();
    const float height = std::max(12.0F, screen.size.y * 0.024F);
    glm::vec2 pen = screen.corner + glm::vec2(0.7F, 1) * height;
    for (const Notice& notice : notices_) {
        pen.y += canvas.paragraph(pen, notice.key.empty() ? notice.detail : texts.get(notice.key),
                                  {.height = height,
                                   .color = faded(rgb(0xFFE9A8), saturate(notice.secondsLeft)),
                                   .align = Align::Left,
                                   .outline = rgb(0x000000),
                                   .maxWidth = screen.size.x - 2 * height});
    }
}

} // namespace kiln
