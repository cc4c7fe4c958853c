#include "engine/text/contours.h"

namespace kiln {
namespace {

struct Edge {
    glm::vec2 low{};
    glm::vec2 high{};

    glm::vec2 at(float y) const { return {glm::mix(low.x, high.x, progress(y, low.y, high.y)), y}; }
};

/// The part of a shape between two edges, from a level on.
struct Strip {
    const Edge* left = nullptr;
    const Edge* right = nullptr;
    float start = 0;
};

/// Those that the band between two neighbouring levels is cut into.
std::vector<Strip> stripsBetween(std::span<const Edge> edges, float start, float end) {
    const float middle = (start + end) / 2;
    std::vector<const Edge*> crossing;
    for (const Edge& edge : edges) {
        if (edge.low.y <= start && edge.high.y >= end) {
            crossing.push_back(&edge);
        }
    }
    std::ranges::sort(crossing, {}, [middle](const Edge* edge) { return edge->at(middle).x; });
    std::vector<Strip> strips;
    for (std::size_t index = 0; index + 1 < crossing.size(); index += 2) {
        strips.push_back({crossing[index], crossing[index + 1], start});
    }
    return strips;
}

} // namespace

// A sweep from corner to corner. A strip goes on for as long as both its edges do, and is then a trapezium.
std::vector<std::array<glm::vec2, 3>> triangulate(std::span<const Contour> contours) {
    std::vector<Edge> edges;
    std::vector<float> levels;
    for (const Contour& contour : contours) {
        for (std::size_t index = 0; index < contour.size(); ++index) {
            const auto [low, high] =
                std::ranges::minmax(contour[index], contour[(index + 1) % contour.size()], {},
                                    [](glm::vec2 corner) { return corner.y; });
            edges.push_back({low, high});
            levels.push_back(contour[index].y);
        }
    }
    std::ranges::sort(levels);
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());

    std::vector<std::array<glm::vec2, 3>> triangles;
    std::vector<Strip> open;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const float y = levels[level];
        std::vector<Strip> next =
            level + 1 < levels.size() ? stripsBetween(edges, y, levels[level + 1]) : std::vector<Strip>();
        for (const Strip& strip : open) {
            const auto same = std::ranges::find_if(next, [&strip](const Strip& other) {
                return other.left == strip.left && other.right == strip.right;
            });
            if (same != next.end()) {
                same->start = strip.start;
                continue;
            }
            if (strip.right->at(strip.start).x > strip.left->at(strip.start).x) {
                triangles.push_back(
                    {strip.left->at(strip.start), strip.right->at(strip.start), strip.right->at(y)});
            }
            if (strip.right->at(y).x > strip.left->at(y).x) {
                triangles.push_back({strip.left->at(strip.start), strip.right->at(y), strip.left->at(y)});
            }
        }
        open = std::move(next);
    }
    return triangles;
}

} // namespace kiln
