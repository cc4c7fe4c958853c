#include "engine/core/fields.h"

#include "engine/core/text.h"

#include <charconv>

namespace kiln {

Fields::Fields(std::string_view text) {
    for (text = trim(text); !text.empty();) {
        unread_.push_back(text.substr(0, text.find_first_of(" \t")));
        text = trim(text.substr(unread_.back().size()));
    }
}

template <class T>
T Fields::orFail(std::string_view name, const Result<T>& result) {
    if (!result) {
        fail(concat(name, ": ", result.error().message));
        return {};
    }
    return *result;
}

float Fields::number(std::string_view name, Range range, std::optional<float> fallback) {
    const auto words = take(name, 1, !fallback);
    return words.empty() ? fallback.value_or(0)
                         : orFail(name, parseNumber(words[0], range.lowest, range.highest));
}

int Fields::integer(std::string_view name, int lowest, int highest, std::optional<int> fallback) {
    const auto words = take(name, 1, !fallback);
    if (words.empty()) {
        return fallback.value_or(0);
    }
    return static_cast<int>(orFail(name, parseInteger(words[0], lowest, highest)));
}

glm::vec2 Fields::pair(std::string_view name, Range range, std::optional<glm::vec2> fallback) {
    glm::vec2 numbers = fallback.value_or(glm::vec2(0));
    int axis = 0;
    for (const std::string_view word : take(name, 2, !fallback)) {
        numbers[axis++] = orFail(name, parseNumber(word, range.lowest, range.highest));
    }
    return numbers;
}

glm::vec3 Fields::triple(std::string_view name, Range range) {
    glm::vec3 numbers(0);
    int axis = 0;
    for (const std::string_view word : take(name, 3, true)) {
        numbers[axis++] = orFail(name, parseNumber(word, range.lowest, range.highest));
    }
    return numbers;
}

glm::vec4 Fields::color(std::string_view name) {
    std::uint32_t hex = 0;
    for (const std::string_view word : take(name, 1, true)) {
        const char* end = word.data() + word.size();
        if (word.size() != 7 || word[0] != '#' || std::from_chars(word.data() + 1, end, hex, 16).ptr != end) {
            fail(concat(name, ": '", word, "' is not a colour such as #80c040"));
        }
    }
    return rgb(hex);
}

int Fields::choice(std::string_view name, std::span<const std::string_view> choices) {
    const auto words = take(name, 1, true);
    return words.empty() ? 0 : orFail(name, parseChoice(words[0], choices));
}

Result<> Fields::finish() const {
    if (error_) {
        return *error_;
    }
    if (!unread_.empty()) {
        return Error{concat("did not expect '", unread_.front(), "'")};
    }
    return {};
}

std::vector<std::string_view> Fields::take(std::string_view name, int count, bool required) {
    const auto field =
        std::ranges::find_if(unread_, [name](auto word) { return equalIgnoringCase(word, name); });
    if (field == unread_.end()) {
        if (required) {
            fail(concat("'", name, "' is missing"));
        }
        return {};
    }
    if (unread_.end() - field <= count) {
        fail(concat("'", name, "' needs ", count, count == 1 ? " value" : " values"));
        return {};
    }
    std::vector<std::string_view> words(field + 1, field + 1 + count);
    unread_.erase(field, field + 1 + count);
    return words;
}

void Fields::fail(std::string cause) {
    if (!error_) {
        error_ = Error{std::move(cause)};
    }
}

} // namespace kiln
