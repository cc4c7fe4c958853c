#pragma once

// Hashes, saves and loads whatever lists its fields as state_fields.h says.

#include "engine/core/hash.h"
#include "engine/core/result.h"
#include "engine/core/state/state_fields.h"

namespace kiln {

class StateHasher {
public:
    std::int64_t whole(std::int64_t value, FieldRange) {
        hasher.add(value);
        return value;
    }
    float real(float value) {
        hasher.add(value);
        return value;
    }

    Hasher hasher;
};

/// Whole numbers are zigzag varints, and floats four bytes with the lowest first.
class StateWriter {
public:
    std::int64_t whole(std::int64_t value, FieldRange);
    float real(float value);
    /// Its length, and then its bytes.
    void text(std::string_view value);

    std::string bytes;
};

/// After the first fault it gives only values that are in range, and `finish` names the fault.
class StateReader {
public:
    explicit StateReader(std::string_view bytes) : bytes_(bytes) {}

    std::int64_t whole(std::int64_t, FieldRange range);
    float real(float);
    std::string_view text();
    Result<> finish() const;

private:
    std::uint8_t takeByte();
    void fail(std::string_view cause);

    std::string_view bytes_;
    std::size_t read_ = 0;
    std::optional<Error> error_;
};

template <class State>
std::uint64_t hashFields(const State& state) {
    StateHasher archive;
    FieldWalker<StateHasher>{archive}(state);
    return archive.hasher.value();
}

/// For fields whose version is kept elsewhere, as in a code's head.
template <class Fields>
std::string packFields(const Fields& fields) {
    StateWriter archive;
    FieldWalker<StateWriter>{archive}(fields);
    return std::move(archive.bytes);
}

template <class Fields>
Result<Fields> unpackFields(std::string_view bytes) {
    Fields fields;
    StateReader archive(bytes);
    FieldWalker<StateReader>{archive}(fields);
    const Result<> whole = archive.finish();
    return whole ? Result<Fields>(fields) : whole.error();
}

/// The bytes mean something only under the same rules, so they begin with that number.
template <class State>
std::string saveFields(const State& state, int rulesVersion) {
    StateWriter archive;
    archive.whole(rulesVersion, {});
    FieldWalker<StateWriter>{archive}(state);
    return std::move(archive.bytes);
}

/// After a failure, `state` is of no use.
template <class State>
Result<> loadFields(State& state, std::string_view bytes, int rulesVersion) {
    StateReader archive(bytes);
    if (archive.whole(0, {}) != rulesVersion) {
        return Error{"the state is not one of this release's rules"};
    }
    FieldWalker<StateReader>{archive}(state);
    return archive.finish();
}

} // namespace kiln
