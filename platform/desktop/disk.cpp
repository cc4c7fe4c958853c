#include "platform/desktop/disk.h"

#include "engine/core/text.h"

#include <cerrno>
#include <cstring>
#include <filesystem>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace kiln::desktop {
namespace {

#ifdef _WIN32

bool syncToDisk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

// NTFS journals a rename by itself.
void syncFolder(const std::filesystem::path&) {}

void waitForLock(std::FILE* file) {
    OVERLAPPED start{};
    LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0,
               &start);
}

#else

bool syncDescriptor(int descriptor) {
#ifdef __APPLE__
    // There, fsync stops at the drive's cache.
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    // A pipe or a terminal has nothing to sync.
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool syncToDisk(std::FILE* file) {
    return syncDescriptor(fileno(file));
}

void syncFolder(const std::filesystem::path& folder) {
    if (const int descriptor = open(folder.c_str(), O_RDONLY); descriptor >= 0) {
        syncDescriptor(descriptor);
        close(descriptor);
    }
}

void waitForLock(std::FILE* file) {
    while (flock(fileno(file), LOCK_EX) != 0 && errno == EINTR) {
    }
}

#endif

} // namespace

Result<> writeFile(const std::string& path, std::string_view bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    const bool written = file != nullptr &&
                         std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                         std::fflush(file) == 0 && syncToDisk(file);
    const bool closed = file != nullptr && std::fclose(file) == 0;
    return written && closed ? Result<>() : Error{concat(path, ": ", std::strerror(errno))};
}

Result<> renameFile(const std::string& path, const std::string& newPath) {
    std::error_code failure;
    std::filesystem::rename(path, newPath, failure);
    if (failure) {
        return Error{concat(newPath, ": ", failure.message())};
    }
    syncFolder(std::filesystem::path(newPath).parent_path());
    return {};
}

FileLock::FileLock(const std::string& path) : file_(std::fopen(path.c_str(), "ab")) {
    if (file_ != nullptr) {
        waitForLock(file_);
    }
}

FileLock::~FileLock() {
    if (file_ != nullptr) {
        std::fclose(file_);
    }
}

} // namespace kiln::desktop
