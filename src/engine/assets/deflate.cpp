#include "engine/assets/deflate.h"

#include <stb_image.h>

#include <cstdlib>
#include <memory>

// NOLINTNEXTLINE(readability-identifier-naming): stb_image_write defines it, and has no declaration.
extern "C" unsigned char* stbi_zlib_compress(unsigned char* data, int length, int* outLength, int quality);

namespace kiln {

std::string deflate(std::string_view bytes) {
    constexpr int quality = 16;
    std::string input(bytes);
    int length = 0;
    const std::unique_ptr<void, void (*)(void*)> stream(
        stbi_zlib_compress(reinterpret_cast<unsigned char*>(input.data()), static_cast<int>(input.size()),
                           &length, quality),
        std::free);
    return {static_cast<const char*>(stream.get()), static_cast<std::size_t>(length)};
}

Result<std::string> inflate(std::string_view stream, int maxBytes) {
    std::string bytes(maxBytes, '\0');
    const int length =
        stbi_zlib_decode_buffer(bytes.data(), maxBytes, stream.data(), static_cast<int>(stream.size()));
    if (length < 0) {
        return Error{"it is damaged, or unpacks to more than its limit"};
    }
    return bytes.substr(0, length);
}

} // namespace kiln
