#include "robodash/gen/furnisher.h"

namespace robodash {

void Furnisher::lessons() {
    const auto sign = [this](Lesson lesson, int foothold, float share) {
        section_.signs.push_back({lesson, footholds_[foothold].at(share)});
    };
    sign(Lesson::Move, 0, 0.25F);
    sign(Lesson::Jump, 0, 0.75F);
    sign(Lesson::HighJump, 1, 0.55F);
    sign(Lesson::Dash, 2, 0.65F);
    sign(Lesson::LeftArm, 3, 0.3F);
    sign(Lesson::RightArm, 5, 0.15F);
    sign(Lesson::Wreck, 6, 0.15F);
    sign(Lesson::Storm, 7, 0.85F);
    builder_.addScrapArc(footholds_[0].at(0.3F), footholds_[0].at(0.7F), 0, 4);
    builder_.addScrapArc(footholds_[1].at(0.7F), footholds_[2].at(0.3F), 2, 4);
    builder_.addScrapArc(footholds_[2].to + glm::vec2(0, 1), footholds_[3].from + glm::vec2(0, 1), 0, 5);
    stack(PropKind::Crate, footholds_[3].at(0.8F), 2, crateSide);
    stack(PropKind::Crate, footholds_[3].at(0.91F), 2, crateSide);
    prop(PropKind::Barrel, footholds_[5].at(0.7F));
    stack(PropKind::Block, footholds_[5].at(0.8F), 3, blockHeight);
    prop(PropKind::Crate, footholds_[5].at(0.92F));
    for (const float share : {0.4F, 0.65F, 0.9F}) {
        addDrone(footholds_[6].at(share));
    }
    section_.gift = footholds_[7].at(0.4F);
    section_.calmUntil = footholds_[7].to.x;
}

// Scrap over the gaps, posts on the wide footholds and something to knock over now and then.
void Furnisher::openGround() {
    for (std::size_t index = 0; index < footholds_.size(); ++index) {
        const Foothold& foothold = footholds_[index];
        if (index > 0 && foothold.from.x > footholds_[index - 1].to.x + 1.5F) {
            builder_.addScrapArc(footholds_[index - 1].to, foothold.from, 1.8F, 3);
            post(Post::Kind::Air, foothold.from + glm::vec2(0, 4.5F));
        } else if (foothold.width() > 3 && random_.chance(0.35F)) {
            builder_.addScrapArc(foothold.from, foothold.to, 0, 3);
        }
        if (foothold.width() < 4.5F || foothold.from.y != foothold.to.y) {
            continue;
        }
        post(foothold.footing == Footing::Land ? Post::Kind::Open : Post::Kind::Perch, foothold.at(0.6F));
        if (foothold.footing == Footing::Land && random_.chance(0.3F)) {
            prop(random_.chance(0.6F) ? PropKind::Crate : PropKind::Barrel, foothold.at(0.3F));
        }
    }
}

void Furnisher::tower() {
    for (const Foothold& foothold : footholds_.subspan(1)) {
        builder_.addScrapArc(foothold.at(0.2F), foothold.at(0.8F), 0, 2);
    }
    post(Post::Kind::Air, footholds_[footholds_.size() / 2].at(0.5F) + glm::vec2(0, 4));
    post(Post::Kind::Perch, footholds_.back().at(0.6F));
    // Shots and a magnet can clear all the rest from below, and leave a long climb with nothing to see.
    addDrone(footholds_.back().at(0.2F));
}

// A boulder to roll on to whoever waits below.
void Furnisher::chute() {
    prop(PropKind::Boulder, footholds_.front().at(0.8F));
    builder_.addScrapArc(footholds_[2].from, footholds_[2].to, 0, 5);
    post(Post::Kind::Open, footholds_.back().at(0.3F), true);
    prop(PropKind::Barrel, footholds_.back().at(0.55F));
    stack(PropKind::Crate, footholds_.back().at(0.7F), 2, crateSide);
}

void Furnisher::ferry() {
    const glm::vec2 margin(Lift::width / 2 + 0.3F, -0.2F);
    const glm::vec2 from = footholds_.front().to + margin;
    const glm::vec2 to = footholds_.back().from + margin * glm::vec2(-1, 1);
    section_.lifts.push_back({from, to, static_cast<int>((to.x - from.x) * 14)});
    builder_.addScrapArc(from, to, 2.5F, 7);
    post(Post::Kind::Air, glm::mix(from, to, 0.6F) + glm::vec2(0, 4.5F));
}

// A roof over the low road, with spikes, a sentry and a prize on top.
void Furnisher::highRoad() {
    const glm::vec2 mouth = footholds_[0].to;
    const Span top{mouth + glm::vec2(5.5F, 4.4F), footholds_[4].to.x - mouth.x - 5.5F};
    section_.girders.push_back({mouth + glm::vec2(-0.5F, highestStep), 3});
    builder_.addRock(top, 2.1F);
    section_.spikes.push_back({top.at(random_.between(0.2F, 0.3F)), 3});
    builder_.addScrapArc(top.at(0.1F), top.at(0.55F), 2.2F, 6);
    post(Post::Kind::Perch, top.at(0.7F), true);
    random_.chance(0.5F) ? prop(PropKind::Chest, top.at(0.9F)) : builder_.addPart(top.at(0.9F), Rarity::Fine);
    post(Post::Kind::Open, footholds_[3].at(0.5F));
}

void Furnisher::gorge() {
    const Bridge bridge{footholds_.front().to, footholds_.back().from};
    section_.bridges.push_back(bridge);
    builder_.addScrapArc(bridge.from, bridge.to, -0.5F, 6);
    post(Post::Kind::Open, footholds_[3].at(0.6F));
    post(Post::Kind::Air, bridge.to + glm::vec2(-2, 4));
}

// Landing on the near end throws the barrel.
void Furnisher::seeSaw() {
    const glm::vec2 middle = footholds_[1].at(0.5F);
    prop(PropKind::SeeSaw, middle);
    prop(PropKind::Barrel, middle + glm::vec2(2.6F, 1.3F));
    builder_.addScrapArc(middle + glm::vec2(-3, 3), middle + glm::vec2(3, 3), 1.5F, 5);
    post(Post::Kind::Perch, footholds_.back().at(0.5F));
}

void Furnisher::arena() {
    const Foothold& floor = footholds_[3];
    const float height = random_.between(2.4F, 2.7F);
    section_.girders.push_back({floor.at(0.08F) + glm::vec2(0, height), 4});
    const Span gallery{floor.at(0.62F) + glm::vec2(0, height + random_.between(0, 2)), 5};
    section_.girders.push_back(gallery);
    if (random_.chance(0.5F)) {
        const glm::vec2 base = floor.at(0.4F);
        section_.lifts.push_back({base + glm::vec2(0, 0.8F), base + glm::vec2(0, 6), 150});
        builder_.addScrapArc(base + glm::vec2(-2, 7), base + glm::vec2(2, 7), 0.8F, 5);
    }
    stack(PropKind::Block, floor.at(0.54F), 3 + random_.below(3), blockHeight);
    prop(PropKind::Barrel, floor.at(0.62F));
    post(Post::Kind::Open, floor.at(0.72F), true);
    post(Post::Kind::Open, floor.at(0.3F), true);
    post(Post::Kind::Perch, gallery.at(0.5F), true);
    post(Post::Kind::Open, floor.at(0.92F));
    post(Post::Kind::Air, floor.at(0.8F) + glm::vec2(0, 6));
}

void Furnisher::trial() {
    buildCache(builder_, footholds_[0].from);
    post(Post::Kind::Open, footholds_[0].at(0.45F));
    post(Post::Kind::Open, footholds_[0].at(0.9F));
}

void Furnisher::rest() {
    prop(PropKind::Chest, footholds_[3].at(0.5F));
    builder_.addScrapArc(footholds_[3].from, footholds_[3].to, 2.5F, 5);
}

void furnish(Builder& builder, const Stretch& stretch) {
    Furnisher furnisher(builder, stretch);
    switch (stretch.motif) {
    case Motif::Junction:
        if (stretch.first == 0 && builder.section.number > 1) {
            furnisher.shop();
            furnisher.porch();
        }
        return;
    case Motif::Lessons:
        return furnisher.lessons();
    case Motif::Tower:
        return furnisher.tower();
    case Motif::Chute:
        return furnisher.chute();
    case Motif::Ferry:
        return furnisher.ferry();
    case Motif::HighRoad:
        return furnisher.highRoad();
    case Motif::Gorge:
        return furnisher.gorge();
    case Motif::SeeSaw:
        return furnisher.seeSaw();
    case Motif::Arena:
        return furnisher.arena();
    case Motif::Trial:
        return furnisher.trial();
    case Motif::Rest:
        return furnisher.rest();
    case Motif::Gauntlet:
        return furnisher.gauntlet();
    case Motif::Shrine:
        return furnisher.shrine();
    case Motif::Lair:
        return furnisher.lair();
    case Motif::Barn:
        return furnisher.barn();
    case Motif::Ziggurat:
        return furnisher.ziggurat();
    case Motif::Cloister:
        return furnisher.cloister();
    case Motif::Underpass:
        return furnisher.underpass();
    case Motif::Sprint:
        return furnisher.sprint();
    case Motif::Surge:
        return furnisher.surge();
    case Motif::DroneLine:
        return furnisher.droneLine();
    case Motif::Prize:
        return furnisher.prize();
    case Motif::Bridge:
        return furnisher.bridge();
    case Motif::Cart:
        return furnisher.cart();
    case Motif::Stampede:
        return furnisher.stampede();
    case Motif::Windmills:
        return furnisher.windmills();
    case Motif::Flood:
        return furnisher.flood();
    case Motif::Bells:
        return furnisher.bells();
    case Motif::Lift:
        return furnisher.lift();
    case Motif::Awnings:
        return furnisher.awnings();
    case Motif::Gale:
        return furnisher.gale();
    case Motif::Eye:
        return furnisher.eye();
    case Motif::Hills:
    case Motif::Terraces:
    case Motif::Plunge:
    case Motif::Pillars:
    case Motif::Islands:
    case Motif::Heaps:
    case Motif::Furrows:
    case Motif::Rooftops:
    case Motif::Stairway:
    case Motif::Skyway:
        return furnisher.openGround();
    }
}

} // namespace robodash
