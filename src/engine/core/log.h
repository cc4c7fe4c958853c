#pragma once

#include "engine/core/assert.h"
#include "engine/core/text.h"

#include <functional>
#include <string_view>

namespace kiln {

enum class LogLevel { Debug, Info, Warning, Error };

/// Messages by category ("assets", "gfx", ...) and level. The parts of a message are joined by `concat`.
class Log {
public:
    using Sink = std::function<void(LogLevel level, std::string_view category, std::string_view message)>;

    explicit Log(Sink sink) : sink_(std::move(sink)) {}

    /// Compiles to nothing in a release build.
    template <class... Parts>
    void debug([[maybe_unused]] std::string_view category, [[maybe_unused]] const Parts&... parts) const {
        if constexpr (developmentBuild) {
            sink_(LogLevel::Debug, category, concat(parts...));
        }
    }
    template <class... Parts>
    void info(std::string_view category, const Parts&... parts) const {
        sink_(LogLevel::Info, category, concat(parts...));
    }
    template <class... Parts>
    void warning(std::string_view category, const Parts&... parts) const {
        sink_(LogLevel::Warning, category, concat(parts...));
    }
    template <class... Parts>
    void error(std::string_view category, const Parts&... parts) const {
        sink_(LogLevel::Error, category, concat(parts...));
    }

private:
    Sink sink_;
};

/// As in "warning [assets] the message".
std::string formatLogLine(LogLevel level, std::string_view category, std::string_view message);

} // namespace kiln
