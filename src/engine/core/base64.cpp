#include "engine/core/base64.h"

namespace kiln {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

} // namespace

std::string encodeBase64(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    int count = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) {
            text += base64Digits[bits >> (count - 6) & 63];
        }
    }
    return count > 0 ? text + base64Digits[bits << (6 - count) & 63] : text;
}

Result<std::string> decodeBase64(std::string_view text) {
    std::string bytes;
    unsigned bits = 0;
    int count = 0;
    for (const char letter : text) {
        const std::size_t digit = base64Digits.find(letter);
        if (digit == std::string_view::npos) {
            return Error{"this is not Base64"};
        }
        bits = bits << 6 | static_cast<unsigned>(digit);
        if (count += 6; count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count & 255);
        }
    }
    return count == 6 ? Result<std::string>(Error{"the Base64 is cut off"}) : bytes;
}

} // namespace kiln
