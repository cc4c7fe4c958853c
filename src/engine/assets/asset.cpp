#include "engine/assets/asset.h"

#include <utility>

namespace kiln {

void AssetSlot::load() {
    if (std::exchange(loaded_, true)) {
        return;
    }
    if (const Result<> done = read(source_); !done) {
        if (!source_.awaitsAFile()) {
            log_.error("assets", done.error().message, " (using a stand-in)");
        }
        useStandIn();
    }
}

bool AssetSlot::reload() {
    const bool awaited = source_.awaitsAFile();
    source_ = AssetSource(source_.name(), files_, log_);
    const Result<> done = read(source_);
    if (!done) {
        log_.error("assets", done.error().message,
                   awaited ? " (using a stand-in)" : " (keeping the old version)");
    }
    return static_cast<bool>(done);
}

} // namespace kiln
