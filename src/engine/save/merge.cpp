#include "engine/save/merge.h"

#include "engine/save/counter.h"

#include <compare>

namespace kiln {
namespace {

const SavedValue* valueIn(const SavedValues& values, std::string_view key) {
    const auto found = values.find(key);
    return found == values.end() ? nullptr : &found->second;
}

/// Greater if `one` is the better. Any value is better than none.
std::strong_ordering compareValues(const SavedKey* key, const SavedValue* one, const SavedValue* other) {
    if (one == nullptr || other == nullptr) {
        return (one != nullptr) <=> (other != nullptr);
    }
    const Merge merge = key != nullptr ? key->merge : Merge::Onward;
    const Result<std::int64_t> first = parseInteger(one->text, INT64_MIN, INT64_MAX);
    const Result<std::int64_t> second = parseInteger(other->text, INT64_MIN, INT64_MAX);
    if (merge == Merge::Latest || !first || !second) {
        return one->changed <=> other->changed;
    }
    const auto ranked = [key](std::int64_t number) {
        return std::pair(key != nullptr && key->rank ? key->rank(number) : number, number);
    };
    return merge == Merge::Lowest ? ranked(*second) <=> ranked(*first) : ranked(*first) <=> ranked(*second);
}

SavedValue mergeCounters(const SavedValue& one, const SavedValue& other) {
    Counter counter = *Counter::parse(one.text);
    counter.merge(*Counter::parse(other.text));
    return {counter.format()};
}

} // namespace

SavedValues mergeValues(const SavedFormat& format, const SavedValues& held, const SavedValues& incoming) {
    const auto compare = [&](std::string_view key) {
        return compareValues(format.find(key), valueIn(held, key), valueIn(incoming, key));
    };
    SavedValues all = held;
    all.insert(incoming.begin(), incoming.end());

    SavedValues merged;
    for (const auto& [key, either] : all) {
        const SavedValue* mine = valueIn(held, key);
        const SavedValue* theirs = valueIn(incoming, key);
        const std::string owner = format.ownerOf(key);
        const std::strong_ordering byOwner = owner.empty() ? std::strong_ordering::equal : compare(owner);
        if (std::is_eq(byOwner) && mine != nullptr && theirs != nullptr &&
            format.mergeOf(key) == Merge::Counter) {
            merged[key] = mergeCounters(*mine, *theirs);
        } else if (const SavedValue* winner =
                       std::is_gt(std::is_eq(byOwner) ? compare(key) : byOwner) ? mine : theirs) {
            merged[key] = *winner;
        }
    }
    if (format.prune) {
        format.prune(merged);
    }
    return merged;
}

} // namespace kiln
