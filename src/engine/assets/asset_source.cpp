#include "engine/assets/asset_source.h"

#include "engine/core/hash.h"

#include <algorithm>

namespace kiln {
namespace {

// By content, because editors and version control change files without regard for their dates.
std::uint64_t fingerprint(const Result<std::string>& bytes) {
    return bytes ? Hasher().add(*bytes).value() : 0;
}

} // namespace

AssetSource::AssetSource(std::string name, const Files& files, const Log& log)
    : name_(std::move(name)), files_(&files), log_(&log) {}

Result<KeyValueFile> AssetSource::readKeyValues() {
    const Result<std::string> text = read(KeyValueFile::maxBytes);
    if (!text) {
        return text.error();
    }
    return KeyValueFile::parse(name_, *text);
}

std::string AssetSource::beside(std::string_view path) const {
    return concat(name_.substr(0, name_.rfind('/') + 1), path);
}

bool AssetSource::has(const std::string& name) {
    const bool found = files_->has(name);
    if (!found) {
        absent_.push_back(name);
    }
    return found;
}

Error AssetSource::error(std::string_view cause) const {
    return {concat(name_, ": ", cause)};
}

void AssetSource::warn(std::span<const std::string> messages) const {
    for (const std::string& message : messages) {
        log_->warning("assets", message);
    }
}

bool AssetSource::changed() const {
    const auto differs = [this](const Dependency& file) {
        return fingerprint(files_->read(file.name, file.maxBytes)) != file.fingerprint;
    };
    return std::ranges::any_of(dependencies_, differs) || gainedAFile();
}

bool AssetSource::gainedAFile() const {
    return std::ranges::any_of(absent_, [this](const std::string& name) { return files_->has(name); });
}

Result<std::string> AssetSource::readFile(const std::string& name, std::size_t maxBytes) {
    Result<std::string> bytes = files_->read(name, maxBytes);
    dependencies_.push_back({name, maxBytes, fingerprint(bytes)});
    awaitsAFile_ = awaitsAFile_ || (!bytes && !files_->complete() && !files_->has(name));
    return bytes;
}

} // namespace kiln
