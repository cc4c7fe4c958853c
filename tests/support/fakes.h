#pragma once

#include "engine/core/log.h"
#include "engine/platform/host.h"

#include <gmock/gmock.h>

#include <map>

namespace support {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class MemoryFiles final : public kiln::Files {
public:
    std::map<std::string, std::string, std::less<>> contents;
    bool downloading = false;

    bool complete() const override { return !downloading; }
    kiln::Result<std::string> read(std::string_view name, std::size_t) const override {
        const auto found = contents.find(name);
        if (found == contents.end()) {
            return kiln::Error{kiln::concat(name, ": no such file")};
        }
        return found->second;
    }
};

/// Keeps warnings and errors.
struct RecordingLog {
    std::vector<std::string> problems;
    kiln::Log log{[this](kiln::LogLevel level, std::string_view, std::string_view message) {
        if (level >= kiln::LogLevel::Warning) {
            problems.emplace_back(message);
        }
    }};
};

inline std::unique_ptr<kiln::Host> createHost(std::vector<const char*> arguments = {}) {
    arguments.insert(arguments.begin(), "test");
    return kiln::createHost(static_cast<int>(arguments.size()), arguments.data());
}

/// Of the game's own files.
inline std::string readAsset(std::string_view name) {
    return *createHost()->assetFiles().read(name, 10'000'000);
}

} // namespace support
