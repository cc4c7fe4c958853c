// The libFuzzer targets of ./kiln fuzz. KILN_FUZZ names the one to run.

#include "engine/assets/model.h"
#include "engine/assets/strings.h"
#include "engine/audio/music/performer.h"
#include "engine/audio/synth.h"
#include "engine/save/save_bundle.h"
#include "engine/sprites/sprite_sheet.h"
#include "lava/content/trial.h"
#include "lava/editor/arena_code.h"
#include "lava/editor/arena_library.h"
#include "lava/editor/editor.h"
#include "lava/match/actions.h"
#include "lava/match/challenge.h"
#include "lava/match/match_flags.h"
#include "lava/match/recording/playback.h"
#include "lava/progress/progress.h"
#include "lava/screens/saved_choices.h"
#include "lava/sim/arena/arena_file.h"
#include "lava/sim/arena/arena_generator.h"
#include "lava/view/actors/golem_rig.h"
#include "lava/view/effects/effects.h"
#include "robodash/race/race_notes.h"
#include "robodash/run/challenge.h"
#include "robodash/run/progress/profile.h"
#include "robodash/run/run_flags.h"
#include "robodash/view/effects/emitter.h"
#include "stress/fuzz_packets.h"
#include "support/damaged_notes.h"
#include "support/gpu_test.h"

namespace {

using kiln::KeyValueFile;
using kiln::Result;

const kiln::Log quiet([](kiln::LogLevel, std::string_view, std::string_view) {});

/// Each text file and each saved file holds the input. Any image is a small square.
class Everywhere final : public kiln::Files, public kiln::Storage {
public:
    explicit Everywhere(std::string_view text) : text_(text) {}

    Result<std::string> read(std::string_view name, std::size_t) const override {
        return name.ends_with(".svg") ? R"(<svg width="64" height="64"><rect width="9" height="9"/></svg>)"
                                      : text_;
    }
    Result<std::optional<std::string>> load(std::string_view name) const override {
        return name.ends_with(".txt") ? std::optional(text_) : std::nullopt;
    }
    Result<> save(std::string_view, std::string_view) override { return {}; }
    Result<> move(std::string_view, std::string_view) override { return {}; }

private:
    std::string text_;
};

void fuzzSaves(std::string_view text) {
    Everywhere storage(text);
    kiln::Preferences preferences(storage, quiet, {}, false, lava::ownPreferences(), lava::actions());
    preferences.touch();
    lava::Party party;
    lava::SavedChoices(storage, quiet, preferences).applyTo(party);
    lava::Progress progress(storage, quiet);
    progress.applyTo(party);
    progress.claimUnlocks();
    robodash::Records(storage, quiet).keep({}, 1);
    const robodash::Profile profile(storage, quiet);
    static_cast<void>(profile.ghosts.rivalsOn({6}, false));
    if (const Result<robodash::SavedRun> run = robodash::SavedRun::parse(text)) {
        robodash::Simulation(run->rules(robodash::builtInTuning()), run->checkpoint).tick({});
    }
    static_cast<void>(robodash::decodeGhost(text));
    const std::vector<kiln::SavedFormat> formats = {
        robodash::Records::format(),
        preferences.format(),
        {"other.txt", 1, {kiln::SavedKey::counter("runs"), kiln::SavedKey::bytes("ghost *")}}};
    kiln::SaveBundle::Refusal why{};
    if (const auto bundle = kiln::SaveBundle::parse("input", text, "robodash", formats, why)) {
        static_cast<void>(bundle->unpack(storage, quiet));
    }
    static_cast<void>(kiln::SaveBundle::pack(storage, quiet, "robodash", formats));
    if (const Result<kiln::PadLayout> layout = kiln::PadLayout::parse(text)) {
        KILN_ASSERT(*kiln::PadLayout::parse(layout->format()) == *layout);
    }
}

void fuzzStates(std::string_view bytes) {
    static lava::Simulation simulation({.arenas = {lava::generateArena(1)}, .tuning = lava::builtInTuning()});
    if (const Result<lava::State> state = lava::loadState(bytes, simulation.rules())) {
        simulation.restore(*state);
        simulation.step({});
    }
    static_cast<void>(robodash::loadState(bytes));
}

void fuzzLevels(std::string_view text) {
    fuzzStates(text);
    const Result<KeyValueFile> file = KeyValueFile::parse("input", text);
    if (!file) {
        return;
    }
    std::vector<std::string> warnings;
    static_cast<void>(lava::parseTuning(*file, warnings));
    static_cast<void>(robodash::parseTuning(*file, warnings));
    static_cast<void>(lava::parseTrial(*file, [](std::string_view) { return lava::generateArena(1); }));
    if (const Result<lava::Arena> arena = lava::parseArena(*file, warnings)) {
        lava::Simulation({.arenas = {*arena}, .tuning = lava::builtInTuning()}).step({});
    }
}

void fuzzAudio(std::string_view text) {
    if (const Result<KeyValueFile> file = KeyValueFile::parse("input", text)) {
        std::vector<std::string> warnings;
        static_cast<void>(kiln::parseSoundRecipe(*file, warnings));
    }
    if (Result<kiln::Score> score = kiln::parseScore("input", text)) {
        std::array<std::int16_t, 1024> values{};
        kiln::Performer(std::make_shared<kiln::Score>(std::move(*score))).render(values);
    }
}

void fuzzOptions(std::string_view text) {
    std::vector<std::string> words(1);
    for (const char letter : text) {
        letter == ' ' ? static_cast<void>(words.emplace_back()) : words.back().push_back(letter);
    }
    kiln::Options options;
    lava::MatchFlags match;
    robodash::RunFlags run;
    kiln::Flags flags;
    options.addTo(flags);
    match.addTo(flags);
    run.addTo(flags);
    if ((flags.parseCommandLine(words) || flags.parseQuery(words)) && options.settle()) {
        static_cast<void>(match.settle(options, Everywhere(text), quiet));
        static_cast<void>(run.settle(options));
    }
}

void fuzzAssets(std::string_view text) {
    struct Gpu final : support::GpuTest {
        void TestBody() override {}
    };
    static const Gpu gpu;
    const Everywhere files(text);
    kiln::AssetCache assets(files, quiet);
    assets.get("model.obj", kiln::modelKind());
    assets.get("sheet.txt", kiln::spriteSheetKind(*gpu.device))->animation("flame").at(1);
    lava::Effects(assets).spawn("blast", {.along = lava::up, .scale = 2});
    assets.get("effects.txt", kiln::EffectRecipes<robodash::Emitter>::kind(robodash::effectNames));
    assets.get("en.txt", kiln::stringsKind())->format(std::pmr::new_delete_resource(), "on", {"{1}", text});
}

// The input is a file's payload, since no fuzzer would find its check.
void fuzzReplays(std::string_view bytes) {
    static const std::unique_ptr<kiln::Host> host = support::createHost();
    static kiln::AssetCache assets(host->assetFiles(), quiet);
    kiln::SharedFile::Problem why{};
    static_cast<void>(lava::Recording::load(bytes, why));
    const std::optional<lava::Recording> recording =
        lava::Recording::load(kiln::SharedFile::pack(lava::replayFormat, bytes), why);
    if (!recording) {
        return;
    }
    lava::Effects effects(assets);
    for (lava::Playback playback(std::make_shared<lava::Recording>(*recording)); !playback.over();
         playback.tick()) {
        const lava::Snapshot& snapshot = playback.snapshot();
        for (const lava::Event& event : playback.events()) {
            effects.show(event, snapshot.stage->arena);
        }
        effects.showOngoing(snapshot, recording->outfits);
        effects.particles().advance(kiln::tickSeconds);
        lava::nextCue({}, snapshot, playback.frame() % snapshot.state.seats);
    }
}

void fuzzGhosts(std::string_view bytes) {
    static const robodash::Simulation simulation({.seed = 6});
    kiln::SharedFile::Problem why{};
    static_cast<void>(robodash::GhostFile::load(bytes, why));
    if (const auto file =
            robodash::GhostFile::load(kiln::SharedFile::pack(robodash::GhostFile::format, bytes), why)) {
        robodash::Rival rival{robodash::Rival::Kind::Racer, file->ghost};
        for (; rival.playhead < static_cast<float>(file->ghost.poses.size()); rival.playhead += 1.5F) {
            static_cast<void>(rival.sight(simulation));
        }
    }
    static_cast<void>(kiln::unpackFields<robodash::RacePlan>(bytes));
    static_cast<void>(kiln::unpackFields<robodash::RacerNote>(bytes));
    if (const auto update = kiln::unpackFields<robodash::RaceUpdate>(bytes);
        update && update->leg.firstPose == 0 && update->leg.wearsEachInItsPlace()) {
        const robodash::Ghost ghost{.legs = {update->leg},
                                    .poses = {update->poses.begin(), update->poses.end()}};
        static_cast<void>(
            robodash::Rival{.kind = robodash::Rival::Kind::Racer, .ghost = ghost, .playhead = 3}.sight(
                simulation));
    }
}

// The input is pasted text, a code's bytes, an arena's file, and the file of "My arenas".
void fuzzCodes(std::string_view text) {
    static const std::unique_ptr<kiln::Host> host = support::createHost();
    static kiln::AssetCache assets(host->assetFiles(), quiet);
    const kiln::Code code =
        kiln::findCode(text, lava::codeRules).code.value_or(kiln::Code{.payload = std::string(text)});
    if (const Result<lava::Challenge> challenge = lava::Challenge::read(code)) {
        challenge->load(assets);
    }
    static_cast<void>(robodash::Challenge::read(code));
    for (const Result<lava::Blueprint>& blueprint :
         {lava::unpackBlueprint(code.payload), lava::Blueprint::parse("input", text)}) {
        if (blueprint) {
            const std::string file = blueprint->format();
            KILN_ASSERT(lava::Blueprint::parse("again", file)->format() == file);
            KILN_ASSERT(lava::Survey(*blueprint).playable() == static_cast<bool>(lava::readArenaText(file)));
        }
    }
    Everywhere storage(text);
    static_cast<void>(lava::ArenaLibrary(storage, quiet).entries());
}

void fuzzNotes(std::string_view bytes) {
    static const std::unique_ptr<kiln::Host> host = support::createHost();
    static support::DamagedNotes notes(host->assetFiles());
    notes.play(bytes);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const auto target =
        std::map<std::string, void (*)(std::string_view)>{{"saves", fuzzSaves},     {"levels", fuzzLevels},
                                                          {"audio", fuzzAudio},     {"options", fuzzOptions},
                                                          {"packets", fuzzPackets}, {"notes", fuzzNotes},
                                                          {"assets", fuzzAssets},   {"replays", fuzzReplays},
                                                          {"ghosts", fuzzGhosts},   {"codes", fuzzCodes}}
            .at(std::getenv("KILN_FUZZ"));
    target({bytes, size});
    return 0;
}
