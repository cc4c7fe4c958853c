#include "lava/screens/dropped_arena.h"

#include "lava/content/content.h"

namespace lava {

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
        notices.show("notice.arena",
                     context.theme.say(arena->name.empty() ? "arena.own" : std::string_view(arena->name)),
                     Kind::Answer);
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

} // namespace lava
