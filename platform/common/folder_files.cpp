#include "platform/common/folder_files.h"

#include "engine/core/text.h"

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
    const auto close = [](std::FILE* open) { std::fclose(open); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(concat(folder_, name).c_str(), "rb"),
                                                           close);
    if (!file) {
        return Error{concat(name, ": ", std::strerror(errno))};
    }
    std::string bytes;
    std::array<char, 16'384> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        bytes.append(block.data(), count);
        if (bytes.size() > maxBytes) {
            return overLimit(name, maxBytes);
        }
    }
    if (std::ferror(file.get()) != 0) {
        return Error{concat(name, ": ", std::strerror(errno))};
    }
    return bytes;
}

} // namespace kiln
