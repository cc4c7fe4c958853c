#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

namespace support {

inline std::string readFile(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// Of tests/data.
inline std::string readSample(const std::string& name) {
    return readFile(KILN_SOURCE_FOLDER "/tests/data/" + name);
}

class TemporaryFolder {
public:
    TemporaryFolder() : path_((std::filesystem::temp_directory_path() / "kiln-test-XXXXXX").string()) {
        path_ = mkdtemp(path_.data());
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() { std::filesystem::remove_all(path_); }

    std::string operator/(const std::string& name) const { return path_ + "/" + name; }
    void write(const std::string& name, std::string_view text) const { std::ofstream(*this / name) << text; }
    std::string read(const std::string& name) const { return readFile(*this / name); }
    /// What a game hands the player lands here from now on. The driver keeps its cache of shaders.
    void becomeHome() const {
        if (const char* home = std::getenv("HOME")) {
            setenv("XDG_CACHE_HOME", (std::string(home) + "/.cache").c_str(), 0);
        }
        setenv("HOME", path_.c_str(), 1);
    }
    /// Copies a file of tests/data, making the folders on the way.
    void holdSample(const std::string& name, const std::string& sample) const {
        std::filesystem::create_directories(std::filesystem::path(*this / name).parent_path());
        std::filesystem::copy(KILN_SOURCE_FOLDER "/tests/data/" + sample, *this / name);
    }

private:
    std::string path_;
};

} // namespace support
