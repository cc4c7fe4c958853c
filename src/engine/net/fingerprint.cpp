#include "engine/net/fingerprint.h"

#include "engine/core/key_value.h"

namespace kiln {

void hashEntries(Hasher& hasher, const Files& files, const std::string& name) {
    const Result<std::string> text = files.read(name, KeyValueFile::maxBytes);
    if (const Result<KeyValueFile> file = text ? KeyValueFile::parse(name, *text) : text.error()) {
        for (const KeyValue& entry : file->entries()) {
            hasher.add(std::string_view(entry.key), std::string_view(entry.value));
        }
    }
}

} // namespace kiln
