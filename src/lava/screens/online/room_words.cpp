#include "lava/screens/online/room_words.h"

namespace lava {
namespace {

glm::vec4 colorOfPing(const kiln::Room& room, int slot) {
    constexpr double goodSeconds = 0.1;
    constexpr double playableSeconds = 0.25;
    const double seconds = room.roundTrip(slot);
    return room.lagging(slot) || seconds > playableSeconds ? ink::lava
           : seconds > goodSeconds                         ? ink::gold
                                                           : kiln::rgb(0x8CF08C);
}

std::string_view roomNewsOf(const Online& online) {
    const kiln::Room& room = online.room();
    return !room.inside()               ? "room.reconnecting"
           : !online.standing().empty() ? "room.no_seat"
           : room.someoneUnreachable()  ? "room.unreachable"
           : room.roster().locked       ? "room.locked"
           : !room.findable()           ? "room.hidden"
           : room.roster().count() == 1 ? "room.invite"
                                        : "";
}

} // namespace

void drawRoomHeading(const Context& context, const Area& safe) {
    const Theme& theme = context.theme;
    const Online& online = *context.online;
    const float unit = safe.unit;
    theme.panel(safe.around({32, 9.5F}, {100, 13}), unit);
    theme.icon(online.room().roster().locked ? Icon::Lock : Icon::Globe, safe.at(8, 9.5F), 8 * unit,
               ink::cream);
    theme.canvas().text(safe.at(35, 9.5F), online.code(),
                        {.height = 8.6F * unit, .color = ink::gold, .maxWidth = 84 * unit});
    const std::string_view news = roomNewsOf(online);
    theme.caption(safe.at(32, 20.5F),
                  news.empty()
                      ? theme.sayJoined({"mode", modeNames[static_cast<int>(context.party.mode())], "about"})
                      : theme.say(news),
                  {.height = 4 * unit, .maxWidth = 104 * unit});
}

void drawHostsChoices(const Context& context, const Area& safe, std::string_view arena) {
    const Theme& theme = context.theme;
    const Party& party = context.party;
    const float unit = safe.unit;
    theme.panel(safe.around({81.5F, 28}, {58, 50}), unit);
    theme.canvas().text(safe.at(81.5F, 9), theme.say("room.host_starts"),
                        {.height = 4.8F * unit, .color = ink::gold, .maxWidth = 53 * unit});
    float down = 10.5F;
    const auto row = [&](std::string_view name, std::string_view value) {
        down += 6;
        theme.canvas().text(safe.at(67, down), theme.say(name),
                            {3.8F * unit, ink::muted, kiln::Align::Left, {}, 24 * unit});
        theme.canvas().text(safe.at(96, down), value,
                            {3.8F * unit, ink::white, kiln::Align::Right, {}, 26 * unit});
    };
    const bool timed = party.mode() != Mode::LastGolem;
    row("lobby.mode", theme.sayJoined({"mode", modeNames[static_cast<int>(party.mode())]}));
    row(timed ? "lobby.minutes" : "lobby.wins", std::to_string(timed ? party.minutes : party.wins));
    row("lobby.arena", arena);
    row("lobby.skill", theme.sayJoined({"skill", skillNames[static_cast<int>(party.skill)]}));
    std::pmr::string variants(context.media.scratch.memory());
    for (std::size_t variant = 0; variant < variantNames.size(); ++variant) {
        if (party.variants.has(static_cast<Variant>(variant))) {
            variants.append(variants.empty() ? "" : ", ")
                .append(theme.sayJoined({"variant", variantNames[variant]}));
        }
    }
    if (variants.empty()) {
        return row("lobby.variants", theme.say("lobby.variants.none"));
    }
    theme.canvas().paragraph(
        safe.at(81.5F, down + 6), variants,
        {.height = 3.6F * unit, .color = ink::gold, .maxWidth = 53 * unit, .maxHeight = 13 * unit});
}

void drawConnectionOf(const Context& context, int seat, const kiln::Rect& card, float unit) {
    const Theme& theme = context.theme;
    const kiln::Room& room = context.online->room();
    const std::optional<Plan::Sitter>& sitter = context.online->plan().seats[seat];
    if (!sitter || !room.has(sitter->person.machine)) {
        return;
    }
    const int slot = sitter->person.machine;
    if (slot == room.leaderSlot()) {
        theme.badge(Icon::Flag, card.at(0.94F, 0.04F), 2.8F * unit, ink::gold);
    }
    if (slot != room.ownSlot() && context.party.people.contains(seat) &&
        !context.party.people.at(seat).isPerson()) {
        theme.icon(Icon::Globe, card.at(0.18F, 0.7F), 4.6F * unit, colorOfPing(room, slot));
        theme.label(card.at(0.32F, 0.7F), pingOf(context, slot),
                    {3.6F * unit, colorOfPing(room, slot), kiln::Align::Left, {}, 16 * unit});
    }
}

std::pmr::string namesAt(const Context& context, int slot) {
    const OnlineSession* session = context.onlineSession();
    std::pmr::string names(context.media.scratch.memory());
    for (int seat = 0; seat < maxSeats; ++seat) {
        const std::optional<Plan::Sitter>& sitter = context.online->plan().seats[seat];
        const std::optional<PersonId> owner = session != nullptr ? session->table().chairs[seat].owner
                                              : sitter           ? std::optional(sitter->person)
                                                                 : std::nullopt;
        if (owner && owner->machine == slot) {
            names.append(names.empty() ? "" : ", ").append(context.theme.name(seat));
        }
    }
    return names.empty() ? context.theme.say("room.watcher", {}) : std::move(names);
}

std::pmr::string pingOf(const Context& context, int slot) {
    const kiln::Room& room = context.online->room();
    return context.theme.say(room.lagging(slot) ? "room.silent" : "room.ping",
                             {std::to_string(std::lround(room.roundTrip(slot) * 1000))});
}

} // namespace lava
