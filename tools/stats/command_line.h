#pragma once

#include "engine/platform/host.h"

/// Reads a tool's flags, with --help added. Returns the exit code if the tool is not to run.
inline std::optional<int> readCommandLine(kiln::Host& host, kiln::Flags flags) {
    bool help = false;
    flags.addSwitch("help", "Show this list", help);
    if (const kiln::Result<> read = host.readOptions(flags); !read) {
        host.showFailure(read.error().message);
        return 2;
    }
    if (help) {
        host.showText(flags.help());
        return 0;
    }
    return std::nullopt;
}
