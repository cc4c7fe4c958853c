#include "lava/view/hud/theme.h"

#include "engine/core/name.h"
#include "engine/gfx/gpu_assets.h"

namespace lava {
namespace {

using kiln::faded;
using kiln::Rect;

constexpr glm::ivec2 iconGrid(4, 10);
constexpr int longestRow = 7;

constexpr kiln::PaintStyle paintStyle{
    .outline = ink::dark,
    .resting = {.face = kiln::rgb(0x6B3F7A), .lip = kiln::rgb(0x45254F), .text = ink::cream},
    .focused = {.face = ink::gold, .lip = kiln::rgb(0xE0621A), .text = ink::dark},
    .cornerRadius = 0.3F,
    .outlineWidth = 0.05F,
    .outlineRadius = 0.345F,
    .lipHeight = 0.1F,
    .overhang = 0.1F,
    .textHeight = 0.58F,
    .textWidth = 0.9F};

} // namespace

Theme::Theme(kiln::Media& media, kiln::AssetCache& assets)
    : Painter(media.canvas, media.texts, media.scratch, paintStyle), prompts_(media.prompts),
      input_(media.input),
      icons_(assets.get("assets/lava/images/icons.svg", kiln::textureKind(media.device))),
      logo_(assets.get("assets/lava/images/logo.svg", kiln::textureKind(media.device))) {}

std::pmr::string Theme::winners(const State& state, std::string_view alone, std::string_view together) const {
    const int first = state.winner / 2 * 2;
    return state.hasWon(first) && state.hasWon(first + 1) ? say(together, {name(first), name(first + 1)})
                                                          : say(alone, {name(state.winner)});
}

std::string_view Theme::sayJoined(std::initializer_list<std::string_view> parts) const {
    std::pmr::string key(scratch_.memory());
    for (const std::string_view part : parts) {
        key.append(key.empty() ? "" : ".").append(part);
    }
    return texts_.has(key) ? texts_.get(key) : *parts.begin();
}

std::pmr::string Theme::keyCap(std::string_view label) const {
    std::pmr::string cap(1, kiln::keyCapStart, scratch_.memory());
    cap.append(label).push_back(kiln::keyCapEnd);
    return cap;
}

std::pmr::string Theme::controls(kiln::DeviceId device, std::initializer_list<Act> acts) const {
    std::pmr::string caps(scratch_.memory());
    for (const Act act : acts) {
        caps += keyCap(prompts_.action(device, actFor(device, act)));
    }
    return caps;
}

std::pmr::string Theme::moveKeys(kiln::DeviceId device) const {
    return device == kiln::secondKeyboardDevice
               ? controls(device, {Act::Forward, Act::Back})
               : controls(device, {Act::Forward, Act::Left, Act::Back, Act::Right});
}

std::pmr::string Theme::confirm(kiln::DeviceId device) const {
    return !device.isKeyboard()  ? keyCap(prompts_.button(device, kiln::PadButton::South))
           : input_.usingTouch() ? say("prompt.tap", {})
                                 : keyCap(prompts_.key(kiln::Key::Space));
}

void Theme::icon(Icon icon, glm::vec2 center, float size, glm::vec4 color, float rotation) const {
    const auto cell = static_cast<int>(icon);
    const Rect region{glm::vec2(cell % iconGrid.x, cell / iconGrid.x) / glm::vec2(iconGrid),
                      1.0F / glm::vec2(iconGrid)};
    canvas_.image(*icons_, Rect::around(center, glm::vec2(size)), {color, region, rotation});
}

void Theme::badge(Icon icon, glm::vec2 center, float radius, glm::vec4 color) const {
    canvas_.box(Rect::around(center, glm::vec2(2 * radius)), {faded(ink::dark, 0.8F * color.a), radius});
    this->icon(icon, center, radius * 1.45F, color);
}

void Theme::logo(const Rect& rect) const {
    canvas_.image(*logo_, rect);
}

void Theme::panel(const Rect& rect, float unit) const {
    canvas_.box(rect, {faded(ink::dark, 0.88F), 3 * unit});
    canvas_.box(rect, {faded(ink::cream, 0.25F), 3 * unit, 0.35F * unit});
}

void Theme::caption(glm::vec2 anchor, std::string_view text, const kiln::TextStyle& style) const {
    const float width = std::min(canvas_.textWidth(text, style.height), style.maxWidth);
    const glm::vec2 center = anchor + glm::vec2(width * (1 - static_cast<float>(style.align)) / 2, 0);
    canvas_.box(Rect::around(center, {width + 0.6F * style.height, 1.65F * style.height}),
                {faded(ink::dark, 0.78F), 0.5F * style.height});
    canvas_.text(anchor, text, style);
}

Rect Theme::prompt(std::string_view text, float percentDown) const {
    const Rect screen = canvas_.screen();
    const Area safe = Area::safeArea(screen);
    const float width = std::min(165.0F, canvas_.textWidth(text, 3.8F));
    const glm::vec2 size = glm::vec2(width + 7, 7) * safe.unit;
    const float down = (safe.at(50, percentDown).y - size.y / 2) / (screen.size.y - size.y);
    const Rect rect = canvas_.layout().place(kiln::Name("prompt ", static_cast<int>(percentDown)), {&size, 1},
                                             {0.5F, down}, screen);
    canvas_.layout().reserve(rect, text);
    const kiln::Layout::Unrecorded reserved(canvas_.layout());
    panel(rect, safe.unit);
    canvas_.text(rect.center(), text,
                 {.height = 3.8F * safe.unit, .color = ink::cream, .maxWidth = 165 * safe.unit});
    return rect;
}

void Theme::wins(glm::vec2 start, float size, int wins, int needed, glm::vec4 color) const {
    const int crowns = needed > longestRow ? 1 : needed;
    for (int index = 0; index < crowns; ++index) {
        const glm::vec2 center = start + glm::vec2((static_cast<float>(index) + 0.5F) * size, 0);
        if (index < wins || needed > longestRow) {
            icon(Icon::Crown, center, size, color);
        } else {
            canvas_.box(Rect::around(center, glm::vec2(size * 0.34F)), {faded(ink::cream, 0.45F), size});
        }
    }
    if (needed > longestRow) {
        label(start + glm::vec2(size * 1.2F, 0),
              say("hud.wins", {std::to_string(wins), std::to_string(needed)}),
              {.height = size * 0.85F, .align = kiln::Align::Left});
    }
}

float Theme::winsWidth(float size, int needed) {
    return size * static_cast<float>(needed > longestRow ? 5 : needed);
}

void Theme::setting(kiln::Menu& menu, int item, const Rect& rect, std::string_view name,
                    std::string_view value) const {
    // As shares of the row's width.
    constexpr float valueMiddle = 0.72F;
    constexpr float arrowReach = 0.225F;
    menu.placeSetting(item, rect, rect.at(valueMiddle - arrowReach / 2, 0).x);
    const bool focused = menu.focus() == item;
    const float height = rect.size.y * 0.54F;
    if (focused) {
        canvas_.box(rect, {ink::gold, rect.size.y * 0.3F});
    }
    canvas_.text(rect.at(0.04F, 0.5F), name,
                 {height, focused ? ink::dark : ink::muted, kiln::Align::Left, {}, rect.size.x * 0.41F});
    canvas_.text(
        rect.at(valueMiddle, 0.5F), value,
        {.height = height, .color = focused ? ink::dark : ink::white, .maxWidth = rect.size.x * 0.37F});
    for (const float side : {-1.0F, 1.0F}) {
        icon(Icon::Arrow, rect.at(valueMiddle + side * arrowReach, 0.5F), height * 0.8F,
             focused ? ink::dark : ink::muted, side * kiln::pi / 2);
    }
}

void Theme::stepper(kiln::Menu& menu, int item, const Rect& rect, std::string_view value) const {
    menu.placeSetting(item, rect, rect.center().x);
    const bool focused = menu.focus() == item;
    const float height = rect.size.y * 0.54F;
    canvas_.box(rect, {focused ? ink::gold : faded(skin.row, 0.6F), rect.size.y * 0.3F});
    canvas_.text(rect.center(), value,
                 {.height = height,
                  .color = focused ? ink::dark : ink::white,
                  .maxWidth = rect.size.x - 2.6F * height});
    for (const float side : {-1.0F, 1.0F}) {
        icon(Icon::Arrow, rect.center() + glm::vec2(side * (rect.size.x / 2 - 0.7F * height), 0),
             height * 0.8F, focused ? ink::dark : ink::muted, side * kiln::pi / 2);
    }
}

} // namespace lava
