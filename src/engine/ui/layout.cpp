#include "engine/ui/layout.h"

#include "engine/core/text.h"

namespace kiln {
namespace {

constexpr int spotsAcross = 12;
constexpr int spotsDown = 32;
// After this long, what was pushed aside looks for a better place.
constexpr int framesBetweenMoves = 90;

float sharedArea(const Rect& one, const Rect& other) {
    const glm::vec2 size = glm::min(one.at(1, 1), other.at(1, 1)) - glm::max(one.corner, other.corner);
    return std::max(size.x, 0.0F) * std::max(size.y, 0.0F);
}

} // namespace

Layout::Layout() {
    boxes_.reserve(1024);
    names_.reserve(16'384);
    hotspots_.reserve(16);
    tenants_.reserve(16);
}

void Layout::clear() {
    boxes_.clear();
    names_.clear();
    hotspots_.clear();
}

void Layout::reserve(const Rect& rect, std::string_view name, bool isText) {
    if (unrecorded_ == 0) {
        const std::size_t start = names_.size();
        names_ += name.substr(0, names_.capacity() - start);
        add({rect, true, std::string_view(names_).substr(start), isText});
    }
}

void Layout::occupy(const Rect& rect, bool isPanel) {
    if (unrecorded_ == 0) {
        add({.rect = rect, .isPanel = isPanel});
    }
}

void Layout::add(const Box& box) {
    if (boxes_.size() < boxes_.capacity()) {
        boxes_.push_back(box);
    }
}

void Layout::addHotspot(const Hotspot& hotspot) {
    if (hotspots_.size() < hotspots_.capacity()) {
        hotspots_.push_back(hotspot);
    }
}

float Layout::hiddenBy(const Rect& rect, bool reserved) const {
    float area = 0;
    for (const Box& box : boxes_) {
        area += box.reserved == reserved ? sharedArea(rect, box.rect) : 0;
    }
    return area;
}

Rect Layout::place(std::string_view name, std::span<const glm::vec2> sizes, glm::vec2 home,
                   const Rect& screen) {
    const auto rectAt = [&](const Spot& spot) {
        return Rect{screen.corner + (screen.size - sizes[spot.size]) * spot.share, sizes[spot.size]};
    };
    // Hiding text is worse than hiding a picture, which is worse than being far from home.
    const auto costOf = [&](const Spot& spot) {
        const Rect rect = rectAt(spot);
        const float steps = glm::distance(spot.share, home) + 0.1F * static_cast<float>(spot.size);
        return std::pair(hiddenBy(rect, true),
                         hiddenBy(rect, false) / (rect.size.x * rect.size.y) + steps / 2);
    };
    const auto known = std::ranges::find(tenants_, name, &Tenant::name);
    Tenant& tenant = known != tenants_.end() ? *known : tenants_.emplace_back(Tenant{std::string(name)});
    if (--tenant.framesToStay < 0 || tenant.spot.size >= sizes.size() ||
        hiddenBy(rectAt(tenant.spot), true) > 0) {
        tenant.framesToStay = framesBetweenMoves;
        tenant.spot = {0, home};
        auto least = costOf(tenant.spot);
        for (std::size_t size = 0; size < sizes.size(); ++size) {
            for (int down = 0; down <= spotsDown; ++down) {
                for (int across = 0; across <= spotsAcross; ++across) {
                    const Spot spot{size, glm::vec2(across, down) / glm::vec2(spotsAcross, spotsDown)};
                    if (const auto cost = costOf(spot); cost < least) {
                        least = cost;
                        tenant.spot = spot;
                    }
                }
            }
        }
    }
    return rectAt(tenant.spot);
}

std::string Layout::findOverlap() const {
    for (auto box = boxes_.begin(); box != boxes_.end(); ++box) {
        const Rect* panel = nullptr;
        for (auto under = boxes_.begin(); under != box && box->reserved; ++under) {
            if (under->reserved && sharedArea(box->rect, under->rect) > 0) {
                return concat(box->name, " | ", under->name);
            }
            panel = under->isPanel && under->rect.contains(box->rect.center()) ? &under->rect : panel;
        }
        if (box->isText && panel != nullptr &&
            (box->rect.corner.x < panel->corner.x || box->rect.at(1, 0).x > panel->at(1, 0).x)) {
            return concat(box->name, " | the edge of its panel");
        }
    }
    return "";
}

std::string Layout::describe() const {
    std::string all;
    for (const Box& box : boxes_) {
        if (box.reserved) {
            all.append(all.empty() ? "" : " | ").append(box.name);
        }
    }
    std::ranges::replace(all, keyCapStart, '[');
    std::ranges::replace(all, keyCapEnd, ']');
    return all;
}

} // namespace kiln
