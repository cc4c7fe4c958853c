#include "engine/share/shared_file.h"

#include "engine/core/hash.h"
#include "engine/core/text.h"

#include <array>

namespace kiln {
namespace {

// Its first byte keeps any program from taking the file for text.
constexpr std::string_view fileMark = "\x89KILN";

/// The lowest four, lowest first.
std::string wordBytes(std::uint64_t value) {
    std::string bytes;
    for (int shift = 0; shift < 32; shift += 8) {
        bytes += static_cast<char>(value >> shift);
    }
    return bytes;
}

std::uint32_t wordAt(std::string_view bytes) {
    std::uint32_t value = 0;
    for (int index = 3; index >= 0; --index) {
        value = value << 8 | static_cast<std::uint8_t>(bytes[index]);
    }
    return value;
}

} // namespace

std::string SharedFile::pack(const SharedFormat& format, std::string_view payload) {
    return concat(fileMark, format.game, format.kind, static_cast<char>(format.version),
                  wordBytes(payload.size()), wordBytes(Hasher().add(payload).value()), payload);
}

SharedFile SharedFile::unpack(const SharedFormat& format, std::string_view bytes) {
    constexpr std::size_t headBytes = 11;
    if (!bytes.starts_with(fileMark)) {
        return {.problem = Problem::NotOne};
    }
    const std::string_view head = bytes.substr(fileMark.size(), headBytes);
    if (head.size() < headBytes) {
        return {.problem = Problem::CutOff};
    }
    if (head[0] != format.game) {
        return {.problem = Problem::OtherGame};
    }
    if (head[1] != format.kind || static_cast<std::uint8_t>(head[2]) > format.version) {
        return {.problem = Problem::Newer};
    }
    const std::string_view payload = bytes.substr(fileMark.size() + headBytes);
    if (payload.size() < wordAt(head.substr(3))) {
        return {.problem = Problem::CutOff};
    }
    if (head.substr(7) != wordBytes(Hasher().add(payload).value())) {
        return {.problem = Problem::Damaged};
    }
    return {payload};
}

std::string_view keyOf(SharedFile::Problem problem) {
    constexpr auto keys = std::to_array<std::string_view>(
        {"file.unknown", "file.other_game", "file.newer", "file.cut_off", "file.damaged"});
    return keys[static_cast<int>(problem)];
}

std::string_view describe(SharedFile::Problem problem) {
    constexpr auto sentences =
        std::to_array<std::string_view>({"it is another kind of file", "it is for another game",
                                         "it is from a newer release", "it is cut off", "it is damaged"});
    return sentences[static_cast<int>(problem)];
}

} // namespace kiln
