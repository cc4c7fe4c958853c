#include "engine/audio/music/performer.h"

#include "engine/audio/samples.h"

namespace kiln {

Performer::Performer(std::shared_ptr<const Score> score)
    : score_(std::move(score)),
      echoLine_(1 + static_cast<std::size_t>(score_->echoSeconds * Samples::perSecond), glm::vec2(0)) {
    KILN_ASSERT(!score_->loop.empty());
}

void Performer::render(std::span<std::int16_t> values) {
    while (!values.empty()) {
        if (valuesLeft_ == 0) {
            renderBlock();
        }
        const std::size_t count = std::min(valuesLeft_, values.size());
        std::ranges::copy(std::span(block_).last(valuesLeft_).first(count), values.begin());
        valuesLeft_ -= count;
        values = values.subspan(count);
    }
}

const Score::Section& Performer::section() const {
    const std::size_t introLength = score_->intro.size();
    return score_
        ->sections[place_ < introLength ? score_->intro[place_] : score_->loop[place_ - introLength]];
}

double Performer::timeOf(int step) const {
    const double late = step % 2 == 1 ? score_->swing : 0;
    return (static_cast<double>(stepsBeforeSection_ + step) + late) * score_->stepSeconds;
}

void Performer::startDueNotes() {
    const double now = (static_cast<double>(framesDone_) + MixBlock::frames / 2.0) / Samples::perSecond;
    if (nextNote_ == section().notes.size() && timeOf(section().steps) <= now) {
        stepsBeforeSection_ += section().steps;
        nextNote_ = 0;
        if (++place_ == score_->intro.size() + score_->loop.size()) {
            place_ = score_->intro.size();
        }
    }
    const std::vector<Note>& notes = section().notes;
    for (; nextNote_ < notes.size() && timeOf(notes[nextNote_].start) <= now; ++nextNote_) {
        const Note& note = notes[nextNote_];
        if (score_->instruments[note.instrument].detune > 0) {
            start(note, -1);
            start(note, 1);
        } else {
            start(note, 0);
        }
    }
}

void Performer::start(const Note& note, float side) {
    const auto seconds = static_cast<float>(timeOf(note.start + note.length) - timeOf(note.start));
    *std::ranges::min_element(tones_, {}, &Tone::loudness) =
        Tone(score_->instruments[note.instrument], note, seconds, side, seeds_.next());
}

// Each repeat is duller than the last, and on the other side.
void Performer::addEcho(MixBlock& block) {
    constexpr float brightness = 0.45F;
    // Keeps a dying echo out of the denormal numbers, which are many times slower.
    constexpr float hum = 1e-12F;
    const float feedback = score_->echoFeedback;
    for (int frame = 0; frame < MixBlock::frames; ++frame) {
        glm::vec2& delayed = echoLine_[echoCursor_];
        echoHeard_ += (delayed - echoHeard_) * brightness;
        delayed = {block.echo[frame] + echoHeard_.y * feedback + hum, echoHeard_.x * feedback + hum};
        block.left[frame] += 0.8F * echoHeard_.x + 0.2F * echoHeard_.y;
        block.right[frame] += 0.4F * echoHeard_.x + echoHeard_.y;
        echoCursor_ = echoCursor_ + 1 == echoLine_.size() ? 0 : echoCursor_ + 1;
    }
}

void Performer::renderBlock() {
    startDueNotes();
    MixBlock block;
    for (Tone& tone : tones_) {
        if (tone.loudness() > 0) {
            tone.addTo(block);
        }
    }
    addEcho(block);
    const auto quantise = [gain = score_->gain](float value) {
        return static_cast<std::int16_t>(std::clamp(value * gain, -1.0F, 1.0F) * INT16_MAX);
    };
    for (std::size_t frame = 0; frame < MixBlock::frames; ++frame) {
        block_[2 * frame] = quantise(block.left[frame]);
        block_[2 * frame + 1] = quantise(block.right[frame]);
    }
    framesDone_ += MixBlock::frames;
    valuesLeft_ = block_.size();
}

} // namespace kiln
