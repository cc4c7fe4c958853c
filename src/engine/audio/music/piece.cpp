#include "engine/audio/music/piece.h"

#include "engine/audio/recording.h"

namespace kiln {
namespace {

Result<Piece> loadRecordedPiece(AssetSource& source, const std::string& name) {
    Result<std::string> bytes = source.readFile(name);
    if (!bytes) {
        return bytes.error();
    }
    if (const auto decoder = Decoder::open(*bytes); !decoder) {
        return Error{concat(name, ": ", decoder.error().message)};
    }
    return Piece{.recording = std::make_shared<std::string>(std::move(*bytes))};
}

Result<Piece> loadPiece(AssetSource& source) {
    if (const std::optional<std::string> name = findRecording(source)) {
        return loadRecordedPiece(source, *name);
    }
    const Result<std::string> text = source.read(Score::maxBytes);
    Result<Score> score = text ? parseScore(source.name(), *text) : text.error();
    if (!score) {
        return score.error();
    }
    return Piece{.score = std::make_shared<Score>(std::move(*score))};
}

Piece oneBeep() {
    return {.score = std::make_shared<Score>(
                Score{.instruments = {{.shape = Instrument::Shape::Pulse}},
                      .sections = {{.steps = 16, .notes = {{.start = 6, .length = 2}}}, {.steps = 16}},
                      .intro = {0},
                      .loop = {1}})};
}

} // namespace

AssetKind<Piece> pieceKind() {
    return {loadPiece, oneBeep};
}

PiecePlayer::PiecePlayer(Piece piece) : piece_(std::move(piece)) {
    if (piece_.score) {
        performer_ = std::make_unique<Performer>(piece_.score);
    } else {
        decoder_ = std::move(*Decoder::open(*piece_.recording));
    }
}

void PiecePlayer::render(std::span<std::int16_t> values) {
    if (performer_) {
        performer_->render(values);
        return;
    }
    const std::size_t frames = values.size() / 2;
    const std::size_t channels = decoder_->channels();
    std::ranges::fill(values, 0);
    bool rewound = false;
    for (std::span rest = values.first(frames * channels); !rest.empty();) {
        const std::size_t count = decoder_->read(rest);
        rest = rest.subspan(count * channels);
        if (std::exchange(rewound, count == 0) && count == 0) {
            break;
        }
        if (count == 0) {
            decoder_->rewind();
        }
    }
    // Mono is spread from the end, so that nothing is overwritten before it is read.
    for (std::size_t index = channels == 1 ? values.size() : 0; index > 0; --index) {
        values[index - 1] = values[(index - 1) / 2];
    }
}

} // namespace kiln
