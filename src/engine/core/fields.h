#pragma once

#include "engine/core/math.h"
#include "engine/core/result.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace kiln {

/// A number that grows with an effect's scale, written as `3`, `0.5x` or `1+0.5x`.
struct ScaledNumber {
    float fixed = 0;
    float perScale = 0;

    float at(float scale) const { return fixed + perScale * scale; }
};

/// Reads a record of named fields in any order, such as `at 0 2 -8  radius 4.5`.
/// Ask for every field, then call `finish` for the first thing that was wrong; until it succeeds, the
/// answers mean nothing. A field without a fallback must be present. The text must outlive this object.
class Fields {
public:
    struct Range {
        float lowest = 0;
        float highest = 0;
    };

    explicit Fields(std::string_view text);

    float number(std::string_view name, Range range, std::optional<float> fallback = {});
    int integer(std::string_view name, int lowest, int highest, std::optional<int> fallback = {});
    glm::vec2 pair(std::string_view name, Range range, std::optional<glm::vec2> fallback = {});
    glm::vec3 triple(std::string_view name, Range range);
    /// The range is for each of its two parts.
    ScaledNumber scaled(std::string_view name, Range range, std::optional<ScaledNumber> fallback = {});
    /// Six hexadecimal digits after #.
    glm::vec4 color(std::string_view name);
    std::string_view word(std::string_view name);
    /// The index of the chosen word.
    int choice(std::string_view name, std::span<const std::string_view> choices);

    /// Whether this word is still unread.
    bool has(std::string_view name) const;
    /// Whether these words stand there, in this order. If so, they count as read.
    bool flag(std::string_view name, std::string_view value = {});

    /// Also fails for words that nothing asked for.
    Result<> finish() const;

private:
    /// The `count` words after `name`; none if the field is absent or cut short.
    std::vector<std::string_view> take(std::string_view name, int count, bool required);
    template <class T>
    T orFail(std::string_view name, const Result<T>& result);
    void fail(std::string cause);

    std::vector<std::string_view> unread_;
    std::optional<Error> error_;
};

} // namespace kiln
