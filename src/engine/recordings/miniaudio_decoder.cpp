#include "engine/recordings/decoder.h"
#include "engine/recordings/framing.h"

#include <miniaudio.h>

#include <algorithm>

// Defined in cmake/Libraries.cmake. The library's own way in, ma_decoder, links every format and a resampler.
const ma_decoding_backend_vtable& miniaudioWav();
const ma_decoding_backend_vtable& miniaudioMp3();

namespace kiln {
namespace {

class MiniaudioDecoder final : public Decoder {
public:
    static std::unique_ptr<Decoder> open(const ma_decoding_backend_vtable& backend, const Excerpt& sound) {
        const ma_decoding_backend_config config = ma_decoding_backend_config_init(ma_format_s16, 0);
        ma_data_source* source = nullptr;
        if (backend.onInitMemory(nullptr, sound.bytes.data(), sound.bytes.size(), &config, nullptr,
                                 &source) != MA_SUCCESS) {
            return nullptr;
        }
        return std::make_unique<MiniaudioDecoder>(backend, source, sound);
    }

    MiniaudioDecoder(const ma_decoding_backend_vtable& backend, ma_data_source* source, const Excerpt& sound)
        : backend_(backend), source_(source), sound_(sound) {
        ma_data_source_get_data_format(source, nullptr, &channels_, &rate_, nullptr, 0);
        rewind();
    }
    MiniaudioDecoder(const MiniaudioDecoder&) = delete;
    MiniaudioDecoder& operator=(const MiniaudioDecoder&) = delete;
    ~MiniaudioDecoder() override { backend_.onUninit(nullptr, source_, nullptr); }

    int channels() const override { return static_cast<int>(channels_); }
    int rate() const override { return static_cast<int>(rate_); }
    std::size_t read(std::span<std::int16_t> values) override {
        ma_uint64 frames = 0;
        ma_data_source_read_pcm_frames(
            source_, values.data(), std::min<std::uint64_t>(values.size() / channels_, framesLeft_), &frames);
        framesLeft_ -= frames;
        return static_cast<std::size_t>(frames);
    }
    void rewind() override {
        ma_data_source_seek_to_pcm_frame(source_, sound_.first);
        framesLeft_ = sound_.count;
    }

private:
    const ma_decoding_backend_vtable& backend_;
    ma_data_source* source_;
    Excerpt sound_;
    std::uint64_t framesLeft_ = 0;
    ma_uint32 channels_ = 0;
    ma_uint32 rate_ = 0;
};

} // namespace

std::unique_ptr<Decoder> openWav(std::string_view bytes) {
    return MiniaudioDecoder::open(miniaudioWav(), {bytes});
}

std::unique_ptr<Decoder> openMp3(std::string_view bytes) {
    return MiniaudioDecoder::open(miniaudioMp3(), withoutMp3Padding(bytes));
}

} // namespace kiln
