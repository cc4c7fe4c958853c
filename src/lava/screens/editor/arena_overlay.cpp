#include "lava/screens/editor/arena_overlay.h"

namespace lava {
namespace {

constexpr glm::vec4 flawColor = kiln::rgb(0xFF5C7A);
constexpr glm::vec4 selectionColor = kiln::rgb(0x58ECFF);

glm::vec4 colorOfThing(const Editor& editor, int thing) {
    return editor.survey().flawOf(thing) != nullptr ? flawColor
           : thing == editor.selection()            ? selectionColor
                                                    : ink::cream;
}

// On a dark line, since any one colour would be lost on the lava or on snow.
void drawEdge(const Theme& theme, const kiln::Camera& camera, glm::vec3 from, glm::vec3 to, glm::vec4 color) {
    const float unit = theme.safeArea().unit;
    if (const auto start = camera.toScreen(from), end = camera.toScreen(to); start && end) {
        theme.canvas().line(*start, *end, 0.9F * unit, kiln::faded(ink::dark, 0.6F * color.a));
        theme.canvas().line(*start, *end, 0.45F * unit, color);
    }
}

void drawOutline(const Theme& theme, const kiln::Camera& camera, const Piece& piece, glm::vec4 color) {
    glm::vec2 from = piece.outline.back();
    for (const glm::vec2 to : piece.outline) {
        drawEdge(theme, camera, raised(from, piece.heightAt(from)), raised(to, piece.heightAt(to)), color);
        from = to;
    }
}

void drawHandle(const Theme& theme, const Editor& editor, const kiln::Camera& camera, const Handle& handle) {
    const Thing& thing = editor.blueprint().things[handle.grip.thing];
    const bool flawed = editor.survey().flawOf(handle.grip.thing) != nullptr;
    const bool selected = editor.selection() == handle.grip.thing;
    const glm::vec4 color = colorOfThing(editor, handle.grip.thing);
    const float radius = std::max({thing[Property::Radius], thing[Property::Reach], thing[Property::Outer]});
    if (radius > 0 && (selected || flawed)) {
        drawCircle(theme, camera, handle.point, radius, color);
    }
    if (handle.grip.part == Grip::Part::End && flawed) {
        drawEdge(theme, camera, handle.point,
                 raised(editor.spotOf({handle.grip.thing, handle.grip.copy}), thing.start().y), color);
    }
    // A prop shows where it is by itself.
    const std::optional<glm::vec2> shown = camera.toScreen(handle.point);
    if (shown && (selected || flawed || thing.kind() != ThingKind::Prop)) {
        theme.badge(flawed && handle.grip.part == Grip::Part::Whole ? Icon::Warning : iconOf(thing.kind()),
                    *shown, (selected || flawed ? 2.6F : 1.9F) * theme.safeArea().unit, color);
    }
}

} // namespace

Icon iconOf(ThingKind kind) {
    constexpr std::array<Icon, thingNames.size()> icons = {
        Icon::Circle, Icon::Square, Icon::Target, Icon::Diamond, Icon::Triangle,
        Icon::Wings,  Icon::Replay, Icon::Slam,   Icon::Star,    Icon::Flag};
    return icons[static_cast<int>(kind)];
}

void drawCircle(const Theme& theme, const kiln::Camera& camera, glm::vec3 center, float radius,
                glm::vec4 color) {
    constexpr int steps = 32;
    const auto at = [&](int step) {
        return center + raised(headingOf(kiln::tau * static_cast<float>(step) / steps) * radius, 0);
    };
    for (int step = 0; step < steps; ++step) {
        drawEdge(theme, camera, at(step), at(step + 1), color);
    }
}

void drawArenaOverlay(const Theme& theme, const Editor& editor, const kiln::Camera& camera) {
    const kiln::Layout::Scrolling inTheWorld(theme.canvas().layout());
    const Survey& survey = editor.survey();
    // The middle, about which copies are spaced and ground orbits.
    const glm::vec3 middle = up * survey.heightAt({}).value_or(0);
    for (const glm::vec3 arm : {glm::vec3(0.7F, 0, 0), glm::vec3(0, 0, 0.7F)}) {
        drawEdge(theme, camera, middle - arm, middle + arm, kiln::faded(ink::white, 0.7F));
    }
    for (std::size_t index = 0; index < survey.owners.size(); ++index) {
        const int thing = survey.owners[index];
        if (thing == editor.selection() || survey.flawOf(thing) != nullptr) {
            drawOutline(theme, camera, survey.arena.pieces[index], colorOfThing(editor, thing));
        }
    }
    for (const Handle& handle : listHandles(editor)) {
        drawHandle(theme, editor, camera, handle);
    }
    for (const Survey::Flaw& flaw : survey.flaws) {
        const auto piece = std::ranges::find(survey.owners, flaw.thing.value_or(-1));
        if (const auto shown =
                piece != survey.owners.end()
                    ? camera.toScreen(survey.arena.pieces[piece - survey.owners.begin()].center)
                    : std::nullopt) {
            theme.badge(Icon::Warning, *shown, 2.6F * theme.safeArea().unit, ink::white);
        }
    }
}

} // namespace lava
