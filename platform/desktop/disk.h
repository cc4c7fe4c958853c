#pragma once

// What the standard library lacks for files that must survive a power cut and a second process.

#include "engine/core/result.h"

#include <cstdio>
#include <string_view>

namespace kiln::desktop {

/// Returns once the bytes are on the disk.
Result<> writeFile(const std::string& path, std::string_view bytes);
/// Replaces any file of the new name, and returns once the change is on the disk.
Result<> renameFile(const std::string& path, const std::string& newPath);

/// Waits until no other process holds the lock of this path, and holds it for as long as it lives. The system
/// lets go of it if the process dies. Where the file cannot be made, nothing beside it can be written either.
class FileLock {
public:
    explicit FileLock(const std::string& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    std::FILE* file_;
};

} // namespace kiln::desktop
