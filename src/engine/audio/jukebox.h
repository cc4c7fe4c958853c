#pragma once

#include "engine/audio/audio.h"

namespace kiln {

/// Plays scores, or the recordings that replace them (see docs/music.md), rendering them a slice a frame and
/// a few seconds ahead of the speakers. With no audio device it does nothing, and opens no file.
class Jukebox {
public:
    /// The most that one `advance` renders: a quarter of a second, which is also the longest frame.
    static constexpr int maxSliceFrames = Samples::perSecond / 4;
    static constexpr float fadeSeconds = 0.7F;

    /// Both must outlive it.
    Jukebox(Audio& audio, AssetCache& assets);
    ~Jukebox();

    /// Starts rendering the piece that is needed next. Harmless to call every frame.
    void prepare(std::string_view path);
    /// Cross-fades to the piece as soon as it is ready and any earlier fade is over. An empty path fades to
    /// silence. Harmless to call every frame.
    void play(std::string_view path);
    /// Once a frame.
    void advance();

    /// The path of the piece that is being heard or faded in, if any.
    std::string_view playing() const;
    /// How many times it has begun on a piece, which takes memory and some work.
    int loads() const { return loads_; }
    /// In all, for tests and benchmarks.
    std::int64_t framesRendered() const { return framesRendered_; }

private:
    struct Deck;

    bool wantsChange() const;
    void cue(const std::string& path);
    void renderSlice(bool changing);
    void change();

    Audio& audio_;
    AssetCache& assets_;
    std::string wanted_;
    std::string prepared_;
    std::unique_ptr<Deck> current_;
    std::unique_ptr<Deck> next_;
    std::int64_t framesRendered_ = 0;
    int loads_ = 0;
};

} // namespace kiln
