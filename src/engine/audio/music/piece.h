#pragma once

#include "engine/assets/asset_cache.h"
#include "engine/audio/music/performer.h"
#include "engine/audio/samples.h"
#include "engine/recordings/decoder.h"

namespace kiln {

/// Private to engine/audio: a piece of music as it was loaded. A reload replaces the pointers, so a player
/// can finish with what it began.
struct Piece {
    /// One of the two is null.
    std::shared_ptr<const Score> score;
    std::shared_ptr<const std::string> recording;

    bool operator==(const Piece&) const = default;
};

/// A score, or the recording that replaces it. The stand-in is one beep.
AssetKind<Piece> pieceKind();

/// Plays a piece without end, in stereo. Only constructing it allocates.
class PiecePlayer {
public:
    explicit PiecePlayer(Piece piece);

    const Piece& piece() const { return piece_; }
    int rate() const { return decoder_ ? decoder_->rate() : Samples::perSecond; }
    /// The next samples, left and right by turns.
    void render(std::span<std::int16_t> values);

private:
    Piece piece_;
    std::unique_ptr<Performer> performer_;
    std::unique_ptr<Decoder> decoder_;
};

} // namespace kiln
