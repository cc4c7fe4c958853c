#include "engine/audio/jukebox.h"

#include "engine/audio/music/piece.h"
#include "engine/audio/stream.h"

namespace kiln {
namespace {

// With this many chunks in hand a smaller slice will do, which still keeps up with 20 frames a second.
constexpr int comfortableChunks = 5;
constexpr std::size_t easySliceFrames = Samples::perSecond / 20;
constexpr float jukeboxGain = 0.6F;

} // namespace

struct Jukebox::Deck {
    std::string path;
    Asset<Piece> piece;
    PiecePlayer player{*piece};
    std::shared_ptr<Stream> stream = std::make_shared<Stream>(player.rate());
    // Half a second is a whole number of frames at any usual rate, and adds up exactly on Web Audio's clock.
    std::size_t chunkFrames = player.rate() / 2;
    std::vector<std::int16_t> chunk = std::vector<std::int16_t>(2 * chunkFrames);
    std::size_t framesFilled = 0;

    Deck(std::string name, AssetCache& assets)
        : path(std::move(name)), piece(assets.get(path, pieceKind())) {}

    /// False as well once the file has been reloaded.
    bool holds(std::string_view name) const { return path == name && *piece == player.piece(); }
    bool ready() const { return stream->chunks() >= Stream::chunksToStart; }

    /// For as long as this many of the synthesiser's frames last.
    void render(std::size_t slice) {
        std::size_t frames = slice * player.rate() / Samples::perSecond;
        while (frames > 0) {
            const std::size_t count = std::min(frames, chunkFrames - framesFilled);
            player.render(std::span(chunk).subspan(2 * framesFilled, 2 * count));
            frames -= count;
            framesFilled = (framesFilled + count) % chunkFrames;
            if (framesFilled == 0) {
                stream->append(chunk);
            }
        }
    }
};

Jukebox::Jukebox(Audio& audio, AssetCache& assets) : audio_(audio), assets_(assets) {
    // So that asking for a piece in the middle of play allocates nothing.
    wanted_.reserve(128);
    prepared_.reserve(128);
}

Jukebox::~Jukebox() {
    if (current_) {
        audio_.playMusic({}, fadeSeconds);
    }
}

void Jukebox::prepare(std::string_view path) {
    prepared_ = path;
}

void Jukebox::play(std::string_view path) {
    wanted_ = path;
}

void Jukebox::advance() {
    if (!audio_.hasDevice()) {
        return;
    }
    const bool changing = wantsChange();
    if (changing || prepared_ != playing()) {
        cue(changing ? wanted_ : prepared_);
    }
    if (current_) {
        current_->stream->update();
    }
    renderSlice(changing);
    if (changing && (!next_ || next_->ready()) && !audio_.fadingMusic()) {
        change();
    }
}

std::string_view Jukebox::playing() const {
    return current_ ? std::string_view(current_->path) : std::string_view();
}

bool Jukebox::wantsChange() const {
    return current_ ? !current_->holds(wanted_) : !wanted_.empty();
}

void Jukebox::cue(const std::string& path) {
    if (path.empty() || assets_.get(path, pieceKind()).awaited()) {
        next_.reset();
    } else if (!next_ || !next_->holds(path)) {
        next_ = std::make_unique<Deck>(path, assets_);
        loads_ += 1;
    }
}

// A piece that has been asked for comes first, then the one being heard, and then one that is only prepared.
void Jukebox::renderSlice(bool changing) {
    const int inHand = current_ ? current_->stream->chunks() : Stream::maxChunks;
    const bool comfortable = inHand >= comfortableChunks;
    const bool forNext = next_ && !next_->ready() && (changing || comfortable);
    if (!forNext && inHand == Stream::maxChunks) {
        return;
    }
    const bool hurried = forNext ? changing : !comfortable;
    const std::size_t frames = hurried ? maxSliceFrames : easySliceFrames;
    (forNext ? next_ : current_)->render(frames);
    framesRendered_ += static_cast<std::int64_t>(frames);
}

// The old piece fades out on the chunks that its stream already has.
void Jukebox::change() {
    const float seconds = current_ ? fadeSeconds : 0;
    current_ = std::move(next_);
    audio_.playStream(current_ ? current_->stream : nullptr, seconds, jukeboxGain);
    if (prepared_ == wanted_) {
        prepared_.clear();
    }
}

} // namespace kiln
