#include "platform/common/folder_files.h"

#include "engine/core/text.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

namespace kiln {

Error overLimit(std::string_view name, std::size_t maxBytes) {
    return {concat(name, ": the file is over the limit of ", static_cast<double>(maxBytes) / 1e6, " MB")};
}

Result<std::string> FolderFiles::read(std::string_view name, std::size_t maxBytes) const {
    Result<std::string> bytes = readStart(name, maxBytes + 1);
    if (bytes && bytes->size() > maxBytes) {
        return overLimit(name, maxBytes);
    }
    return bytes;
}

Result<std::string> FolderFiles::readStart(std::string_view name, std::size_t count) const {
    const auto close = [](std::FILE* open) { std::fclose(open); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(concat(folder_, name).c_str(), "rb"),
                                                           close);
    if (!file) {
        return Error{concat(name, ": ", std::strerror(errno))};
    }
    std::string bytes;
    std::array<char, 16'384> block{};
    while (const std::size_t got =
               std::fread(block.data(), 1, std::min(block.size(), count - bytes.size()), file.get())) {
        bytes.append(block.data(), got);
    }
    if (std::ferror(file.get()) != 0) {
        return Error{concat(name, ": ", std::strerror(errno))};
    }
    return bytes;
}

bool FolderFiles::has(std::string_view name) const {
    std::FILE* file = std::fopen(concat(folder_, name).c_str(), "rb");
    return file != nullptr && std::fclose(file) == 0;
}

} // namespace kiln
