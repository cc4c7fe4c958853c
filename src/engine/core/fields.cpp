#include "engine/core/fields.h"

#include "engine/core/text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace kiln {

Fields::Fields(std::string_view text) {
    while (!text.empty()) {
        std::string_view word = takeWord(text);
        word.remove_suffix(word.ends_with(',') ? 1 : 0);
        if (!word.empty()) {
            unread_.push_back(word);
        }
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

ScaledNumber Fields::scaled(std::string_view name, Range range, std::optional<ScaledNumber> fallback) {
    const auto words = take(name, 1, !fallback);
    if (words.empty()) {
        return fallback.value_or(ScaledNumber{});
    }
    const auto part = [&](std::string_view text) {
        return orFail(name, parseNumber(text, range.lowest, range.highest));
    };
    std::string_view text = words[0];
    if (!text.ends_with('x') && !text.ends_with('X')) {
        return {.fixed = part(text)};
    }
    text.remove_suffix(1);
    const std::size_t plus = text.find('+', 1);
    return plus == std::string_view::npos
               ? ScaledNumber{.perScale = part(text)}
               : ScaledNumber{part(text.substr(0, plus)), part(text.substr(plus + 1))};
}

std::string_view Fields::word(std::string_view name) {
    const auto words = take(name, 1, true);
    return words.empty() ? std::string_view() : words[0];
}

bool Fields::has(std::string_view name) const {
    return std::ranges::any_of(unread_, [name](auto unread) { return equalIgnoringCase(unread, name); });
}

bool Fields::flag(std::string_view name, std::string_view value) {
    const std::array both = {name, value};
    const int count = value.empty() ? 1 : 2;
    const auto found =
        std::search(unread_.begin(), unread_.end(), both.begin(), both.begin() + count, equalIgnoringCase);
    if (found == unread_.end()) {
        return false;
    }
    unread_.erase(found, found + count);
    return true;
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
    // Only numbers come several to a field, so a word among them is the name of the next.
    auto end = field + 1;
    for (; end != unread_.end() && end - field <= count; ++end) {
        if (count > 1 && std::isalpha(static_cast<unsigned char>(end->front())) != 0) {
            break;
        }
        if (count > 1 && end->find(',') != std::string_view::npos) {
            fail(concat(name, ": '", *end,
                        "' has a comma; put spaces between numbers, and write decimals with a point"));
        }
    }
    if (end - field <= count) {
        fail(concat("'", name, "' needs ", count, count == 1 ? " value" : " values",
                    end == unread_.end() ? "" : concat(" before '", *end, "'")));
        return {};
    }
    std::vector<std::string_view> words(field + 1, end);
    unread_.erase(field, end);
    return words;
}

void Fields::fail(std::string cause) {
    if (!error_) {
        error_ = Error{std::move(cause)};
    }
}

} // namespace kiln
