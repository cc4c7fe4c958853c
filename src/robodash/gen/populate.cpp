#include "robodash/gen/builder.h"

namespace robodash {
namespace {

struct Recruit {
    Behaviour behaviour;
    Post::Kind post;
    int firstSection;
    int cost;
    int count = 1;
};

constexpr auto recruits = std::to_array<Recruit>({
    {Behaviour::Patrol, Post::Kind::Open, 1, 2},
    {Behaviour::Patrol, Post::Kind::Perch, 1, 2},
    {Behaviour::Hop, Post::Kind::Open, 1, 2},
    {Behaviour::Charge, Post::Kind::Open, 2, 3},
    {Behaviour::Fly, Post::Kind::Air, 2, 3},
    {Behaviour::Snipe, Post::Kind::Perch, 3, 3},
    {Behaviour::Swarm, Post::Kind::Air, 3, 3, 3},
    {Behaviour::Guard, Post::Kind::Open, 3, 4},
    {Behaviour::Guard, Post::Kind::Perch, 6, 4},
});

// How often each zone picks each behaviour. After the first lap, any may turn up anywhere.
constexpr std::array<std::array<int, behaviourNames.size()>, zoneCount> mixes = {{
    // patrol, hop, charge, fly, snipe, swarm, guard
    {4, 3, 1, 2, 1, 0, 0},
    {3, 3, 5, 2, 1, 4, 0},
    {2, 4, 0, 3, 5, 0, 1},
    {5, 1, 4, 3, 2, 0, 1},
    {2, 1, 2, 6, 4, 1, 1},
}};

// No fight spills into a junction or a lair.
constexpr float clearOfHalls = 9;

int budgetOf(int section, Branch branch) {
    const int usual = std::min(15 + 3 * section + section * section / 20, 84);
    const int percent = branch.promise == Promise::Calm        ? 55
                        : branch.character == Character::Siege ? 135
                                                               : 100;
    return section == 1 ? 10 : usual * percent / 100;
}

// Returns what it cost, which is nothing if no one suits the post.
int man(Builder& builder, const Post& post, int budget) {
    Section& section = builder.section;
    std::vector<Recruit> suitable;
    for (const Recruit& recruit : recruits) {
        const int share = mixes[indexOf(section.zone())][static_cast<int>(recruit.behaviour)] +
                          std::min(lapOf(section.number), 1);
        if (recruit.post == post.kind && recruit.firstSection <= section.number && recruit.cost <= budget) {
            suitable.insert(suitable.end(), share, recruit);
        }
    }
    const float nextHall =
        section.lair ? section.lair->floor.left.x : static_cast<float>(section.exit.x) + hall::left;
    if (suitable.empty() || post.position.x < hall::porchEnd + 2 ||
        post.position.x > nextHall - clearOfHalls) {
        return 0;
    }
    const Recruit recruit = builder.random.pick(suitable);
    const Design design = rollEnemy(builder.random, recruit.behaviour, section.number);
    const glm::vec2 room =
        design.physique.extent() + glm::vec2(recruit.count > 1 ? 3.6F : 0, recruit.count > 1 ? 0.9F : 0);
    if (section.meetsGround({post.position + glm::vec2(-room.x / 2, 0.3F), room})) {
        return 0;
    }
    for (int index = 0; index < recruit.count; ++index) {
        const glm::vec2 offset = glm::vec2(index, index % 2) * 0.9F;
        section.enemies.push_back({design, post.position + offset});
    }
    return recruit.cost;
}

int manAtRandom(Builder& builder, std::vector<Post> posts, int budget) {
    int spent = 0;
    while (!posts.empty()) {
        const auto post = posts.begin() + builder.random.below(static_cast<int>(posts.size()));
        spent += man(builder, *post, budget - spent);
        posts.erase(post);
    }
    return spent;
}

} // namespace

void populate(Builder& builder) {
    int budget = budgetOf(builder.section.number, builder.branch);
    std::vector<Post> spare;
    for (const Post& post : builder.posts) {
        if (post.urgent) {
            budget -= man(builder, post, budget);
        } else {
            spare.push_back(post);
        }
    }
    budget -= manAtRandom(builder, std::move(spare), budget);
    // Deep in a run there is more to spend than there are posts, and those on the ground get air cover.
    std::vector<Post> cover;
    for (const Post& post : builder.posts) {
        if (post.kind == Post::Kind::Open) {
            cover.push_back({Post::Kind::Air, post.position + glm::vec2(0, 4)});
        }
    }
    manAtRandom(builder, std::move(cover), budget);
}

// A chain can then be kept up from one end of a section to the other.
void fillLulls(Section& section) {
    constexpr float longestLull = 20;
    const float end =
        section.lair ? section.lair->floor.left.x : static_cast<float>(section.exit.x) + hall::left;
    for (const glm::vec2 point : section.route) {
        const auto isNear = [point](glm::vec2 other) {
            return other.x > point.x - longestLull && other.x < point.x + longestLull / 3;
        };
        const bool inSetPiece = section.setPiece && section.setPiece->covers(point.x);
        if (point.x < section.calmUntil + longestLull / 2 || point.x > end || inSetPiece ||
            std::ranges::any_of(section.drones, isNear) ||
            std::ranges::any_of(section.enemies, isNear, &EnemyPlan::position)) {
            continue;
        }
        // The dash that wrecks it must end on the ground, and clear of any trap.
        const auto isLevel = [&](float across) {
            const glm::vec2 place = point + glm::vec2(across, 0);
            return section.meetsGround(kiln::Rect::around(place - glm::vec2(0, 0.6F), glm::vec2(0.3F))) &&
                   !section.meetsGround(kiln::Rect::around(place + glm::vec2(0, 1), glm::vec2(0.3F)));
        };
        const auto threatens = [point](const Trap& trap) {
            return std::abs(trap.base.x - point.x) < trap.reach() + 3;
        };
        if (isLevel(-1.5F) && isLevel(1.5F) && isLevel(3) && std::ranges::none_of(section.traps, threatens)) {
            section.drones.push_back(point + glm::vec2(0, droneHeight));
        }
    }
}

} // namespace robodash
