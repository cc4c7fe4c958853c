#pragma once

#include "engine/platform/files.h"

namespace kiln {

Error overLimit(std::string_view name, std::size_t maxBytes);

/// Files under one folder of the disk.
class FolderFiles final : public Files {
public:
    /// `folder` ends with a separator, or is empty for names that are paths already.
    explicit FolderFiles(std::string folder) : folder_(std::move(folder)) {}

    bool has(std::string_view name) const override;
    Result<std::string> read(std::string_view name, std::size_t maxBytes) const override;
    /// Its first bytes, or all of a shorter one.
    Result<std::string> readStart(std::string_view name, std::size_t count) const;

private:
    std::string folder_;
};

} // namespace kiln
