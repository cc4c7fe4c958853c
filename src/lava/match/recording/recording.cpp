#include "lava/match/recording/recording.h"

#include "lava/content/content.h"
#include "lava/match/codes.h"

namespace lava {
namespace {

void walkHeading(auto& recording, auto& fields) {
    auto& rules = recording.rules;
    std::int64_t seed = rules.seed;
    fields(kiln::upTo(seed, UINT32_MAX), kiln::bounded(rules.seats, 1, maxSeats), rules.vacant,
           kiln::upTo(rules.mode, Mode::Trial), kiln::bounded(rules.winsNeeded, 1, 100),
           kiln::bounded(rules.minutes, 1, 10), recording.outfits);
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(rules)>>) {
        rules.seed = static_cast<std::uint32_t>(seed);
    }
}

bool readRules(kiln::StateReader& reader, MatchRules& rules) {
    constexpr int mostArenas = 32;
    const kiln::Result<Variants> variants = Variants::parse(reader.text());
    const kiln::Result<kiln::KeyValueFile> file = kiln::KeyValueFile::parse("tuning", reader.text());
    std::vector<std::string> warnings;
    const kiln::Result<Tuning> tuning = file ? parseTuning(*file, warnings) : file.error();
    if (!variants || !tuning) {
        return false;
    }
    rules.variants = *variants;
    rules.tuning = *tuning;
    for (std::int64_t count = reader.whole(0, {1, mostArenas}); count > 0; --count) {
        kiln::Result<Arena> arena = readArenaText(reader.text());
        if (!arena) {
            return false;
        }
        rules.arenas.push_back(std::move(*arena));
    }
    return true;
}

} // namespace

std::string Recording::save() const {
    kiln::StateWriter writer;
    kiln::FieldWalker<kiln::StateWriter> walk(writer);
    walkHeading(*this, walk);
    writer.text(rules.variants.format());
    writer.text(formatTuning(rules.tuning));
    writer.whole(std::ssize(rules.arenas), {});
    for (const Arena& arena : rules.arenas) {
        writer.text(arena.source);
    }
    tape.save(writer);
    return kiln::SharedFile::pack(replayFormat, writer.bytes);
}

std::optional<Recording> Recording::load(std::string_view file, kiln::SharedFile::Problem& why) {
    const kiln::SharedFile shared = kiln::SharedFile::unpack(replayFormat, file);
    why = shared.problem.value_or(kiln::SharedFile::Problem::Damaged);
    kiln::StateReader reader(shared.payload);
    kiln::FieldWalker<kiln::StateReader> walk(reader);
    Recording recording;
    walkHeading(recording, walk);
    if (!readRules(reader, recording.rules)) {
        return std::nullopt;
    }
    recording.tape = Tape::load(reader);
    bool whole = static_cast<bool>(reader.finish());
    Tape::Reader frames(recording.tape);
    for (int frame = 0; whole && frame < recording.tape.frameCount(); ++frame) {
        whole = frames.seek(frame) && recording.stateOf(frames.pose());
    }
    return whole ? std::optional(std::move(recording)) : std::nullopt;
}

std::optional<State> Recording::stateOf(const PoseChannels& pose) const {
    std::optional<State> state = lava::stateOf(pose);
    if (!state || state->arena >= rules.stageCount()) {
        return std::nullopt;
    }
    state->seats = rules.seats;
    state->vacant = rules.vacant;
    const bool seated =
        state->golemCount() > 0 && (state->winner == noSeat || state->occupied(state->winner));
    return seated && fitsArena(*state, rules.arenaOf(state->arena)) ? state : std::nullopt;
}

} // namespace lava
