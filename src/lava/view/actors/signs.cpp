#include "lava/view/actors/signs.h"

#include "engine/core/random.h"
#include "lava/view/meshes/lettering.h"

namespace lava {
namespace {

// As shares of a setting's width, from its middle.
constexpr float valueOffset = 0.215F;
constexpr float arrowOffset = 0.225F;
// Of its height.
constexpr float settingTextShare = 0.62F;
// In the board's units.
constexpr float slabDepth = 6;
constexpr float letterDepth = 0.7F;

/// A rectangle about the origin with its corners knocked off, no two alike.
kiln::Contour slabOutline(glm::vec2 size, kiln::Random& random) {
    kiln::Contour corners;
    for (const glm::vec2 way : {glm::vec2(1, 1), glm::vec2(-1, 1), glm::vec2(-1, -1), glm::vec2(1, -1)}) {
        const glm::vec2 corner = way * size / 2.0F;
        const glm::vec2 chip =
            way * size.y * glm::vec2{random.between(0.12F, 0.3F), random.between(0.15F, 0.3F)};
        const std::array ends = {corner - glm::vec2(0, chip.y), corner - glm::vec2(chip.x, 0)};
        corners.push_back(ends[way.x == way.y ? 0 : 1]);
        corners.push_back(ends[way.x == way.y ? 1 : 0]);
    }
    return corners;
}

// A face that stands on a larger, darker block, which outlines it against any background.
void carveSlab(SolidBuilder& builder, const kiln::Contour& outline, glm::vec2 size, int part) {
    constexpr float faceDepth = 1;
    kiln::Contour block = outline;
    for (glm::vec2& corner : block) {
        corner = corner * (1.0F + 1.3F / size) - glm::vec2(0, 0.25F);
    }
    extrude(builder, {&outline, 1}, {part, -faceDepth, 0, 1, 0.72F});
    extrude(builder, {&block, 1}, {part, -slabDepth, -faceDepth, 0.36F, 0.5F});
}

void inscribeSetting(std::vector<Letter>& letters, kiln::Font& font, glm::vec2 size, std::string_view name,
                     std::string_view value) {
    const float height = size.y * settingTextShare;
    inscribe(letters, font, {value, {size.x * valueOffset, 0}, 0.5F, height, size.x * 0.37F, letterDepth});
    inscribe(letters, font, {name, {size.x * -0.45F, 0}, 0, height, size.x * 0.39F, letterDepth, 0.86F});
}

void carveArrows(SolidBuilder& builder, glm::vec2 size, int part) {
    const float height = size.y * settingTextShare;
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec2 middle(size.x * (valueOffset + side * arrowOffset), 0);
        const float reach = side * height * 0.3F;
        const kiln::Contour arrow = {middle + glm::vec2(reach * 0.7F, 0),
                                     middle + glm::vec2(reach * -0.6F, reach),
                                     middle - glm::vec2(reach * 0.6F, reach)};
        extrude(builder, {&arrow, 1}, {part, 0, letterDepth, 0.86F, 0.3F});
    }
}

glm::vec3 onBoard(glm::vec2 point, float forward = 0) {
    return {point.x, -point.y, forward};
}

} // namespace

Signs::Signs(kiln::Device& device, kiln::AssetCache& assets, kiln::Asset<kiln::Font> font,
             const kiln::Transform& board)
    : device_(device), assets_(assets), font_(std::move(font)), board_(board) {}

void Signs::button(kiln::Menu& menu, int item, const kiln::Rect& rect, std::string_view text) {
    menu.placeButton(item, rect);
    write(menu, item, rect, text, std::nullopt);
}

void Signs::setting(kiln::Menu& menu, int item, const kiln::Rect& rect, std::string_view name,
                    std::string_view value) {
    menu.placeSetting(item, rect, rect.at(0.5F + valueOffset - arrowOffset / 2, 0).x);
    write(menu, item, rect, name, value);
}

void Signs::write(const kiln::Menu& menu, int item, const kiln::Rect& rect, std::string_view text,
                  std::optional<std::string_view> value) {
    focus_ = menu.focus();
    signs_.resize(menu.itemCount());
    // The page's last screen may have had an item that this one lacks.
    for (int other = 0; other < menu.itemCount(); ++other) {
        if (!menu.has(other) && signs_[other].present()) {
            signs_[other] = {};
            stale_ = true;
        }
    }
    if (Sign& sign = signs_[item]; sign.text != text || sign.value != value ||
                                   sign.rect.corner != rect.corner || sign.rect.size != rect.size) {
        sign = {rect, std::string(text), std::optional<std::string>(value), sign.raised};
        stale_ = true;
    }
}

void Signs::rebuild() {
    SolidBuilder builder(assets_);
    kiln::Random random;
    kiln::physics3d::World& bodies = bodies_.emplace(static_cast<int>(signs_.size()));
    for (int item = 0; item < std::ssize(signs_); ++item) {
        Sign& sign = signs_[item];
        if (!sign.present()) {
            continue;
        }
        const int part = 2 * item;
        const glm::vec2 size = sign.rect.size;
        const kiln::Contour slab = slabOutline(size, random);
        carveSlab(builder, slab, size, part);
        sign.letters.clear();
        if (sign.value) {
            carveArrows(builder, size, part + 1);
            inscribeSetting(sign.letters, *font_, size, sign.text, *sign.value);
        } else {
            inscribe(sign.letters, *font_,
                     {sign.text, {}, 0.5F, size.y * 0.66F, size.x * 0.88F, letterDepth});
        }

        kiln::physics3d::TriangleMesh face;
        for (const auto& triangle : kiln::triangulate({&slab, 1})) {
            for (const glm::vec2 corner : triangle) {
                face.corners.emplace_back(corner, 0);
            }
        }
        bodies.place(bodies.add({face, kiln::physics3d::BodyKind::Kinematic}), {onBoard(sign.rect.center())});
    }
    mesh_ = builder.build(device_);
}

std::optional<glm::vec2> Signs::pick(const kiln::Camera& camera, glm::vec2 pixel) const {
    constexpr float reach = 60;
    const auto toBoard = [this](glm::vec3 point) {
        return glm::conjugate(board_.rotation) * (point - board_.position) / board_.scale;
    };
    const auto hit = bodies_
                         ? bodies_->castRay(toBoard(camera.position),
                                            toBoard(camera.position + camera.directionAt(pixel) * reach), 1)
                         : std::nullopt;
    return hit ? std::optional(glm::vec2(hit->point.x, -hit->point.y)) : std::nullopt;
}

void Signs::reserve(kiln::Layout& layout, const kiln::Camera& camera) const {
    for (const Sign& sign : signs_) {
        const auto pixelOf = [&](float across, float down) {
            return camera.toScreen(board_.apply(onBoard(sign.rect.at(across, down)))).value_or(glm::vec2(0));
        };
        const glm::vec2 corner(pixelOf(0, 0.5F).x, pixelOf(0.5F, 0).y);
        if (sign.present()) {
            layout.reserve({corner, glm::vec2(pixelOf(1, 0.5F).x, pixelOf(0.5F, 1).y) - corner}, sign.text);
        }
    }
}

void Signs::advance(float seconds, bool wanted) {
    if (std::exchange(stale_, false)) {
        rebuild();
    }
    seconds_ = std::fmod(seconds_ + seconds, 10 * kiln::tau);
    grown_ = kiln::saturate(grown_ + seconds * (wanted ? 4.0F : -2.0F));
    poses_.clear();
    for (int item = 0; item < std::ssize(signs_); ++item) {
        Sign& sign = signs_[item];
        sign.raised = glm::mix(item == focus_ ? 1.0F : 0.0F, sign.raised, std::exp(-22 * seconds));
        const float sway = std::sin(seconds_ * 1.3F + static_cast<float>(item) * 0.9F);
        const kiln::Transform transform =
            board_.place({onBoard(sign.rect.center(), 2 * sign.raised + 0.5F * sway),
                          kiln::facing(0.02F * sway, 0, 0.006F * sway),
                          glm::vec3(glm::smoothstep(0.0F, 1.0F, grown_) * (1 + 0.03F * sign.raised))});
        // They shine partly by themselves, so that they read at any hour.
        poses_.push_back({.transform = transform,
                          .tint = glm::mix(kiln::rgb(0x4A2A5A), kiln::rgb(0xF0AE1C), sign.raised),
                          .glow = 0.4F});
        poses_.push_back({.transform = transform,
                          .tint = glm::mix(kiln::rgb(0xF6EAD8), kiln::rgb(0x200C26), sign.raised),
                          .glow = 0.4F});
    }
}

void Signs::addTo(Scenery& scenery) const {
    if (!mesh_ || grown_ == 0) {
        return;
    }
    scenery.figures.push_back({&*mesh_, poses_});
    for (std::size_t item = 0; item < std::min(signs_.size(), poses_.size() / 2); ++item) {
        const Sign& sign = signs_[item];
        const Pose& writing = poses_[2 * item + 1];
        // Dark sides would only thicken the dark letters of the sign that has the focus.
        const glm::vec4 tint(writing.tint, glm::mix(0.6F, 0.08F, sign.raised));
        for (const Letter& letter : sign.letters) {
            scenery.letters.push_back(placeLetter(letter, writing.transform, tint));
        }
    }
}

} // namespace lava
