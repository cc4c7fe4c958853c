#include "lava/screens/editor/workbench.h"

namespace lava {

Workbench::Workbench(ArenaLibrary::Entry opened) : entry(std::move(opened)), editor(entry.blueprint) {
    camera.frame(editor.survey().arena.radius());
}

Party Workbench::tryOut(const Party& party) const {
    Party trying{.people = party.people,
                 .skill = party.skill,
                 .minutes = 5,
                 .sheltersPeople = true,
                 .handicap = party.handicap};
    trying.choose(Mode::Brawl);
    trying.adopt(editor.survey().arena);
    return trying;
}

void Workbench::describe(kiln::JsonObject& status) const {
    const Thing* selected = editor.selected();
    status.object(
        "editor",
        kiln::JsonObject()
            .text("file", editor.blueprint().format())
            .integer("things", std::ssize(editor.blueprint().things))
            .text("selected", selected != nullptr ? thingNames[static_cast<int>(selected->kind())] : "")
            .integer("flaws", std::ssize(editor.survey().flaws))
            .flag("kept", isKept())
            .numbers("cursor", std::array{cursor.x, cursor.y}));
}

} // namespace lava
