#pragma once

#include "engine/share/palette.h"

// NOLINTNEXTLINE(readability-identifier-naming): cgif's name.
struct st_gif;

namespace kiln {

/// Encodes a looping GIF a frame at a time. Where the pictures are too busy for its size, it leaves some out
/// and shows the others for longer.
class GifWriter {
public:
    struct Desc {
        glm::ivec2 size{};
        int frames = 0;
        /// In hundredths of a second.
        int frameDelay = 0;
        std::size_t maxBytes = 0;
    };

    explicit GifWriter(const Desc& desc);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    void add(const Image& frame);
    int framesAdded() const { return added_; }
    /// Once, after the last frame.
    std::string finish();

private:
    void writeHeld();

    Desc desc_;
    std::string bytes_;
    st_gif* gif_;
    int added_ = 0;
    /// The newest frame that is to be shown, and for how long so far.
    IndexedImage held_;
    int heldDelay_ = 0;
};

} // namespace kiln
