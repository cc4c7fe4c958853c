#include "robodash/gen/fork.h"

#include "engine/core/hash.h"
#include "engine/core/random.h"

namespace robodash {

Fork forkOf(std::uint32_t seed, int section) {
    using enum Promise;
    constexpr int choices = characterNames.size() / 2;
    kiln::Random random(kiln::Hasher().add(section, seed, choices).value());
    const auto character = [section](int choice) {
        return static_cast<Character>(choice % choices + (section % 2 == 0 ? choices : 0));
    };
    const int low = random.below(choices);
    const int high = low + 1 + random.below(choices - 1);
    const Promise safe = random.pick(std::array{Repair, Calm});
    const Promise bold = random.pick(std::array{Parts, Parts, Elite, Elite, Scrap});
    return {{{safe, character(low)}, {bold, character(high)}}};
}

} // namespace robodash
