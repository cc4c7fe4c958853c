#include "engine/recordings/decoder.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.c>

namespace kiln {
namespace {

class OggDecoder final : public Decoder {
public:
    explicit OggDecoder(stb_vorbis* stream)
        : stream_(stream, stb_vorbis_close), format_(stb_vorbis_get_info(stream)) {}

    int channels() const override { return format_.channels; }
    int rate() const override { return static_cast<int>(format_.sample_rate); }
    std::size_t read(std::span<std::int16_t> values) override {
        return stb_vorbis_get_samples_short_interleaved(stream_.get(), channels(), values.data(),
                                                        static_cast<int>(values.size()));
    }
    void rewind() override { stb_vorbis_seek_start(stream_.get()); }

private:
    std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> stream_;
    stb_vorbis_info format_;
};

} // namespace

std::unique_ptr<Decoder> openOgg(std::string_view bytes) {
    stb_vorbis* stream = stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                                                static_cast<int>(bytes.size()), nullptr, nullptr);
    return stream != nullptr ? std::make_unique<OggDecoder>(stream) : nullptr;
}

} // namespace kiln
