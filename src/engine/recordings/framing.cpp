#include "engine/recordings/framing.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

unsigned byteAt(std::string_view bytes, std::size_t index) {
    return index < bytes.size() ? static_cast<std::uint8_t>(bytes[index]) : 0;
}

// Of the Layer III frame that begins here; 0 if none does.
std::size_t mp3FrameBytes(std::string_view bytes) {
    constexpr std::array<std::array<unsigned, 16>, 2> kilobits = {
        {{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
         {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}}};
    constexpr std::array<unsigned, 4> rates = {44'100, 48'000, 32'000, 0};
    constexpr std::array<unsigned, 4> divisorOfVersion = {4, 1, 2, 1};
    const unsigned version = byteAt(bytes, 1) >> 3 & 3;
    const unsigned rate = rates[byteAt(bytes, 2) >> 2 & 3] / divisorOfVersion[version];
    if (byteAt(bytes, 0) != 0xFF || (byteAt(bytes, 1) & 0xE6) != 0xE2 || rate == 0) {
        return 0;
    }
    const bool first = version == 3;
    return (first ? 144'000 : 72'000) * kilobits[first ? 1 : 0][byteAt(bytes, 2) >> 4] / rate +
           (byteAt(bytes, 2) >> 1 & 1);
}

std::size_t id3Bytes(std::string_view bytes) {
    return bytes.starts_with("ID3") ? 10 + (byteAt(bytes, 6) << 21 | byteAt(bytes, 7) << 14 |
                                            byteAt(bytes, 8) << 7 | byteAt(bytes, 9))
                                    : 0;
}

} // namespace

bool wavIsWhole(std::string_view bytes) {
    const std::uint64_t stated =
        byteAt(bytes, 4) | byteAt(bytes, 5) << 8 | byteAt(bytes, 6) << 16 | byteAt(bytes, 7) << 24;
    // A program that wrote to a pipe could not know the size, and stated 2 GB or more.
    return !bytes.starts_with("RIFF") || stated + 8 <= bytes.size() || stated >= 0x7FFF0000;
}

// Follows the pages to the one that is marked as the last.
bool oggIsWhole(std::string_view bytes) {
    constexpr std::size_t headerBytes = 27;
    constexpr unsigned lastPage = 4;
    while (bytes.starts_with("OggS")) {
        const std::size_t segments = byteAt(bytes, headerBytes - 1);
        std::size_t length = headerBytes + segments;
        for (std::size_t segment = 0; segment < segments; ++segment) {
            length += byteAt(bytes, headerBytes + segment);
        }
        if (length > bytes.size() || (byteAt(bytes, 5) & lastPage) != 0) {
            return length <= bytes.size();
        }
        bytes.remove_prefix(length);
    }
    return false;
}

bool mp3IsWhole(std::string_view bytes) {
    std::size_t length = std::max(id3Bytes(bytes), mp3FrameBytes(bytes));
    for (; length > 0 && length <= bytes.size(); length = mp3FrameBytes(bytes)) {
        bytes.remove_prefix(length);
    }
    return length == 0 && byteAt(bytes, 0) != 0xFF;
}

Excerpt withoutMp3Padding(std::string_view bytes) {
    constexpr unsigned decoderDelay = 529;
    constexpr std::size_t closingTagBytes = 128;
    std::string_view frames = bytes.substr(std::min(id3Bytes(bytes), bytes.size()));
    // The decoder would drop the frame before it.
    if (frames.size() > closingTagBytes &&
        frames.substr(frames.size() - closingTagBytes).starts_with("TAG")) {
        frames.remove_suffix(closingTagBytes);
    }
    const std::string_view first = frames.substr(0, mp3FrameBytes(frames));
    const std::size_t mark = std::min(first.find("Xing"), first.find("Info"));
    const std::string_view block = first.substr(std::min(mark, first.size()));
    // The flags of its four optional fields, which come before the padding's lengths.
    if (byteAt(block, 7) != 0x0F) {
        return {frames};
    }
    const unsigned before = byteAt(block, 141) << 4 | byteAt(block, 142) >> 4;
    const unsigned after = (byteAt(block, 142) & 0x0F) << 8 | byteAt(block, 143);
    Excerpt sound{frames.substr(first.size()), before + decoderDelay};
    // The frames are counted, since a file that was cut or joined keeps the block that it had.
    std::uint64_t made = 0;
    for (frames = sound.bytes; mp3FrameBytes(frames) > 0; made += (byteAt(first, 1) & 8) != 0 ? 1152 : 576) {
        frames.remove_prefix(std::min(mp3FrameBytes(frames), frames.size()));
    }
    if (frames.empty() && made > before + after) {
        sound.count = made - before - after;
    }
    return sound;
}

} // namespace kiln
