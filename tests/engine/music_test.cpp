#include "engine/audio/resampler.h"
#include "support/listening.h"

#include <numeric>

namespace {

using namespace kiln;
using namespace support;

const std::string scoreHead = "piece tempo 120\n"
                              "instrument lead wave pulse\n";

const std::string wholeScore = "# A tune.\n"
                               "piece tempo 120 beats 2 swing 0.2\n"
                               "instrument lead wave fm index 3 1 detune 5 vibrato 0.2 6 echo 0.5\n"
                               "instrument drum wave triangle noise 1 drop 12 0.02 sustain 0\n"
                               "pattern tune C4:2 F#4! - Bb3+D4?:2 # a chord\n"
                               "| _:4 ~E4 |\n"
                               "pattern beat x.oX\n"
                               "section first bars 4\n"
                               "play lead tune tune+2\n"
                               "play drum beat\n"
                               "section second bars 1\n"
                               "play drum beat-12*2\n"
                               "intro second\n"
                               "loop first second\n";

std::string scoreProblem(const std::string& text) {
    return parseScore("a.txt", text).error().message;
}

Performer performerOf(const std::string& text) {
    Result<Score> score = parseScore("a.txt", text);
    EXPECT_EQ(score.error().message, "");
    return Performer(std::make_shared<Score>(std::move(*score)));
}

/// A steady sine that outlasts every test.
std::string drone(std::string_view note, int pan) {
    return concat("piece tempo 40\ninstrument sine wave fm sustain 1 gain 0.8 pan ", pan, "\npattern long ",
                  note, ":256\nsection only bars 16\nplay sine long\nloop only\n");
}

/// Numbers each copy of `line` where it has an @.
std::string numbered(std::string_view line, int count) {
    std::string text;
    for (int number = 0; number < count; ++number) {
        for (const char letter : line) {
            text += letter == '@' ? concat(number) : concat(letter);
        }
    }
    return text;
}

TEST(Score, ReadsNotesChordsTiesSlidesAndStrokes) {
    const Result<Score> score = parseScore("a.txt", wholeScore);
    ASSERT_TRUE(score) << score.error().message;
    std::vector<Note> lead = score->sections[0].notes;
    std::erase_if(lead, [](const Note& note) { return note.instrument != 0 || note.start > 16; });
    EXPECT_THAT(lead, ElementsAre(Note{0, 2, 60}, Note{2, 2, 66, 0, 1.3F}, Note{6, 6, 58, 0, 0.5F},
                                  Note{6, 6, 62, 0, 0.5F}, Note{12, 4, 64, -2}, Note{16, 2, 62}));
    EXPECT_EQ(score->sections[1].notes.size(), 6U);
    EXPECT_EQ(score->sections[1].notes.back(), (Note{7, 1, 48, 0, 1.3F, 1}));
    EXPECT_FLOAT_EQ(score->seconds(score->intro), 1);
    EXPECT_FLOAT_EQ(score->seconds(score->loop), 5);
}

TEST(Score, NamesTheLineAndCauseOfEachMistake) {
    const std::string section = "pattern p C4:4\nsection s bars 1\n";
    const std::vector<std::pair<std::string, std::string>> mistakes = {
        {"tune p C4", "3: 'tune' is not one of: piece, instrument"},
        {"piece tempo 90", "3: a score has one 'piece' line"},
        {"instrument lead wave saw", "3: the instrument 'lead' is already defined"},
        {"instrument b wave sawtooth", "3: wave: 'sawtooth' is not one of"},
        {"instrument b wave saw gain 0,5", "3: gain: '0,5' has a comma"},
        {"instrument b wave saw colour 2", "3: did not expect 'colour'"},
        {"pattern C4:2 D4", "3: the pattern needs a name"},
        {"pattern p H4", "3: 'H4' is not a note"},
        {"pattern p C4+", "3: '' is not a note"},
        {"pattern p C4:0", "3: the length of 'C4:0'"},
        {"pattern p C4:15\n\n| D4", "5: a bar line comes 15 steps into bar 1, and a bar has 16"},
        {"pattern p x.y", "3: 'x.y' is not a row of the strokes"},
        {"pattern p C4 - _", "3: a tie needs a note"},
        {"pattern p ~C4", "3: a slide needs a note"},
        {"| C4", "3: a line that begins with | must follow a 'pattern'"},
        {"play lead p", "3: 'play' must follow a 'section'"},
        {"section s", "3: 'bars' is missing"},
        {section + "play bass p", "5: no instrument 'bass'"},
        {section + "play lead q", "5: no pattern 'q'"},
        {section + "play lead", "5: the part's 0 steps"},
        {section + "play lead p*3", "5: the part's 12 steps do not divide the section's 16"},
        {section + "play lead p*5", "5: 'p*5' runs past the section's 16 steps"},
        {section + "play lead p+x", "5: in 'p+x', 'x' is not a whole number"},
        {"pattern p C8\nsection s bars 1\nplay lead p+12", "5: 'p+12' has a note outside C0 to B8"},
        {"pattern p\nsection s bars 1\nplay lead p", "5: the pattern 'p' is empty"},
        {section + "loop s t", "5: no section 't'"},
        {section + "intro s\n", "5: a score needs a 'loop'"},
        {"# caf\xE9", "3: this is not UTF-8"},
    };
    for (const auto& [text, message] : mistakes) {
        EXPECT_THAT(scoreProblem(scoreHead + text), testing::StartsWith("a.txt:" + message));
    }
    EXPECT_THAT(scoreProblem(""), HasSubstr("a.txt:1: a score needs a 'loop'"));
    EXPECT_THAT(scoreProblem("pattern p C4"), HasSubstr("a.txt:1: a score has one 'piece' line"));
    EXPECT_THAT(scoreProblem("piece tempo 0"), HasSubstr("a.txt:1: tempo: '0' is not between 40 and 300"));
}

TEST(Score, RefusesWhatIsPastEachLimit) {
    const std::string section = "pattern p x\nsection s bars 64\n";
    const std::vector<std::pair<std::string, std::string>> excesses = {
        {std::string(Score::maxBytes, '\n'), "over the limit of 100 kB"},
        {std::string(1001, '#'), "at most 1000 bytes"},
        {numbered("instrument i@ wave saw\n", 32), "at most 32 instruments"},
        {numbered("pattern p@ x\n", 257), "at most 256 patterns"},
        {numbered("section s@ bars 1\n", 65), "at most 64 sections"},
        {"section s bars 65", "from 1 to 64"},
        {"pattern p C4:4096 C4", "at most 4096 steps"},
        {"pattern p C4+D4+E4+F4+G4", "at most 4 notes"},
        {"pattern p x\nsection s bars 1\n" + numbered("play lead p\n", 25), "at most 24 parts"},
        {section + numbered("play lead p\n", 20), "at most 20000 notes"},
        {section + numbered("loop s\n", 257), "at most 256 sections"},
    };
    for (const auto& [text, message] : excesses) {
        EXPECT_THAT(scoreProblem(scoreHead + text), HasSubstr(message));
    }
}

TEST(Score, SoundsTheSameWithWindowsLineEndsAMarkAndStraySpaces) {
    Performer clean = performerOf(wholeScore);
    const std::vector<glm::vec2> expected = perform(clean, 3);
    Random random(1);
    for (int round = 0; round < 10; ++round) {
        std::string text = "\xEF\xBB\xBF";
        for (const char letter : wholeScore) {
            const char* stray = random.pick(std::array{"", " ", "\t", " \t "});
            if (letter == '\n') {
                text += concat(stray, "\r\n", stray);
            } else {
                text += concat(letter, letter == ' ' ? stray : "");
            }
        }
        Performer messy = performerOf(text);
        EXPECT_TRUE(perform(messy, 3) == expected) << text;
    }
}

TEST(Score, AnyDamageIsEitherNamedOrPlayable) {
    Random random(2);
    int playable = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string text = wholeScore;
        for (int edits = 1 + random.below(3); edits > 0; --edits) {
            const int place = random.below(static_cast<int>(text.size()));
            const int removed = random.below(3);
            const char letter = random.pick(std::string_view("0123456789 \n|:+-*~_#!?.xCb\xFF"));
            text.replace(place, removed, random.below(2), letter);
        }
        Result<Score> score = parseScore("a.txt", text);
        if (!score) {
            EXPECT_THAT(score.error().message, testing::ContainsRegex("^a\\.txt:[0-9]+: ."));
            continue;
        }
        ++playable;
        Performer performer(std::make_shared<Score>(std::move(*score)));
        EXPECT_LE(peakOf(perform(performer, round % 10 == 0 ? 7 : 0.1F)), 1);
    }
    EXPECT_THAT(playable, AllOf(testing::Gt(100), testing::Lt(2900)));
}

TEST(Performer, EveryWaveIsInTuneAndCentredOnZero) {
    for (const char* wave : {"fm", "pulse duty 0.25", "saw", "triangle"}) {
        Performer performer = performerOf(concat("piece tempo 60\ninstrument i wave ", wave,
                                                 "\npattern p A4:16\nsection s bars 1\nplay i p\nloop s"));
        const std::vector<glm::vec2> frames = perform(performer, 2);
        EXPECT_NEAR(hertzOf(frames, Samples::perSecond), 440, 1) << wave;
        EXPECT_NEAR(std::accumulate(frames.begin(), frames.end(), glm::vec2(0)).x / 64'000, 0, 0.001) << wave;
    }
}

TEST(Performer, SlicingChangesNothing) {
    Performer whole = performerOf(wholeScore);
    Performer sliced = performerOf(wholeScore);
    std::vector<std::int16_t> expected(200'000);
    std::vector<std::int16_t> values(expected.size());
    whole.render(expected);
    Random random(3);
    for (std::span<std::int16_t> rest = values; !rest.empty();) {
        const std::size_t count = std::min<std::size_t>(rest.size(), random.below(300));
        sliced.render(rest.first(count));
        rest = rest.subspan(count);
    }
    EXPECT_TRUE(values == expected);
}

TEST(Performer, PlaysTheIntroOnceAndRingsOnAcrossTheSeam) {
    Performer performer = performerOf("piece tempo 240\ninstrument i wave fm sustain 1 release 0.02 hold 1\n"
                                      "pattern high A5:8 -\npattern last -:12 A3:4\n"
                                      "section a bars 1\nplay i high\nsection b bars 1\nplay i last\n"
                                      "intro a\nloop b");
    EXPECT_NEAR(hertzOf(perform(performer, 0.5F), Samples::perSecond), 880, 4);
    perform(performer, 1.25F);
    for (int pass = 0; pass < 3; ++pass) {
        const std::vector<glm::vec2> frames = perform(performer, 1);
        const std::span<const glm::vec2> seam = std::span(frames).subspan(7'800, 600);
        EXPECT_GT(peakOf(seam.last(200)), 0.05F);
        for (std::size_t index = 1; index < seam.size(); ++index) {
            // The steepest that this sine can be.
            EXPECT_LT(std::abs(seam[index].x - seam[index - 1].x), 0.0065F);
        }
        EXPECT_EQ(peakOf(std::span(frames).subspan(16'000, 8'000)), 0);
    }
}

TEST(Resampler, GivesWholeChunksThatJoinWithoutAClick) {
    constexpr int chunkFrames = Samples::perSecond / 2;
    const auto tone = [](double frame) { return 20'000 * std::sin(frame * 0.2); };
    for (const int rate : {16'000, 32'000, 44'100, 48'000, 96'000}) {
        Resampler resampler(rate);
        std::vector<std::int16_t> heard;
        for (int chunk = 0; chunk < 3; ++chunk) {
            std::vector<std::int16_t> values;
            for (int frame = 0; frame < chunkFrames; ++frame) {
                values.push_back(static_cast<std::int16_t>(tone(chunk * chunkFrames + frame)));
                values.push_back(1000);
            }
            const std::span<const std::int16_t> converted = resampler.convert(values);
            EXPECT_EQ(std::ssize(converted), rate);
            heard.insert(heard.end(), converted.begin(), converted.end());
        }
        for (std::size_t frame = 20; frame < heard.size() / 2; ++frame) {
            const double source = static_cast<double>(frame) * Samples::perSecond / rate - 2;
            ASSERT_NEAR(heard[2 * frame], tone(source), 10) << rate << " Hz, frame " << frame;
            ASSERT_EQ(heard[2 * frame + 1], 1000);
        }
    }
}

struct Playlist : testing::Test, Listening {
    Playlist() { files.contents = {{"left.txt", drone("A4", -1)}, {"right.txt", drone("A5", 1)}}; }

    /// The lowest level of any 10 ms.
    static float quietest(std::span<const glm::vec2> frames) {
        float level = 1;
        for (; frames.size() >= 480; frames = frames.subspan(480)) {
            level = std::min(level, glm::length(levelOf(frames.first(480))));
        }
        return level;
    }
};

TEST_F(Playlist, StartsWithinASecondAndHasNoGapAtFiveFramesASecond) {
    jukebox.play("left.txt");
    EXPECT_GT(peakOf(listen(0.8F, 0.2F)), 0.1F);
    EXPECT_GT(quietest(listen(10, 0.2F)), 0.15F);
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(Playlist, RidesOutALongFrameAndRecoversFromAnEndlessOne) {
    jukebox.play("left.txt");
    listen(3);
    EXPECT_GT(quietest(listen(3, 3)), 0.15F);
    EXPECT_GT(quietest(listen(1)), 0.15F);
    EXPECT_LT(quietest(listen(6, 6)), 0.001F);
    listen(0.2F);
    EXPECT_GT(quietest(listen(5)), 0.15F);
}

TEST_F(Playlist, CrossFadesAtASteadyPower) {
    jukebox.play("left.txt");
    listen(0.5F);
    const glm::vec2 before = levelOf(listen(1));
    jukebox.play("right.txt");
    const std::vector<glm::vec2> fade = listen(1);
    EXPECT_GT(quietest(fade), 0.9F * glm::length(before));
    const glm::vec2 midway = levelOf(std::span(fade).subspan(19'000, 1'000));
    EXPECT_NEAR(midway.x, midway.y, 0.2F * before.x);
    EXPECT_NEAR(glm::distance(levelOf(listen(1)), glm::vec2(before.y, before.x)), 0, 0.005);
    jukebox.play("");
    listen(1);
    EXPECT_LT(peakOf(listen(0.2F)), 0.001F);
}

TEST_F(Playlist, APreparedPieceWaitsSilentlyAndThenStartsAtOnce) {
    for (int frame = 0; frame < 100; ++frame) {
        jukebox.play("left.txt");
        jukebox.prepare("right.txt");
        listen(0.02F);
    }
    EXPECT_NEAR(hertzOf(listen(1)), 440, 2);
    // What was heard, at most 4 s more of it, and 1 s of the next.
    EXPECT_LE(jukebox.framesRendered(), 8 * Samples::perSecond);
    jukebox.play("right.txt");
    jukebox.advance();
    EXPECT_EQ(jukebox.playing(), "right.txt");
}

TEST_F(Playlist, EndsOnTheLastPieceAskedForHoweverFastThatChanges) {
    Random random(4);
    for (int frame = 0; frame < 200; ++frame) {
        jukebox.play(random.pick(std::array{"left.txt", "right.txt", ""}));
        jukebox.prepare(random.pick(std::array{"left.txt", "right.txt", ""}));
        EXPECT_LT(peakOf(listen(0.04F)), 0.5F);
    }
    jukebox.play("right.txt");
    listen(1.6F);
    EXPECT_NEAR(hertzOf(listen(1)), 880, 2);
}

TEST_F(Playlist, FollowsAnEditedScoreAndKeepsOneThatBreaks) {
    jukebox.play("left.txt");
    listen(1);
    files.contents["left.txt"] = drone("A3", -1);
    cache.reloadChanged();
    listen(1);
    EXPECT_NEAR(hertzOf(listen(1)), 220, 2);
    files.contents["left.txt"] = drone("H3", -1);
    cache.reloadChanged();
    EXPECT_NEAR(hertzOf(listen(2)), 220, 2);
    EXPECT_THAT(problems, ElementsAre(HasSubstr("left.txt:3: 'H3' is not a note")));
}

TEST_F(Playlist, AMissingScoreIsNamedAndBeepsOnce) {
    jukebox.play("lost.txt");
    EXPECT_GT(peakOf(listen(2)), 0.02F);
    EXPECT_LT(peakOf(listen(4)), 0.001F);
    EXPECT_THAT(problems, ElementsAre(HasSubstr("lost.txt: no such file")));
}

TEST_F(Playlist, CostsNothingWithoutADevice) {
    Audio silent;
    Jukebox idle(silent, cache);
    idle.play("lost.txt");
    idle.prepare("left.txt");
    idle.advance();
    EXPECT_EQ(idle.framesRendered(), 0);
    EXPECT_THAT(problems, IsEmpty());
}

} // namespace
