#include "engine/core/log.h"

#include <array>

namespace kiln {

std::string formatLogLine(LogLevel level, std::string_view category, std::string_view message) {
    constexpr std::array names = {"debug", "info", "warning", "error"};
    return concat(names[static_cast<int>(level)], " [", category, "] ", message);
}

} // namespace kiln
