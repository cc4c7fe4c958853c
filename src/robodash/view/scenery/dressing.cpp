#include "robodash/view/scenery/dressing.h"

#include "engine/core/hash.h"

namespace robodash {
namespace {

constexpr float trimLength = 2;
// Decoration lets a little of the haze through, so that it is not taken for something solid.
constexpr glm::vec4 recededTint = kiln::faded(kiln::rgb(0xD8E4F4), 0.75F);

struct Edge {
    glm::vec2 from{};
    glm::vec2 to{};

    float length() const { return glm::distance(from, to); }
    glm::vec2 normal() const { return glm::vec2(to.y - from.y, from.x - to.x) / length(); }
    glm::vec2 at(float share) const { return glm::mix(from, to, share); }
    bool isTop() const { return normal().y > 0.7F; }
};

class Dresser {
public:
    Dresser(const Stage& stage, glm::ivec2 origin, const Art& art)
        : stage_(stage), section_(stage.section), origin_(origin), art_(art) {}

    Dressing dress() {
        section_.number == 1 ? addChute() : addHall({0, 0});
        addHall(section_.exit);
        for (const Mass& mass : section_.masses) {
            const bool isGallery = section_.fork && mass.columns.front().x == hall::gallery.left.x;
            isGallery ? addGallery() : addEdges(mass.outline());
        }
        for (const Span& girder : section_.girders) {
            addGirder(girder);
        }
        for (const glm::vec2 top : section_.struts) {
            addStrutToGround(top);
        }
        if (section_.shrine) {
            dressing_.behind.push_back({art_.guardians->frame("shrine"), *section_.shrine});
        }
        if (section_.lair) {
            addGateposts(section_.lair->floor);
        }
        for (const Span& bed : section_.spikes) {
            addRow(dressing_.over, "spikes", bed);
        }
        for (const Sign& sign : section_.signs) {
            dressing_.behind.push_back({art_.scenery("sign"), sign.position});
        }
        for (const Bridge& bridge : section_.bridges) {
            dressing_.behind.push_back({art_.scenery("post"), bridge.from - glm::vec2(0.25F, 0)});
            dressing_.behind.push_back({art_.scenery("post"), bridge.to + glm::vec2(0.25F, 0)});
        }
        for (const PropPlan& prop : section_.props) {
            if (prop.kind == PropKind::SeeSaw) {
                dressing_.behind.push_back({art_.scenery("fulcrum"), prop.base});
            }
        }
        return std::move(dressing_);
    }

private:
    /// Tiles that are `length` long, stretched to fit.
    void addRow(std::vector<kiln::Sprite>& sprites, std::string_view name, const Span& span,
                float length = 1) const {
        const int count = std::max(1, static_cast<int>(std::round(span.width / length)));
        const float share = 1 / static_cast<float>(count);
        for (int index = 0; index < count; ++index) {
            sprites.push_back({art_.scenery(name),
                               span.at((static_cast<float>(index) + 0.5F) * share),
                               {span.width * share / length, 1}});
        }
    }

    void addStrut(glm::vec2 top, float length) {
        for (int metre = 0; metre < static_cast<int>(std::ceil(length)); ++metre) {
            dressing_.behind.push_back({.frame = art_.scenery("strut"),
                                        .position = top - glm::vec2(0, metre),
                                        .color = recededTint});
        }
    }

    void addChute() {
        constexpr glm::vec2 mouth(0, 7);
        constexpr float hangers = 56;
        addStrut(mouth + glm::vec2(-0.8F, 3 + hangers), hangers);
        addStrut(mouth + glm::vec2(0.8F, 3 + hangers), hangers);
        dressing_.behind.push_back({art_.scenery("chute"), mouth});
    }

    void addHall(glm::vec2 origin) {
        const Span floor{origin + glm::vec2(hall::left + 3, 0), hall::right - hall::left - 6};
        addRow(dressing_.behind, "hall.wall", floor, 4);
        for (const float end : {0.0F, 1.0F}) {
            dressing_.behind.push_back({.frame = art_.scenery("hall.door"),
                                        .position = floor.at(end),
                                        .scale = {0.45F, 1},
                                        .color = kiln::rgb(0x9A94C8)});
        }
        for (const float across : {-11.0F, -6.0F, 5.2F, 12.2F, 19.2F}) {
            dressing_.behind.push_back({art_.scenery("hall.lamp"), origin + glm::vec2(across, hall::height)});
        }
        dressing_.behind.push_back({art_.scenery("hall.keeper"), origin + glm::vec2(hall::keeper, 0)});
        for (const float across : hall::stands) {
            dressing_.behind.push_back({art_.scenery("hall.stand"), origin + glm::vec2(across, 0)});
        }
    }

    void addGallery() {
        for (int metre = 0; metre < static_cast<int>(hall::gallery.width); ++metre) {
            dressing_.over.push_back({art_.markers->frame("exit.gallery"),
                                      hall::gallery.left + glm::vec2(static_cast<float>(metre) + 0.5F, 0)});
        }
    }

    void addStrutToGround(glm::vec2 top) {
        constexpr float longest = 22;
        const auto ground = stage_.world.castRay(top, top - glm::vec2(0, longest), layer::ground);
        addStrut(top, longest * (ground ? ground->impact.fraction : 1));
    }

    void addGateposts(const Span& floor) {
        constexpr float height = 30;
        for (const float across : {-0.9F, 0.1F, floor.width - 0.1F, floor.width + 0.9F}) {
            addStrut(floor.left + glm::vec2(across, height), height);
        }
    }

    void addGirder(const Span& girder) {
        for (const float inset : {0.5F, girder.width - 0.5F}) {
            addStrutToGround(girder.left + glm::vec2(inset, -0.3F));
        }
        addRow(dressing_.over, "girder", {girder.left + glm::vec2(0.2F, 0), girder.width - 0.4F});
        dressing_.over.push_back({art_.scenery("girder.end"), girder.at(1) - glm::vec2(0.2F, 0)});
        dressing_.over.push_back({art_.scenery("girder.end"), girder.left + glm::vec2(0.2F, 0), {-1, 1}});
    }

    void addEdges(const std::vector<glm::vec2>& corners) {
        const auto edgeAt = [&corners](std::size_t index) {
            return Edge{corners[index % corners.size()], corners[(index + 1) % corners.size()]};
        };
        for (const bool tops : {false, true}) {
            for (std::size_t index = 0; index < corners.size(); ++index) {
                if (const Edge edge = edgeAt(index); edge.isTop() == tops) {
                    addTrim(edge);
                    // By its place, so that the ground which two exits share is dressed alike behind both.
                    const glm::ivec2 place = origin_ + glm::ivec2(glm::floor(edge.at(0.5F)));
                    random_ = kiln::Random(kiln::Hasher().add(place.x, place.y, section_.number).value());
                    tops ? decorateTop(edge) : decorateUnderside(edge);
                }
            }
        }
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Edge before = edgeAt(index);
            const Edge after = edgeAt(index + 1);
            const bool right = before.normal().x > 0.9F && after.isTop();
            if (right || (before.isTop() && after.normal().x < -0.9F)) {
                dressing_.over.push_back({art_.scenery("edge.corner"), before.to, {right ? 1 : -1, 1}});
            }
        }
    }

    void addTrim(const Edge& edge) {
        const int count = std::max(1, static_cast<int>(std::round(edge.length() / trimLength)));
        const float share = 1 / static_cast<float>(count);
        for (int index = 0; index < count; ++index) {
            const glm::vec2 middle = edge.at((static_cast<float>(index) + 0.5F) * share);
            const glm::ivec2 place = origin_ + glm::ivec2(glm::floor(middle + 0.13F));
            kiln::Random variety(kiln::Hasher().add(place.x, place.y).value());
            const Name name =
                edge.isTop() ? Name("edge.top.", variety.below(4)) : Name("edge.side.", variety.below(3));
            dressing_.over.push_back({art_.scenery(name),
                                      middle,
                                      {edge.length() * share / trimLength, 1},
                                      angleOf(edge.from - edge.to)});
        }
    }

    bool isFree(glm::vec2 point, float room) const {
        const auto nearHall = [&](float middle) {
            return point.x > middle + hall::left - room && point.x < middle + hall::right + room;
        };
        return !(section_.number > 1 && nearHall(0)) && !nearHall(static_cast<float>(section_.exit.x)) &&
               !(section_.setPiece && std::abs(section_.setPiece->span.at(0.5F).x - point.x) <
                                          section_.setPiece->span.width / 2 + 3 * room) &&
               !section_.inSpikes(point, 4 * room) &&
               !(section_.shrine && std::abs(section_.shrine->x - point.x) < room + 1) &&
               std::ranges::none_of(
                   section_.traps,
                   [&](const Trap& trap) { return std::abs(trap.base.x - point.x) < room + trap.reach(); }) &&
               std::ranges::none_of(section_.signs, [&](const Sign& sign) {
                   return std::abs(sign.position.x - point.x) < room + 2;
               });
    }

    void decorateTop(const Edge& edge) {
        const glm::vec2 spot = edge.at(random_.between(0.35F, 0.65F));
        if (edge.from.y == edge.to.y && edge.length() > 5.5F && isFree(spot, 2) && random_.chance(0.6F) &&
            !section_.meetsGround({spot + glm::vec2(-2, 0.1F), {4, 5}})) {
            dressing_.behind.push_back({.frame = art_.scenery(Name("large.", random_.below(6))),
                                        .position = spot,
                                        .color = recededTint});
        }
        for (int count = static_cast<int>(edge.length() / 3.5F + random_.between(0, 1)); count > 0; --count) {
            const glm::vec2 point = edge.at(random_.between(0.15F, 0.85F));
            const kiln::Frame& frame = art_.scenery(Name("small.", random_.below(8)));
            if (isFree(point, 0.5F)) {
                dressing_.behind.push_back({frame,
                                            point,
                                            {random_.chance(0.5F) ? 1 : -1, 1},
                                            angleOf(edge.from - edge.to),
                                            recededTint});
            }
        }
    }

    void decorateUnderside(const Edge& edge) {
        if (edge.normal().y < -0.7F && isFree(edge.at(0.5F), 0) && random_.chance(0.55F)) {
            dressing_.behind.push_back(
                {art_.scenery(Name("hang.", random_.below(3))), edge.at(0.5F) + glm::vec2(0, 0.2F)});
        }
    }

    const Stage& stage_;
    const Section& section_;
    glm::ivec2 origin_;
    const Art& art_;
    kiln::Random random_;
    Dressing dressing_;
};

} // namespace

Dressing dress(const Stage& stage, glm::ivec2 origin, const Art& art) {
    return Dresser(stage, origin, art).dress();
}

} // namespace robodash
