#include "lava/screens/dropped_file.h"

#include "lava/content/content.h"
#include "lava/screens/editor/arena_words.h"

namespace lava {
namespace {

void takeDroppedArena(Context& context, const kiln::DroppedFile& file) {
    using Kind = kiln::Notices::Kind;
    kiln::Notices& notices = context.media.notices;
    const kiln::Log& log = context.services.log;
    std::vector<std::string> warnings;
    const kiln::Log collector([&](kiln::LogLevel, std::string_view category, std::string_view message) {
        log.warning(category, message);
        warnings.emplace_back(message);
    });
    const std::string name = file.name.substr(file.name.find_last_of("/\\") + 1);
    kiln::Result<Arena> arena = readArenaFile({name, file.bytes}, collector);
    if (arena && context.online && (context.isGuest() || arena->source.size() > Plan::maxArenaBytes)) {
        return notices.show(context.isGuest() ? "notice.arena.guest" : "notice.arena.too_large", {},
                            Kind::Refusal);
    }
    if (arena) {
        log.info("arena", "playing ", file.name, " next");
        notices.show("notice.arena", titleOf(context.theme, arena->name), Kind::Answer);
        context.party.adopt(std::move(*arena));
    } else {
        log.error("arena", arena.error().message);
        if (!file.bytes || !resemblesArena(*file.bytes)) {
            return notices.show(file.bytes ? "notice.not_an_arena" : "notice.unreadable", {}, Kind::Refusal);
        }
        // An arena's author needs the line and the cause, which name the file's English keys.
        notices.show("notice.arena.refused", arena.error().message, Kind::Refusal);
    }
    for (const std::string& warning : warnings) {
        notices.show("notice.arena.doubt", warning, Kind::Answer);
    }
}

/// Returns false if it is no shared file at all.
bool takeDroppedReplay(Context& context, std::string_view bytes) {
    kiln::SharedFile::Problem why{};
    std::optional<Recording> recording = Recording::load(bytes, why);
    if (!recording && why == kiln::SharedFile::Problem::NotOne) {
        return false;
    }
    const bool busy = context.online || context.workbench || context.screens.isAt(ScreenId::Play);
    if (!recording || busy) {
        context.media.notices.show(recording ? "share.busy" : keyOf(why), {}, kiln::Notices::Kind::Refusal);
    } else {
        context.watch(std::make_shared<Recording>(std::move(*recording)));
    }
    return true;
}

} // namespace

void takeDroppedFile(Context& context, const kiln::DroppedFile& file) {
    if (file.bytes && takeDroppedReplay(context, *file.bytes)) {
        return;
    }
    const bool editing = context.screens.isAt(ScreenId::Arenas) || context.screens.isAt(ScreenId::Editor);
    const kiln::Result<Blueprint> blueprint =
        editing && file.bytes ? Blueprint::parse(file.name, *file.bytes) : kiln::Error{};
    if (!blueprint) {
        return takeDroppedArena(context, file);
    }
    if (context.workbench && !context.workbench->isKept()) {
        return context.media.notices.show("share.busy", {}, kiln::Notices::Kind::Refusal);
    }
    context.edit({.blueprint = *blueprint});
}

} // namespace lava
