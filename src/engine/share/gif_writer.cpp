#include "engine/share/gif_writer.h"

#include <cgif.h>

namespace kiln {

GifWriter::GifWriter(const Desc& desc) : desc_(desc) {
    CGIF_Config config{.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                       .genFlags = CGIF_GEN_KEEP_IDENT_FRAMES,
                       .width = static_cast<std::uint16_t>(desc.size.x),
                       .height = static_cast<std::uint16_t>(desc.size.y),
                       .pWriteFn =
                           [](void* bytes, const std::uint8_t* more, std::size_t count) {
                               static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(more),
                                                                        count);
                               return 0;
                           },
                       .pContext = &bytes_};
    gif_ = cgif_newgif(&config);
    KILN_ASSERT(gif_ != nullptr);
}

GifWriter::~GifWriter() {
    if (gif_ != nullptr) {
        cgif_close(gif_);
    }
}

void GifWriter::add(const Image& frame) {
    // This one, the held one and the two that cgif holds are not yet counted, and a code has at most 12 bits.
    const std::size_t uncounted = 4 * (frame.rgba.size() / 4 * 13 / 8 + 1024);
    const std::size_t allowance = (desc_.maxBytes - uncounted) / desc_.frames * ++added_;
    if (added_ == 1 || bytes_.size() <= allowance) {
        writeHeld();
        held_ = reduceColors(frame);
    }
    heldDelay_ += desc_.frameDelay;
}

std::string GifWriter::finish() {
    writeHeld();
    cgif_close(std::exchange(gif_, nullptr));
    return std::move(bytes_);
}

void GifWriter::writeHeld() {
    if (heldDelay_ > 0) {
        CGIF_FrameConfig config{.pLocalPalette = held_.palette.data(),
                                .pImageData = held_.pixels.data(),
                                .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
                                .delay = static_cast<std::uint16_t>(std::exchange(heldDelay_, 0)),
                                .numLocalPaletteEntries =
                                    static_cast<std::uint16_t>(held_.palette.size() / 3)};
        cgif_addframe(gif_, &config);
    }
}

} // namespace kiln
