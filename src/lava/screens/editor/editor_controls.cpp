#include "lava/screens/editor/editor_controls.h"

#include "engine/ui/column.h"
#include "lava/editor/arena_code.h"
#include "lava/screens/editor/arena_overlay.h"
#include "lava/screens/editor/arena_words.h"
#include "lava/screens/menu_screen.h"

namespace lava {
namespace {

// In the safe area's units.
constexpr float panelWidth = 54;
constexpr float rowStep = 8.3F;

constexpr float firstRepeatSeconds = 0.45F;
constexpr float repeatSeconds = 0.12F;

// By Property. They end keys of the string table.
constexpr auto dialNames = std::to_array<std::string_view>(
    {"",      "height", "",      "",      "end_height", "",      "model",   "radius", "width",
     "inner", "outer",  "size",  "reach", "sides",      "rings", "fall",    "turn",   "every",
     "built", "copies", "orbit", "bob",   "seconds",    "tilt",  "brittle", "drift",  "seconds"});
static_assert(dialNames.size() == static_cast<int>(Property::Count));

// Round the colour wheel, and then from dark to light.
constexpr auto swatches = std::to_array<std::uint32_t>(
    {0xF0643C, 0xB8704C, 0x8C6A5A, 0xC8A884, 0xFFB347, 0xF0CF8A, 0xF2DFA0, 0xFFE066, 0xB4D048,
     0x74B83C, 0x4FA83A, 0x58C878, 0x54C4B4, 0x7FE8FF, 0xB8DCF0, 0x6C9CE8, 0x56608C, 0x9C86D8,
     0xC08CFF, 0xFF7AD0, 0xFF7A9C, 0xD84860, 0x54405C, 0x645060, 0x8C8494, 0xDCE0E8, 0xFFFFFF});

glm::vec4 nextSwatch(glm::vec4 color, int step) {
    const auto* nearest = std::ranges::min_element(
        swatches, {}, [color](std::uint32_t hex) { return glm::distance(kiln::rgb(hex), color); });
    return kiln::rgb(
        swatches[cycle(static_cast<int>(nearest - swatches.begin()), step, 0, swatches.size() - 1)]);
}

template <class Value, std::size_t Count>
Value after(Value value, const std::array<Value, Count>& all) {
    return all[(std::ranges::find(all, value) - all.begin() + 1) % Count];
}

kiln::Rect toolbarIn(const Area& safe) {
    return safe.around({50, 6}, {175, 10.4F});
}

kiln::Rect panelIn(const Area& safe, int rows) {
    return {safe.at(100, 12.2F) - glm::vec2((panelWidth + 1.4F) * safe.unit, 0),
            glm::vec2(panelWidth, 2.2F + rowStep * static_cast<float>(rows)) * safe.unit};
}

} // namespace

bool EditorControls::covers(glm::vec2 pixel) const {
    return toolbarIn(theme_.safeArea()).contains(pixel) || panelIn(theme_.safeArea(), rows_).contains(pixel);
}

void EditorControls::setFocused(bool focused) {
    focused_ = focused;
    menu_.setFocus(focused ? toolCount : mostControls);
}

void EditorControls::operate(kiln::MenuInput input) {
    layOut();
    if (!focused_) {
        input = {.device = input.device,
                 .pointer = input.pointer,
                 .pointerMoved = input.pointerMoved,
                 .click = input.click};
    }
    const kiln::MenuEvent event = context_.media.menuSounds.operate(menu_, input);
    if ((event.kind == kiln::MenuEvent::Kind::Chosen || event.kind == kiln::MenuEvent::Kind::Adjusted) &&
        event.item < std::ssize(controls_) && controls_[event.item].act) {
        focused_ = focused_ && !input.click;
        hands_.letGo();
        // A stepper turns pages, which is not to be done twice.
        const bool repeats = input.click && event.kind == kiln::MenuEvent::Kind::Adjusted &&
                             !controls_[event.item].name.empty();
        held_ = repeats ? std::optional(event) : std::nullopt;
        secondsToRepeat_ = firstRepeatSeconds;
        controls_[event.item].act(event);
    }
}

void EditorControls::repeatWhileHeld(float seconds) {
    const kiln::Pointer pointer = context_.input.pointer();
    layOut();
    if (!held_ || !pointer.held || held_->item >= std::ssize(controls_) || !controls_[held_->item].value ||
        !controls_[held_->item].rect.contains(pointer.position)) {
        return held_.reset();
    }
    secondsToRepeat_ -= seconds;
    if (secondsToRepeat_ <= 0) {
        secondsToRepeat_ = repeatSeconds;
        controls_[held_->item].act(*held_);
    }
}

void EditorControls::draw(bool hovering) {
    const Area safe = theme_.safeArea();
    layOut();
    if (!focused_ && !hovering) {
        menu_.setFocus(mostControls);
    } else if (focused_ && menu_.focus() >= std::ssize(controls_)) {
        menu_.setFocus(toolCount);
    }
    theme_.panel(toolbarIn(safe), safe.unit);
    theme_.panel(panelIn(safe, rows_), safe.unit);
    for (int item = 0; item < mostControls; ++item) {
        if (item >= std::ssize(controls_)) {
            menu_.remove(item);
            continue;
        }
        const auto& [rect, name, value, act] = controls_[item];
        !value         ? theme_.button(menu_, item, rect, name)
        : name.empty() ? theme_.stepper(menu_, item, rect, *value)
                       : theme_.setting(menu_, item, rect, name, *value);
        if (!act) {
            theme_.canvas().box(rect.grown(0.6F * safe.unit), {kiln::faded(ink::dark, 0.55F), 2 * safe.unit});
        }
    }
    decorate(safe.unit);
}

void EditorControls::decorate(float unit) const {
    if (const Thing* thing = editor_.selected();
        thing != nullptr && !thing->isGround() && page_ == Page::Things) {
        theme_.canvas().text(controls_[toolCount].rect.at(2, 0.5F),
                             theme_.sayJoined({"thing", thingNames[static_cast<int>(thing->kind())]}),
                             {.height = 4.4F * unit, .color = ink::gold, .maxWidth = 31 * unit});
    }
    for (int rule = 0; page_ == Page::Rules && rule < HouseRules::Count; ++rule) {
        const HouseRules::Range& range = HouseRules::ranges[rule];
        const kiln::Rect& row = controls_[toolCount + rule].rect;
        const float share =
            kiln::progress(static_cast<float>(editor_.blueprint().houseRules.percents[rule]),
                           static_cast<float>(range.lowest), static_cast<float>(range.highest));
        theme_.canvas().line(row.at(0.55F, 0.9F), row.at(0.89F, 0.9F), 0.7F * unit, skin.row);
        theme_.canvas().line(row.at(0.55F, 0.9F), row.at(0.56F + 0.33F * share, 0.9F), 0.7F * unit,
                             ink::lava);
    }
    for (std::size_t slot = 0; page_ == Page::Arena && slot < paletteSlots.size(); ++slot) {
        const kiln::Rect swatch = kiln::Rect::around(controls_[toolCount + 2 + slot].rect.at(0.72F, 0.5F),
                                                     glm::vec2(14, 4.6F) * unit);
        theme_.canvas().box(swatch.grown(0.4F * unit), {ink::dark, 1.6F * unit});
        theme_.canvas().box(swatch, {editor_.blueprint().palette.*paletteSlots[slot].color, 1.3F * unit});
    }
}

void EditorControls::layOut() {
    if (std::exchange(selection_, editor_.selection()) != editor_.selection()) {
        page_ = Page::Things;
    }
    controls_.clear();
    rows_ = 0;
    layOutToolbar(toolbarIn(theme_.safeArea()).grown(-1.6F * theme_.safeArea().unit));
    if (page_ == Page::Arena || page_ == Page::Rules) {
        page_ == Page::Arena ? layOutArena() : layOutRules();
    } else {
        editor_.selected() != nullptr ? layOutThing(*editor_.selected()) : layOutPalette();
    }
}

void EditorControls::addButton(const kiln::Rect& rect, std::string_view key, Response act) {
    controls_.push_back({rect, std::string(theme_.say(key)), std::nullopt, std::move(act)});
}

void EditorControls::addSetting(std::string_view name, std::string_view value,
                                const std::function<void(int step)>& adjust) {
    controls_.push_back({nextRow(), std::string(name), std::string(value),
                         [adjust](const kiln::MenuEvent& event) { adjust(event.step); }});
}

kiln::Rect EditorControls::nextRow() {
    const Area safe = theme_.safeArea();
    return {panelIn(safe, 0).corner +
                glm::vec2(1.6F, 1.6F + rowStep * static_cast<float>(rows_++)) * safe.unit,
            glm::vec2(panelWidth - 3.2F, rowStep - 1.2F) * safe.unit};
}

void EditorControls::togglePage(Page page) {
    page_ = page_ == page ? Page::Things : page;
    if (focused_) {
        menu_.setFocus(toolCount);
    }
}

// Symmetry and the grid are buttons that go round, so that left and right lead along the whole row.
void EditorControls::layOutToolbar(const kiln::Rect& row) {
    addButton(partOfRow(row, 0, 0.085F), "back",
              [this](const auto& event) { commands_.leave(event.device); });
    addButton(partOfRow(row, 0.095F, 0.19F), "editor.undo",
              editor_.canUndo() ? Response([this](const auto&) { editor_.undo(); }) : Response());
    addButton(partOfRow(row, 0.2F, 0.295F), "editor.redo",
              editor_.canRedo() ? Response([this](const auto&) { editor_.redo(); }) : Response());
    addButton(partOfRow(row, 0.305F, 0.46F),
              theme_.say("editor.symmetry", {std::to_string(editor_.symmetry)}), [this](const auto&) {
                  editor_.symmetry = after(editor_.symmetry, std::array{1, 2, 3, 4, 6, 8});
              });
    addButton(partOfRow(row, 0.47F, 0.6F), theme_.say("editor.grid", {kiln::formatNumber(editor_.grid)}),
              [this](const auto&) {
                  editor_.grid = after(editor_.grid, std::array{0.1F, 0.5F, 1.0F, 2.0F});
              });
    addButton(partOfRow(row, 0.61F, 0.735F), page_ == Page::Arena ? "editor.build" : "editor.arena",
              [this](const auto&) { togglePage(Page::Arena); });
    addButton(partOfRow(row, 0.745F, 0.87F), page_ == Page::Rules ? "editor.build" : "editor.rules",
              [this](const auto&) { togglePage(Page::Rules); });
    addButton(partOfRow(row, 0.88F, 1), "editor.try",
              [this](const auto& event) { commands_.tryOut(event.device); });
}

void EditorControls::layOutPalette() {
    kiln::Rect row;
    for (std::size_t index = 0; index < thingNames.size(); ++index) {
        row = index % 2 == 0 ? nextRow() : row;
        addButton(index % 2 == 0 ? partOfRow(row, 0, 0.485F) : partOfRow(row, 0.515F, 1),
                  kiln::concat("thing.", thingNames[index]),
                  [this, kind = static_cast<ThingKind>(index)](const kiln::MenuEvent& event) {
                      if (!focused_) {
                          return hands_.offer(kind);
                      }
                      hands_.steerWith(event.device);
                      hands_.place(kind);
                      setFocused(false);
                  });
    }
}

void EditorControls::layOutThing(const Thing& thing) {
    const kiln::Rect heading = nextRow();
    const std::string_view name = theme_.sayJoined({"thing", thingNames[static_cast<int>(thing.kind())]});
    const auto pages = [this](const auto&) { page_ = page_ == Page::Motion ? Page::Things : Page::Motion; };
    addButton(partOfRow(heading, 0, 0.34F), "editor.add", [this](const auto&) { editor_.select({}); });
    if (thing.isGround()) {
        controls_.push_back({partOfRow(heading, 0.37F, 1), "",
                             std::string(page_ == Page::Motion ? theme_.say("editor.motion") : name), pages});
    }
    for (const Dial& dial : dialsOf(thing.kind())) {
        using enum Property;
        const Property property = dial.property;
        const bool onMap = property == X || property == Z || property == EndX || property == EndZ;
        const bool idle =
            (property == BobSeconds && thing[Bob] == 0) || (property == DriftSeconds && thing[Drift] == 0);
        if (!onMap && !idle && (property >= Orbit) == (page_ == Page::Motion)) {
            addSetting(theme_.sayJoined({"dial", dialNames[static_cast<int>(property)]}),
                       valueOf(thing, dial), [this, property](int step) { editor_.adjust(property, step); });
        }
    }
    const kiln::Rect last = nextRow();
    addButton(partOfRow(last, 0, 0.485F), "editor.duplicate", [this](const auto&) { hands_.duplicate(); });
    addButton(partOfRow(last, 0.515F, 1), "editor.delete", [this](const auto&) { editor_.erase(); });
}

std::string EditorControls::valueOf(const Thing& thing, const Dial& dial) const {
    const float value = thing[dial.property];
    if (!dial.words.empty()) {
        return std::string(theme_.sayJoined({dial.field, dial.words[static_cast<int>(value)]}));
    }
    return dial.property >= Property::Orbit && value == 0 ? std::string(theme_.say("off"))
                                                          : kiln::formatNumber(value);
}

void EditorControls::layOutArena() {
    using Form = kiln::Sharer::Form;
    const Blueprint& blueprint = editor_.blueprint();
    kiln::Sharer& sharer = context_.media.sharer;
    controls_.push_back({nextRow(), std::string(theme_.say("editor.name", {titleOf(theme_, blueprint.name)})),
                         std::nullopt, [this](const auto&) { commands_.rename(); }});
    addSetting("", theme_.sayJoined({"landscape", landscapeNames[static_cast<int>(blueprint.landscape)]}),
               [this](int step) {
                   editor_.restyle([step](Blueprint& changed) {
                       changed.landscape = static_cast<Landscape>(
                           cycle(static_cast<int>(changed.landscape), step, 0, landscapeNames.size() - 1));
                   });
               });
    for (const PaletteSlot& slot : paletteSlots) {
        addSetting(theme_.sayJoined({"colour", slot.name}), "", [this, slot](int step) {
            editor_.restyle([&](Blueprint& changed) {
                changed.palette.*slot.color = nextSwatch(changed.palette.*slot.color, step);
            });
        });
    }
    const auto copy = [this, &sharer](Form form) {
        const std::string code = formatArenaCode(editor_.blueprint());
        code.empty() ? context_.media.notices.show("editor.too_large", {}, kiln::Notices::Kind::Refusal)
                     : sharer.copy(form, code);
    };
    const kiln::Rect codes = nextRow();
    addButton(partOfRow(codes, 0, sharer.offersLink() ? 0.485F : 1), sharer.labelOf(Form::Code),
              [copy](const auto&) { copy(Form::Code); });
    if (sharer.offersLink()) {
        addButton(partOfRow(codes, 0.515F, 1), sharer.labelOf(Form::Link),
                  [copy](const auto&) { copy(Form::Link); });
    }
    const kiln::Rect last = nextRow();
    addButton(partOfRow(last, 0, 0.485F), "editor.save_file",
              [this, &sharer](const auto&) { sharer.saveFile("-arena.txt", editor_.blueprint().format()); });
    const auto erase = [&context = context_](const kiln::MenuEvent& event) {
        context.media.confirmation.ask("delete_arena", event.device, [&context] {
            context.library.erase(context.workbench.value().entry.id);
            context.screens.go(ScreenId::Arenas);
        });
    };
    addButton(partOfRow(last, 0.515F, 1), "editor.delete_arena",
              bench_.entry.id.empty() ? Response() : erase);
}

void EditorControls::layOutRules() {
    for (int rule = 0; rule < HouseRules::Count; ++rule) {
        const HouseRules::Range& range = HouseRules::ranges[rule];
        addSetting(theme_.sayJoined({"rule", range.name}),
                   theme_.say("percent", {std::to_string(editor_.blueprint().houseRules.percents[rule])}),
                   [this, rule, range](int step) {
                       editor_.restyle([&](Blueprint& changed) {
                           int& percent = changed.houseRules.percents[rule];
                           percent = std::clamp(percent + step * range.step, range.lowest, range.highest);
                       });
                   });
    }
    addButton(nextRow(), "editor.rules.reset",
              [this](const auto&) { editor_.restyle([](Blueprint& changed) { changed.houseRules = {}; }); });
}

} // namespace lava
