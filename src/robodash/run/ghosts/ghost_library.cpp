#include "robodash/run/ghosts/ghost_library.h"

#include "engine/core/base64.h"

namespace robodash {
namespace {

constexpr std::string_view assistedMark = "assisted ";
constexpr std::string_view reachedPrefix = "distance ";

/// What follows the first word of a track's three keys.
std::string shelfOf(const Track& track, bool assisted) {
    return kiln::concat(assisted ? assistedMark : "", track.format());
}

std::string farthestShelf(const kiln::SavedValues& values, bool assisted) {
    std::string farthest;
    std::int64_t most = -1;
    for (const auto& [key, value] : values) {
        const kiln::Result<std::int64_t> metres = kiln::parseInteger(value.text.substr(0, 20), 0, INT32_MAX);
        if (key.starts_with(reachedPrefix) && metres && *metres > most &&
            key.substr(reachedPrefix.size()).starts_with(assistedMark) == assisted) {
            farthest = key.substr(reachedPrefix.size());
            most = *metres;
        }
    }
    return farthest;
}

// An exported save must fit in a megabyte, and a track's two ghosts may take 290 kB.
void forgetOldTracks(kiln::SavedValues& values) {
    constexpr int mostTracks = 12;
    constexpr std::size_t mostBytes = 300'000;
    const auto valueOf = [&values](const std::string& key) {
        const auto found = values.find(key);
        return found != values.end() ? found->second : kiln::SavedValue();
    };
    std::vector<std::pair<std::int64_t, std::string>> shelves;
    for (const auto& [key, value] : values) {
        if (key.starts_with(reachedPrefix)) {
            const std::string shelf = key.substr(reachedPrefix.size());
            shelves.emplace_back(valueOf("last " + shelf).changed, shelf);
        }
    }
    std::ranges::sort(shelves, std::greater());
    const std::array champions = {farthestShelf(values, false), farthestShelf(values, true)};
    std::size_t bytes = 0;
    for (int place = 0; const auto& [changed, shelf] : shelves) {
        bytes += valueOf("best " + shelf).text.size() + valueOf("last " + shelf).text.size();
        if (++place == 1 || (place <= mostTracks && bytes <= mostBytes)) {
            continue;
        }
        values.erase("last " + shelf);
        if (std::ranges::count(champions, shelf) == 0) {
            values.erase("best " + shelf);
            values.erase(kiln::concat(reachedPrefix, shelf));
        }
    }
}

} // namespace

kiln::SavedFormat GhostLibrary::format() {
    using kiln::SavedKey;
    return {.name = "ghosts.txt",
            .keys = {SavedKey::number("distance *", kiln::Merge::Highest, 0, INT32_MAX),
                     SavedKey::bytes("best *", "distance *"), SavedKey::bytes("last *")},
            .prune = forgetOldTracks};
}

std::optional<Ghost> GhostLibrary::find(Rival::Kind kind, const Track& track, bool assisted) const {
    const auto decode = [](std::string_view text) -> kiln::Result<Ghost> {
        const kiln::Result<std::string> bytes = kiln::decodeBase64(text);
        return bytes ? decodeGhost(*bytes) : bytes.error();
    };
    const std::string key = (kind == Rival::Kind::Best ? "best " : "last ") + shelfOf(track, assisted);
    return file_.parsed(key, decode, std::optional<Ghost>());
}

std::vector<Rival> GhostLibrary::rivalsOn(const Track& track, bool assisted) const {
    std::vector<Rival> rivals;
    for (const Rival::Kind kind : {Rival::Kind::Best, Rival::Kind::Last}) {
        if (std::optional<Ghost> ghost = find(kind, track, assisted);
            ghost && (rivals.empty() || *ghost != rivals.front().ghost)) {
            rivals.push_back({kind, std::move(*ghost)});
        }
    }
    return rivals;
}

std::optional<Track> GhostLibrary::farthestTrack(bool assisted) const {
    const std::string shelf = farthestShelf(file_.values(), assisted);
    const kiln::Result<Track> track =
        Track::parse(std::string_view(shelf).substr(assisted && !shelf.empty() ? assistedMark.size() : 0));
    return track ? std::optional(*track) : std::nullopt;
}

void GhostLibrary::keep(const Ghost& ghost, bool assisted) {
    if (ghost.distance < shortestRun) {
        return;
    }
    const std::string shelf = shelfOf(ghost.track, assisted);
    const std::string text = kiln::encodeBase64(encodeGhost(ghost));
    file_.set({{kiln::concat(reachedPrefix, shelf), kiln::concat(ghost.distance)},
               {"best " + shelf, text},
               {"last " + shelf, text}});
    file_.save();
}

} // namespace robodash
