#include "engine/signalling/signal.h"

#include "engine/signalling/sdp.h"

namespace kiln {
namespace {

constexpr std::size_t signalHeaderBytes = sizeof(PeerId) + 2 * sizeof(std::uint32_t) + 1;

template <class Number>
void appendNumber(std::string& bytes, Number number) {
    for (int shift = 8 * (sizeof number - 1); shift >= 0; shift -= 8) {
        bytes += static_cast<char>(number >> shift);
    }
}

template <class Number>
Number takeNumber(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes.substr(0, sizeof(Number))) {
        number = number << 8 | static_cast<std::uint8_t>(byte);
    }
    bytes.remove_prefix(sizeof(Number));
    return static_cast<Number>(number);
}

} // namespace

std::string writeSignal(const Signal& signal) {
    std::string bytes;
    appendNumber(bytes, signal.to);
    appendNumber(bytes, signal.sequence);
    appendNumber(bytes, signal.attempt);
    appendNumber<std::uint8_t>(bytes, signal.leaving ? 1 : 0);
    return signal.description ? bytes + writeSdpAttributes(*signal.description) : bytes;
}

std::optional<Signal> readSignal(std::string_view bytes) {
    if (bytes.size() < signalHeaderBytes) {
        return std::nullopt;
    }
    Signal signal;
    signal.to = takeNumber<PeerId>(bytes);
    signal.sequence = takeNumber<std::uint32_t>(bytes);
    signal.attempt = takeNumber<std::uint32_t>(bytes);
    signal.leaving = takeNumber<std::uint8_t>(bytes) != 0;
    signal.description = readSdp(bytes);
    return signal;
}

} // namespace kiln
