#include "lava/view/hud/feed.h"

namespace lava {

constexpr float secondsInFeed = 4.5F;

void Feed::react(const Event& event) {
    if (event.kind == Event::Kind::KnockedOut) {
        entries_.erase(entries_.begin(), entries_.begin() + (entries_.size() == longest ? 1 : 0));
        entries_.push_back({event});
        linesShown_ += 1;
    } else if (event.kind == Event::Kind::RoundBegan) {
        entries_.clear();
    }
}

void Feed::advance(float seconds) {
    for (Entry& entry : entries_) {
        entry.age += seconds;
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.age > secondsInFeed; });
}

void Feed::draw(const Theme& theme) const {
    kiln::Canvas& canvas = theme.canvas();
    const float unit = Area::safeArea(canvas.screen()).unit;
    const float height = 3.8F * unit;
    float middle = 4.5F * unit;
    for (const auto& [fall, age] : entries_) {
        const float attacker = fall.other == noSeat ? 0 : canvas.textWidth(theme.name(fall.other), height);
        const float width = attacker + canvas.textWidth(theme.name(fall.seat), height) + 10 * unit;
        const float shown = std::min(glm::smoothstep(0.0F, 0.2F, age),
                                     1 - glm::smoothstep(secondsInFeed - 0.3F, secondsInFeed, age));
        const float left = canvas.screen().size.x - (width + 1.8F * unit) * shown;
        canvas.box({{left, middle - 2.8F * unit}, {width, 5.6F * unit}},
                   {kiln::faded(ink::dark, 0.82F), 2.8F * unit});
        if (fall.other != noSeat) {
            canvas.text({left + 2.2F * unit, middle}, theme.name(fall.other),
                        {height, brightColorOf(fall.other), kiln::Align::Left});
        }
        theme.icon(Icon::Flame, {left + attacker + 4.8F * unit, middle}, 4.2F * unit, ink::lava);
        canvas.text({left + attacker + 7.4F * unit, middle}, theme.name(fall.seat),
                    {height, brightColorOf(fall.seat), kiln::Align::Left});
        middle += 6.4F * unit;
    }
}

} // namespace lava
