// Several copies of a game on one store.

#include "engine/core/base64.h"
#include "engine/core/random.h"
#include "support/saves.h"
#include "support/temporary_folder.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>

namespace {

using namespace kiln;
using namespace support;

/// What has been earned, worked out without the engine's merge.
struct Earnings {
    int best = 0;
    std::set<int> found;
    /// By course. A ghost's bytes follow from its time.
    std::map<int, int> times;
    std::optional<int> volume;
    std::int64_t runs = 0;

    bool operator==(const Earnings&) const = default;

    static std::string ghostOf(int time) {
        return {static_cast<char>(time), '\0', static_cast<char>(time >> 8)};
    }

    void take(const Earnings& more) {
        best = std::max(best, more.best);
        found.insert(more.found.begin(), more.found.end());
        for (const auto& [course, time] : more.times) {
            times[course] = std::min(time, times.emplace(course, time).first->second);
        }
        volume = more.volume ? more.volume : volume;
        runs += more.runs;
    }

    static Earnings in(const SavedFile& file) {
        Earnings held{.best = file.integer("best", 0, INT32_MAX, 0), .runs = file.count("runs")};
        held.volume = file.has("volume") ? std::optional(file.integer("volume", 0, 999, 0)) : std::nullopt;
        for (int index = 0; index < 40; ++index) {
            if (file.has(concat("found ", index))) {
                held.found.insert(index);
            }
            if (const int time = file.integer(concat("time ", index), 0, INT32_MAX, 0); time > 0) {
                held.times[index] = file.bytes(concat("ghost ", index)) == ghostOf(time) ? time : -1;
            }
        }
        return held;
    }
};

Earnings playOnce(SavedFile& file, Random& random, bool changesSettings) {
    const int course = random.below(4);
    Earnings play{random.below(5000), {random.below(40)}, {{course, 1 + random.below(5000)}}, {}, 1};
    file.set("best", concat(play.best));
    file.set(concat("found ", *play.found.begin()), "1");
    file.set({{concat("time ", course), concat(play.times[course])},
              {concat("ghost ", course), encodeBase64(Earnings::ghostOf(play.times[course]))}});
    file.add("runs", 1);
    if (changesSettings && random.chance(0.3F)) {
        play.volume = random.below(1000);
        file.set("volume", concat(*play.volume));
    }
    return play;
}

/// One copy's way to a store in memory. As in a browser it has no lock, and a lane of its own.
class Tab final : public Storage {
public:
    using Store = std::map<std::string, std::string, std::less<>>;

    Tab(Store& store, int lane) : store_(store), lane_(lane) {}

    Result<std::optional<std::string>> load(std::string_view name) const override {
        const auto found = store_.find(name);
        return found == store_.end() ? std::nullopt : std::optional(found->second);
    }
    Result<> save(std::string_view name, std::string_view text) override {
        if (beforeWriting && !std::exchange(beforeWriting, {})()) {
            return {};
        }
        store_[std::string(name)] = text;
        return {};
    }
    Result<> move(std::string_view, std::string_view) override { return Error{"nothing here is damaged"}; }
    int lane() const override { return lane_; }

    /// Called once, between a read and its write, which is lost if this returns false.
    std::function<bool()> beforeWriting;

private:
    Store& store_;
    int lane_;
};

struct ThreeCopies : RecordingLog {
    struct Copy {
        Tab tab;
        std::optional<SavedFile> file{};
        Earnings unsaved{};
    };

    void restart(Copy& copy) {
        copy.tab.beforeWriting = {};
        copy.file.emplace(copy.tab, log, formats[0]);
        copy.unsaved = {};
    }

    void save(Copy& copy) {
        copy.file->save();
        earned.take(std::exchange(copy.unsaved, {}));
    }

    // One writes between the other's read and write. Then each hears of the other, and merges again.
    void race(Copy& copy, Copy& other) {
        if (&copy == &other || (copy.unsaved.volume && other.unsaved.volume)) {
            return;
        }
        copy.tab.beforeWriting = [&] {
            save(other);
            return true;
        };
        save(copy);
        copy.tab.beforeWriting = {};
        save(other);
        other.file->sync();
    }

    // Another machine plays on, and now and then takes in one of this one's exports.
    void importFromElsewhere(Copy& copy) {
        if (!exports.empty() && random.chance(0.5F)) {
            ASSERT_TRUE(importSave(elsewhere, log, random.pick(exports), "test", formats));
        }
        SavedFile file(elsewhere, log, formats[0]);
        earned.take(playOnce(file, random, false));
        file.save();
        exports.push_back(*SaveBundle::pack(elsewhere, log, "test", formats));
        ASSERT_TRUE(importSave(copy.tab, log, exports.back(), "test", formats));
    }

    void act() {
        Copy& copy = copies[random.below(3)];
        const int choice = random.below(100);
        if (choice < 40) {
            copy.unsaved.take(playOnce(*copy.file, random, true));
        } else if (choice < 60) {
            save(copy);
        } else if (choice < 70) {
            race(copy, copies[random.below(3)]);
        } else if (choice < 80) {
            // Killed, in the middle of a save or not.
            copy.tab.beforeWriting = [] { return false; };
            choice < 75 ? copy.file->save() : void();
            restart(copy);
        } else if (choice < 86 || exports.empty()) {
            exports.push_back(*SaveBundle::pack(copy.tab, log, "test", formats));
        } else if (choice < 94) {
            ASSERT_TRUE(importSave(copy.tab, log, random.pick(exports), "test", formats));
        } else {
            importFromElsewhere(copy);
        }
    }

    Random random;
    std::array<SavedFormat, 1> formats = {everyKindOfValue()};
    Tab::Store store{};
    Tab::Store otherStore{};
    Tab elsewhere{otherStore, 0};
    std::array<Copy, 3> copies = {Copy{{store, 0}}, Copy{{store, 1}}, Copy{{store, 2}}};
    std::vector<std::string> exports{};
    Earnings earned{};
};

TEST(SaveMerge, ThreeCopiesThatPlaySaveImportAndDieLeaveTheBestOfThemAll) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        ThreeCopies trial{.random = Random(seed)};
        std::ranges::for_each(trial.copies, [&](ThreeCopies::Copy& copy) { trial.restart(copy); });
        for (int step = 0; step < 150; ++step) {
            trial.act();
            Tab reader(trial.store, 3);
            ASSERT_TRUE(Earnings::in(SavedFile(reader, trial.log, trial.formats[0])) == trial.earned)
                << "seed " << seed << ", step " << step << ":\n"
                << trial.store["a.txt"];
        }
        EXPECT_THAT(trial.problems, IsEmpty());
    }
}

/// A process that counts runs in a folder for ever, and reports each save that it has finished.
class SavingProcess {
public:
    explicit SavingProcess(const std::string& folder) {
        EXPECT_EQ(pipe(reports_.data()), 0);
        child_ = fork();
        if (child_ == 0) {
            RecordingLog record;
            const auto storage = createHost()->openStorage("test", folder);
            SavedFile file(*storage, record.log, everyKindOfValue());
            do {
                file.add("runs", 1);
                file.save();
            } while (record.problems.empty() && write(reports_[1], ".", 1) == 1);
            _exit(1);
        }
        close(reports_[1]);
    }

    bool awaitSave() {
        char report = 0;
        const bool saved = ::read(reports_[0], &report, 1) == 1;
        saves_ += saved ? 1 : 0;
        return saved;
    }

    /// Returns the saves that it has reported.
    int kill() {
        ::kill(child_, SIGKILL);
        waitpid(child_, nullptr, 0);
        while (awaitSave()) {
        }
        close(reports_[0]);
        return saves_;
    }

private:
    std::array<int, 2> reports_{};
    pid_t child_ = 0;
    int saves_ = 0;
};

TEST(SaveMerge, ProcessesThatAreKilledWhileTheySaveLoseNoSaveThatWasFinished) {
    const TemporaryFolder folder;
    RecordingLog record;
    const auto storage = createHost()->openStorage("test", folder / "");
    Random random(1);
    std::int64_t before = 0;
    for (int round = 0; round < 40; ++round) {
        std::array processes = {SavingProcess(folder / ""), SavingProcess(folder / ""),
                                SavingProcess(folder / "")};
        EXPECT_TRUE(std::ranges::all_of(processes, &SavingProcess::awaitSave));
        int reported = 0;
        for (SavingProcess& process : processes) {
            usleep(random.below(1500));
            reported += process.kill();
        }
        // Each may have died between a save and its report.
        const std::int64_t runs = SavedFile(*storage, record.log, everyKindOfValue()).count("runs");
        ASSERT_THAT(runs - before - reported, AllOf(testing::Ge(0), testing::Le(3)));
        before = runs;
    }
    EXPECT_THAT(record.problems, IsEmpty());
}

} // namespace
