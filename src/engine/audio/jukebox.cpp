#include "engine/audio/jukebox.h"

#include "engine/audio/performer.h"
#include "engine/audio/stream.h"

namespace kiln {
namespace {

// Half a second is a whole number of frames at any usual rate, and adds up exactly on Web Audio's clock.
constexpr std::size_t chunkFrames = Samples::perSecond / 2;
// With this many chunks in hand a smaller slice will do, which still keeps up with 20 frames a second.
constexpr int comfortableChunks = 5;
constexpr std::size_t easySliceFrames = Samples::perSecond / 20;
constexpr float jukeboxGain = 0.6F;

// A reload replaces the pointer, so a performer can finish with the score that it began.
using SharedScore = std::shared_ptr<const Score>;

Result<SharedScore> loadScore(AssetSource& source) {
    const Result<std::string> text = source.read(Score::maxBytes);
    Result<Score> score = text ? parseScore(source.name(), *text) : text.error();
    if (!score) {
        return score.error();
    }
    return SharedScore(std::make_shared<Score>(std::move(*score)));
}

SharedScore oneBeep() {
    return std::make_shared<Score>(
        Score{.instruments = {{.shape = Instrument::Shape::Pulse}},
              .sections = {{.steps = 16, .notes = {{.start = 6, .length = 2}}}, {.steps = 16}},
              .intro = {0},
              .loop = {1}});
}

} // namespace

struct Jukebox::Deck {
    std::string path;
    Asset<SharedScore> score;
    Performer performer{*score};
    std::shared_ptr<Stream> stream = std::make_shared<Stream>();
    std::vector<std::int16_t> chunk = std::vector<std::int16_t>(2 * chunkFrames);
    std::size_t framesFilled = 0;

    Deck(std::string name, AssetCache& assets)
        : path(std::move(name)), score(assets.get<SharedScore>(path, {loadScore, oneBeep})) {}

    /// False as well once the file has been reloaded.
    bool holds(std::string_view piece) const { return path == piece && score->get() == &performer.score(); }
    bool ready() const { return stream->chunks() >= Stream::chunksToStart; }

    void render(std::size_t frames) {
        while (frames > 0) {
            const std::size_t count = std::min(frames, chunkFrames - framesFilled);
            performer.render(std::span(chunk).subspan(2 * framesFilled, 2 * count));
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
    if (path.empty()) {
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
