#pragma once

#include "lava/editor/arena_library.h"
#include "lava/editor/editor.h"
#include "lava/match/party.h"
#include "lava/view/orbit_camera.h"

namespace lava {

/// The arena that is being edited, and all else about the editor that outlasts a try-out.
struct Workbench {
    explicit Workbench(ArenaLibrary::Entry opened);

    /// Every change is in "My arenas".
    bool isKept() const { return entry.blueprint == editor.blueprint(); }
    /// These people against bots in it, with no wait for a round's end.
    Party tryOut(const Party& party) const;
    void describe(kiln::JsonObject& status) const;

    /// As it was opened, or last kept.
    ArenaLibrary::Entry entry;
    Editor editor;
    OrbitCamera camera;
    /// On the map, for a pad or the keys.
    glm::vec2 cursor{};
};

} // namespace lava
