#include "lava/editor/survey.h"

#include "lava/sim/arena/reachability.h"

namespace lava {

Survey::Survey(const Blueprint& blueprint) {
    using Kind = ArenaFlaw::Kind;
    constexpr std::size_t mostFlaws = 100;
    const kiln::KeyValueFile file = *kiln::KeyValueFile::parse("blueprint", blueprint.format());
    const int firstLine = static_cast<int>(file.entries().size() - blueprint.things.size()) + 1;
    std::vector<std::string> warnings;
    ArenaDraft draft = draftArena(file, *parseArenaHeading(file, warnings), mostFlaws);
    arena = std::move(draft.arena);
    for (const int line : draft.pieceLines) {
        owners.push_back(line - firstLine);
    }
    for (const ArenaFlaw& flaw : draft.flaws) {
        flaws.push_back(
            {flaw.kind, flaw.kind == Kind::FewSpawns ? std::nullopt : std::optional(flaw.line - firstLine)});
    }
    for (const int piece : findUnreachablePieces(arena)) {
        if (flawOf(owners[piece]) == nullptr) {
            flaws.push_back({Kind::Unreachable, owners[piece]});
        }
    }
}

const Survey::Flaw* Survey::flawOf(int thing) const {
    const auto found = std::ranges::find(flaws, std::optional(thing), &Flaw::thing);
    return found == flaws.end() ? nullptr : &*found;
}

std::optional<float> Survey::heightAt(glm::vec2 spot, std::optional<int> ignored) const {
    std::optional<float> highest;
    for (std::size_t piece = 0; piece < owners.size(); ++piece) {
        if (owners[piece] != ignored && arena.pieces[piece].covers(spot)) {
            highest = std::max(highest, std::optional(arena.pieces[piece].heightAt(spot)));
        }
    }
    return highest;
}

} // namespace lava
