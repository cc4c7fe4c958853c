#pragma once

#include "engine/core/assert.h"

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace kiln {

/// A failure in words that name the cause, fit to show a person.
struct Error {
    std::string message;
};

/// A value, or the reason there is none. `Result<>` is for work that yields nothing: `return {};` succeeds.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() : value_(T{}) {}
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }

    T& operator*() {
        KILN_ASSERT(value_);
        return *value_;
    }
    const T& operator*() const {
        KILN_ASSERT(value_);
        return *value_;
    }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    /// Its message is empty after a success.
    const Error& error() const { return error_; }

private:
    std::optional<T> value_;
    Error error_;
};

} // namespace kiln
