#include "engine/save/counter.h"

#include "engine/core/text.h"

#include <algorithm>

namespace kiln {

Result<Counter> Counter::parse(std::string_view text) {
    Counter counter;
    for (text = trim(text); !text.empty();) {
        const std::string_view word = text.substr(0, text.find(' '));
        const std::size_t colon = word.find(':');
        const bool bare = colon == std::string_view::npos;
        const Result<std::int64_t> share =
            parseInteger(bare ? word : word.substr(colon + 1), 0, largestShare);
        if (!share) {
            return share.error();
        }
        if (!counter.shares_.emplace(bare ? "" : word.substr(0, colon), *share).second) {
            return Error{concat("'", word, "' is a second share of the same writer")};
        }
        text = trim(text.substr(word.size()));
    }
    return counter;
}

std::string Counter::format() const {
    std::string text;
    for (const auto& [writer, share] : shares_) {
        text += concat(text.empty() ? "" : " ", writer, writer.empty() ? "" : ":", share);
    }
    return text;
}

std::int64_t Counter::total() const {
    std::int64_t sum = 0;
    for (const auto& [writer, share] : shares_) {
        sum += share;
    }
    return sum;
}

void Counter::add(const std::string& writer, std::int64_t amount) {
    KILN_ASSERT(amount >= 0);
    std::int64_t& share = shares_[writer];
    share += std::min(amount, largestShare - share);
}

void Counter::merge(const Counter& other) {
    for (const auto& [writer, share] : other.shares_) {
        shares_[writer] = std::max(shares_[writer], share);
    }
}

} // namespace kiln
