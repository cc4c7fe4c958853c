#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

namespace support {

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
    std::string read(const std::string& name) const {
        std::ifstream file(*this / name);
        return {std::istreambuf_iterator<char>(file), {}};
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
