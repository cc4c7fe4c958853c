#include "robodash/view/hud/theme.h"

#include "engine/gfx/gpu_assets.h"
#include "engine/ui/touch_overlay.h"

namespace robodash {

using kiln::Rect;

// Between two keys, as a share of their height.
constexpr float capGap = 0.18F;

constexpr kiln::PaintStyle paintStyle{
    .outline = ink::dark,
    .resting = {.face = ink::slate, .lip = kiln::rgb(0x362C4A), .text = ink::cream},
    .focused = {.face = ink::hero, .lip = kiln::rgb(0x2A9C9A), .text = ink::dark},
    .cornerRadius = 0.18F,
    .outlineWidth = 0.06F,
    .outlineRadius = 0.234F,
    .lipHeight = 0.1F,
    .textHeight = 0.56F,
    .textWidth = 0.88F};

Theme::Theme(kiln::Media& media, kiln::AssetCache& assets, const Art& art, const Controller& controller)
    : Painter(media.canvas, media.texts, media.scratch, paintStyle), art_(art), controller_(controller),
      prompts_(media.prompts), preferences_(media.preferences),
      logo_(assets.get("assets/robodash/images/logo.svg", kiln::textureKind(media.device))) {}

std::pmr::string Theme::nameOf(const Part& part) const {
    return say("part.name", {say(Name("epithet.", static_cast<int>(part.rarity), ".", part.epithet)),
                             say(Name("part.", robodash::nameOf(part.base))), std::to_string(part.model)});
}

void Theme::picture(const kiln::Frame& frame, glm::vec2 center, float scale, glm::vec4 color,
                    float rotation) const {
    canvas_.image(*frame.image, Rect::around(center, frame.size * scale), {color, frame.region, rotation});
}

void Theme::icon(std::string_view name, glm::vec2 center, float size, glm::vec4 color, float rotation) const {
    const kiln::Frame& frame = (art_.workshop->has(name) ? art_.workshop
                                : art_.robots->has(name) ? art_.robots
                                                         : art_.guardians)
                                   ->frame(name);
    picture(frame, center, size / std::max(frame.size.x, frame.size.y), color, rotation);
}

void Theme::part(Base base, glm::vec2 center, float size) const {
    // The parts' outlines are as dark as a panel.
    canvas_.box(Rect::around(center, glm::vec2(size * 1.05F)), {ink::slate, size * 0.525F});
    layOutPart(*art_.robots, base, [&](const kiln::Frame& frame, glm::vec2 offset, glm::vec4 color) {
        picture(frame, center + offset * size, size, color);
    });
}

void Theme::medal(Medal medal, glm::vec2 center, float size, bool won) const {
    icon(Name("medal.", medalNames[static_cast<int>(medal)]), center, size,
         won ? ink::white : kiln::faded(ink::muted, 0.4F));
}

void Theme::sprites(std::span<const kiln::Sprite> sprites, glm::vec2 origin, float pixelsPerMetre,
                    glm::vec4 shade) const {
    for (const kiln::Sprite& sprite : sprites) {
        const glm::vec2 size = sprite.frame.size * sprite.scale;
        const glm::vec2 middle =
            sprite.position + rotated((0.5F - sprite.frame.pivot) * size, sprite.rotation);
        canvas_.image(
            *sprite.frame.image,
            Rect::around(origin + middle * glm::vec2(1, -1) * pixelsPerMetre, size * pixelsPerMetre),
            {sprite.color * shade, sprite.frame.region, -sprite.rotation});
    }
}

float Theme::capWidth(std::string_view cap, float height) const {
    return cap.starts_with("icon.")
               ? height
               : std::max(height, canvas_.textWidth(cap, height * 0.66F) + height * 0.5F);
}

std::string_view Theme::menuCap(std::string_view action) const {
    using enum kiln::PadButton;
    const kiln::DeviceId device = controller_.deviceId();
    if (device.isKeyboard()) {
        return prompts_.key(action == "next" ? kiln::Key::Space : kiln::Key::Escape);
    }
    return prompts_.button(device, action == "next" ? South : action == "skip" ? Start : East);
}

// The first key, and the first spare unless that is a way of moving.
std::pmr::vector<std::string_view> Theme::keyCaps(const kiln::Action& action) const {
    using kiln::Key;
    const std::size_t most = action.name == "jump" || action.name == "down" ? 1 : 2;
    std::pmr::vector<std::string_view> caps(scratch_.memory());
    for (const Key key : std::span(action.keys).first(std::min(action.keys.size(), most))) {
        caps.push_back(key == Key::MouseLeft    ? "icon.mouse_left"
                       : key == Key::MouseRight ? "icon.mouse_right"
                                                : prompts_.key(key));
    }
    if (controller_.device() == Controller::Device::Mouse) {
        std::ranges::reverse(caps);
    }
    return caps;
}

// One that names a frame is drawn as that picture.
std::pmr::vector<std::string_view> Theme::capsOf(std::string_view action, bool firstOnly) const {
    const kiln::DeviceId device = controller_.deviceId();
    const auto bound = preferences_.bindings().actions();
    const auto own = std::ranges::find(bound, action, &kiln::Action::name);
    const bool byKeys = device.isKeyboard() && !byTouch();
    std::pmr::vector<std::string_view> caps(scratch_.memory());
    if (action == "move") {
        byKeys ? caps.assign({prompts_.action(device, Act::Left), prompts_.action(device, Act::Right)})
               : caps.assign({"icon.stick"});
    } else if (action == "down" && !byKeys) {
        caps = {say("key.down")};
    } else if (own == bound.end()) {
        if (!byTouch()) {
            caps = {menuCap(action)};
        }
    } else if (byTouch()) {
        caps = {say(Name("touch.", action))};
    } else if (byKeys) {
        caps = keyCaps(*own);
    } else {
        for (const kiln::PadButton button : own->buttons) {
            caps.push_back(prompts_.button(device, button));
        }
    }
    caps.resize(std::min(caps.size(), firstOnly ? 1 : caps.size()));
    return caps;
}

float Theme::promptWidth(std::string_view action, float height, bool firstOnly) const {
    float width = -capGap * height;
    for (const std::string_view cap : capsOf(action, firstOnly)) {
        width += capWidth(cap, height) + capGap * height;
    }
    return width;
}

void Theme::drawCap(std::string_view cap, const Rect& face) const {
    const float height = face.size.y;
    if (cap.starts_with("icon.")) {
        return icon(cap, face.center(), height * 1.25F);
    }
    const float radius =
        height * (controller_.device() == Controller::Device::Pad || byTouch() ? 0.5F : 0.2F);
    canvas_.box(Rect{face.corner, face.size + glm::vec2(0, height * 0.06F)}.grown(height * 0.07F),
                {ink::dark, radius * 1.2F});
    canvas_.box(face, {ink::white, radius});
    canvas_.layout().reserve(face, cap);
    const kiln::Layout::Unrecorded reserved(canvas_.layout());
    canvas_.text(face.center(), cap,
                 {.height = height * 0.66F, .color = ink::dark, .maxWidth = face.size.x - height * 0.2F});
}

void Theme::prompt(std::string_view action, glm::vec2 center, float height, bool firstOnly,
                   float maxWidth) const {
    if (maxWidth > 0) {
        height = std::min(height, maxWidth / promptWidth(action, 1, firstOnly));
    }
    const Rect row = Rect::around(center, {promptWidth(action, height, firstOnly), height});
    glm::vec2 corner = row.corner;
    for (const std::string_view cap : capsOf(action, firstOnly)) {
        const Rect face{corner, {capWidth(cap, height), height}};
        drawCap(cap, face);
        corner.x += face.size.x + capGap * height;
    }
    makeTappable(action, row.grown(height / 3));
}

int Theme::indexOfAction(std::string_view action) const {
    const auto bound = preferences_.bindings().actions();
    return static_cast<int>(std::ranges::find(bound, action, &kiln::Action::name) - bound.begin());
}

void Theme::makeTappable(std::string_view action, const Rect& rect) const {
    if (const int index = indexOfAction(action);
        byTouch() && index < std::ssize(preferences_.bindings().actions())) {
        canvas_.layout().addHotspot({rect, index});
    }
}

void Theme::legend(std::string_view action, const Rect& rect, float height) const {
    if (byTouch() && action == "down") {
        icon("icon.stick", rect.center() - glm::vec2(height * 0.6F, 0), height * 1.25F);
        return icon("icon.arrow", rect.center() + glm::vec2(height * 0.7F, 0), height * 0.8F, ink::white,
                    kiln::pi);
    }
    if (byTouch() && action != "move") {
        return kiln::drawTouchMap(canvas_, preferences_.bindings().actions(), indexOfAction(action), rect);
    }
    if (promptWidth(action, height) <= rect.size.x) {
        return prompt(action, rect.center(), height);
    }
    const std::pmr::vector<std::string_view> caps = capsOf(action, false);
    const float step = rect.size.y / static_cast<float>(caps.size());
    const float fitted = std::min(height, step * 0.8F);
    glm::vec2 center = rect.at(0.5F, 0) + glm::vec2(0, step / 2);
    for (const std::string_view cap : caps) {
        drawCap(cap, Rect::around(center, {std::min(capWidth(cap, fitted), rect.size.x), fitted}));
        center.y += step;
    }
}

void Theme::panel(const Rect& rect, float unit, glm::vec4 edge) const {
    canvas_.box(rect, {kiln::faded(ink::dark, 0.92F), 2 * unit});
    canvas_.box(rect, {edge, 2 * unit, 0.4F * unit});
}

} // namespace robodash
