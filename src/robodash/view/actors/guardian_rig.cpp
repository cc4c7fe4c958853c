#include "robodash/view/actors/guardian_rig.h"

#include "robodash/view/actors/guardian_puppet.h"

namespace robodash {
namespace {

constexpr glm::vec2 asDrawn{1};
constexpr float farLimbShade = 0.7F;

/// How much a leap draws it out.
float leapStretch(const Puppet& puppet) {
    return 0.12F * puppet.aloft * kiln::progress(std::abs(puppet.pose.velocity.y), 2, 14);
}

void drawSorterTracks(const Puppet& puppet, Mount track) {
    constexpr float straight = 2.7F;
    constexpr float radius = 0.36F;
    constexpr float half = straight + kiln::pi * radius;
    constexpr int cleats = 12;
    puppet.part("sorter.track", track);
    for (const float x : {-1.35F, -0.675F, 0.0F, 0.675F, 1.35F}) {
        puppet.part("sorter.wheel", track.on({x, 0}, -puppet.travel / radius));
    }
    for (int cleat = 0; cleat < cleats; ++cleat) {
        const float along =
            half / cleats * (static_cast<float>(cleat) + glm::fract(puppet.travel * cleats / half));
        for (const float run : {0.0F, kiln::pi}) {
            const Mount axle = track.on({}, run).on({std::min(along, straight) - straight / 2, 0},
                                                    -std::max(along - straight, 0.0F) / radius);
            puppet.part("sorter.cleat", axle.on({0, radius}));
        }
    }
}

void drawSorter(Puppet& puppet) {
    puppet.aura({4.2F, 2.6F});
    const float pitch = 0.012F * puppet.aloft * std::clamp(puppet.pose.velocity.y, -14.0F, 14.0F);
    puppet.carry({puppet.number(0, -0.2F, 0.12F + 0.2F * puppet.kick * puppet.aim.x, 0), 0}, pitch,
                 leapStretch(puppet) + puppet.number(0, -0.04F, -0.05F * puppet.kick, 0));
    const float rumble = 0.025F * puppet.sway(3) + 0.02F * puppet.effort * puppet.sway(26);
    const Mount body{{0, rumble + puppet.number(0, 0.1F, 0.03F, -0.1F)},
                     puppet.number(0, 0.09F, -0.02F, -0.03F)};

    const Mount boom =
        body.on({-1.5F, 2.25F}, puppet.number(2.0F, 2.2F, 1.5F, 2.6F) + 0.05F * puppet.sway(2));
    const Mount jib = boom.on({0.76F, 0}, puppet.number(-1.5F, -1.0F, -1.0F, 0.7F));
    const float swing = 0.15F * puppet.sway(2.6F) - 0.04F * std::clamp(puppet.speed, -15.0F, 15.0F);
    puppet.smoke(body.on({-2.15F, 2.7F}).at);
    puppet.part("sorter.boom", boom, {0.8F, 1});
    puppet.part("sorter.boom", jib);
    drawSorterTracks(puppet, {{-0.35F, 0.42F - 0.15F * puppet.aloft}});
    puppet.part("sorter.body", body);
    puppet.part("sorter.magnet", {jib.on({0.95F, 0}).at, swing + puppet.number(0, 0.3F, 0.9F, 0)});

    const float chew = 0.5F + 0.5F * puppet.sway(puppet.pose.act == GuardianPose::Act::Attack ? 20 : 3);
    const float gape = 0.28F + 0.2F * chew + 0.25F * puppet.aim.y;
    const Mount head = body.on({-0.15F, 1.42F}, puppet.number(0.05F + 0.05F * chew, 0.42F, gape, -0.14F));
    const Mount jaw =
        body.on({-0.25F, puppet.number(1.3F, 1.2F, 1.28F, 1.32F)}, puppet.number(0, -0.12F, -0.1F * chew, 0));
    const Mount eye = head.on({0.98F, 0.56F});
    puppet.effect("fx.glow", body.on({0.8F, 1.4F}), glm::vec2(1.8F),
                  kiln::faded(ink::fire, puppet.number(0.3F, 1, 1, 0)), 0.4F);
    puppet.part("sorter.head", head);
    puppet.eyes("sorter.eye", eye);
    puppet.part("sorter.brow", eye.on({0, puppet.number(0.25F, 0.22F, 0.22F, 0.06F)},
                                      puppet.number(0, -0.1F, -0.1F, 0.25F)));
    puppet.part("sorter.jaw", jaw, {0.95F, 1});
    const Mount flank = body.on({-1.03F, 1.6F});
    puppet.hatch("sorter.hatch", flank);
    puppet.core(flank);
    puppet.glare(eye.at, 1);
    puppet.wound(1, body.on({-1.7F, 1.55F}).at);
    puppet.wound(2, head.on({0.2F, 0.7F}).at);
}

void drawReaper(Puppet& puppet) {
    puppet.aura({2.4F, 4.2F});
    const float rush = std::clamp(puppet.speed, -12.0F, 12.0F);
    puppet.carry({}, 0, leapStretch(puppet) + puppet.number(0, -0.04F, 0, 0));
    const Mount axle{{0, 0.67F + 0.3F * puppet.aloft},
                     puppet.number(0.03F * puppet.sway(1.7F), 0.2F, -0.15F, 0.25F) - 0.008F * rush};
    const float height =
        puppet.number(0.75F, 0.7F, 0.75F, 0.45F) + 0.04F * puppet.sway(2.6F) - 0.3F * puppet.aloft;
    const Mount body = axle.on({0, height}, puppet.number(0, 0, -0.1F, -0.5F));
    const Mount head = body.on({0.06F, 1.48F}, puppet.number(0.05F * puppet.sway(2), -0.2F, 0.15F, -0.3F) +
                                                   0.2F * puppet.aim.y);
    const Mount scythe{puppet.point({-1.35F, 2.9F + 0.05F * puppet.sway(2.6F, -1)}, {-1.65F, 3.5F},
                                    glm::vec2(0.6F, 2.1F) + 0.4F * puppet.aim, {0.15F, 1.1F}),
                       puppet.number(0.35F, 0.8F, -1.15F + 0.5F * puppet.aim.y, -1.08F)};
    const float flutter = puppet.sway(5) * (0.06F + 0.08F * puppet.effort);

    puppet.part("reaper.cloak", body.on({-0.1F, 0.1F}, 0.3F * flutter), {1 + 0.03F * rush + flutter, 1});
    puppet.part("reaper.scarf", body.on({-0.3F, 1.5F}, puppet.number(-0.2F, -0.3F, 0, 0.8F) + 2 * flutter));
    puppet.part("reaper.wheel", {axle.at, -puppet.travel / 0.67F});
    puppet.part("reaper.fork", axle);
    const glm::vec2 claw =
        body.on(puppet.point({1.25F, 0.35F}, {1.8F, 0.9F}, {1.1F, 0.1F}, {1.35F, 0.05F})).at;
    puppet.limb("reaper.arm", "reaper.forearm", body.on({0.7F, 1.25F}).at, claw, {0.72F, 0.72F}, -1, 0.85F);
    puppet.part("reaper.body", body);
    const Mount chest = body.on({0.03F, 0.78F});
    puppet.hatch("reaper.hatch", chest);
    puppet.part("reaper.head", head);
    puppet.eyes("reaper.eye", head);
    const Mount hat = head.on({0, 0.88F + 0.2F * puppet.aloft}, puppet.number(0.05F, -0.08F, 0.15F, -0.1F));
    puppet.part("reaper.hat", hat);
    if (puppet.pose.phase == 0) {
        puppet.part("reaper.crow", hat.on({0.8F, 0.08F}, -0.4F * std::max(0.0F, puppet.sway(3))));
    }

    puppet.part("reaper.scythe", scythe);
    puppet.limb("reaper.arm", "reaper.forearm", body.on({-0.7F, 1.25F}).at, scythe.at, {0.72F, 0.72F}, 1);
    puppet.core(chest);
    puppet.effect("fx.sweep", scythe.on({0.5F, 1.1F}, 0.5F), glm::vec2(1.5F),
                  kiln::faded(ink::cream, 0.8F * puppet.kick), 0.3F);
    puppet.glare(head.on({-0.14F, 0.55F}).at, 0.6F);
    puppet.glare(head.on({0.38F, 0.55F}).at, 0.6F);
    puppet.wound(1, body.on({-0.5F, 1.1F}).at);
    puppet.wound(2, body.on({0.55F, 1.2F}).at);
}

void drawOuroboros(Puppet& puppet) {
    constexpr int segments = 15;
    puppet.aura({3, 3});
    puppet.carry(glm::vec2(0, 0.06F * puppet.sway(2)) - 0.3F * puppet.kick * puppet.aim, 0,
                 puppet.number(0, 0, 0, -0.08F));
    const Mount middle{{0, 1.5F}};
    const float radius =
        puppet.number(1.17F + 0.03F * puppet.sway(3), 1.06F, 1.22F + 0.15F * puppet.kick, 1.12F);
    const float neck =
        puppet.number(1.95F + 0.12F * puppet.sway(1.3F), 2.4F, 1.7F, 1.0F) - 0.02F * puppet.speed;
    const auto coil = [&](float share) {
        const float angle = neck + share * (kiln::tau - 1.5F);
        const float ripple = puppet.number(0.04F, 0.02F, 0.06F, 0.01F) * puppet.sway(6, share * -18);
        return middle.on(heading(angle) * (radius + ripple), angle - kiln::pi / 2);
    };

    puppet.part("serpent.rays", middle.on({}, puppet.pose.seconds * 0.7F), glm::vec2(radius / 1.17F));
    const Mount head = coil(0).on({-0.05F, 0.24F}, puppet.number(-0.3F, -0.2F, -0.25F, -0.4F));
    for (int segment = segments; segment > 0; --segment) {
        const float share = static_cast<float>(segment) / segments;
        const bool stripped =
            (puppet.pose.phase > 0 && segment % 7 == 4) || (puppet.pose.phase > 1 && segment % 4 == 2);
        puppet.part(stripped ? "serpent.bare" : "serpent.segment", coil(share),
                    {radius / 1.17F, 1.1F - 0.4F * share * share});
    }
    const glm::vec2 rump = coil(1).at;
    const glm::vec2 bite = head.on({0.5F, -0.2F}).at;

    const Mount iris = middle.on(puppet.aim * 0.2F);
    puppet.part("serpent.ball", middle);
    puppet.eyes("serpent.iris", iris, glm::vec2(puppet.number(1, 0.85F, 1.15F, 1)));
    const bool angry =
        puppet.pose.act == GuardianPose::Act::Signal || puppet.pose.act == GuardianPose::Act::Attack;
    puppet.part(angry ? "serpent.scowl" : "serpent.lid", middle);

    puppet.part("serpent.tail", {glm::mix(rump, bite, 0.35F), angleOf(rump - bite) + 0.1F},
                {glm::distance(rump, bite) / 1.25F, 1});
    puppet.part("serpent.jaw", head.on({-0.05F, -0.15F}, -0.4F), glm::vec2(1.05F));
    puppet.part("serpent.head", head, glm::vec2(1.2F));
    puppet.eyes("serpent.glare", head, glm::vec2(1.2F));
    puppet.core(middle, 1.5F);
    puppet.glare(iris.at, 1.1F);
    puppet.wound(1, coil(4.0F / segments).at);
    puppet.wound(2, coil(10.0F / segments).at);
}

void drawMayor(Puppet& puppet) {
    puppet.aura({3, 4});
    puppet.carry({}, 0,
                 leapStretch(puppet) +
                     puppet.number(0.012F * puppet.sway(3), -0.07F, 0.05F * puppet.kick, -0.03F));
    const float stride = puppet.travel * kiln::tau / 1.6F;
    const float walking = puppet.effort * (1 - puppet.aloft);
    const Mount body{{puppet.number(0, -0.05F, 0.15F * puppet.aim.x, -0.1F),
                      puppet.number(0.48F, 0.45F, 0.5F, 0.06F) + 0.05F * walking * std::cos(2 * stride)},
                     puppet.number(0.05F * walking * std::sin(stride), 0.14F, -0.14F, 0.05F)};
    const auto leg = [&](float way, float shade) {
        const glm::vec2 step(std::sin(stride) * way, std::max(0.0F, std::cos(stride) * way));
        const Mount standing{glm::vec2((0.42F + 0.3F * puppet.aloft) * way - 0.05F, 0.1F * puppet.aloft) +
                                 step * glm::vec2(0.3F, 0.2F) * walking,
                             (0.4F * way - 0.3F) * puppet.aloft};
        const float seated = puppet.number(0, 0, 0, 1);
        puppet.part("mayor.leg",
                    {glm::mix(standing.at, glm::vec2(1.55F + 0.15F * way, 0.26F), seated),
                     standing.angle + 1.4F * seated},
                    asDrawn, shade);
    };
    const Mount head =
        body.on({0.12F, puppet.number(2.05F, 2.0F, 2.1F, 1.9F)},
                puppet.number(0.03F * puppet.sway(2), -0.15F, 0.1F + 0.25F * puppet.aim.y, -0.35F));
    const Mount hat =
        head.on({0, 0.85F + puppet.number(0, 0.25F + 0.06F * puppet.sway(40), 0.3F * puppet.kick, -0.08F) +
                        0.25F * puppet.aloft},
                puppet.number(0.08F, 0.1F * puppet.sway(31), 0.2F, -0.2F) +
                    0.08F * static_cast<float>(puppet.pose.phase));
    const glm::vec2 shoulder = body.on({0.85F, 1.65F}).at;
    const Mount cane{puppet.point({1.6F, 1.35F + 0.1F * walking * (1 + std::sin(stride))}, {1.3F, 3.1F},
                                  shoulder + 1.1F * puppet.aim, {1.5F, 1.05F}),
                     puppet.number(0.1F * walking * std::cos(stride), 3.6F,
                                   kiln::pi / 2 + std::asin(std::clamp(puppet.aim.y, -1.0F, 1.0F)), 0.85F)};
    const glm::vec2 fist =
        body.on(puppet.point({-0.95F, 0.8F}, {-1.5F, 2.4F}, {-1.8F, 0.95F}, {-1.35F, 0.4F})).at;

    puppet.smoke(hat.on({0, 0.9F}).at);
    puppet.part("mayor.tails",
                body.on({-0.95F, 0.5F}, puppet.number(0, 0, -0.3F, -0.7F) - 0.6F * puppet.aloft +
                                            0.1F * walking * std::sin(stride)));
    leg(1, farLimbShade);
    leg(-1, 1);
    puppet.part("mayor.cane", cane);
    puppet.limb("mayor.arm", "mayor.forearm", shoulder, cane.at, {0.55F, 0.62F}, -1, 0.9F);
    puppet.part("mayor.body", body);
    puppet.limb("mayor.arm", "mayor.forearm", body.on({-0.85F, 1.65F}).at, fist, {0.55F, 0.62F}, -1);
    puppet.part("mayor.head", head);
    puppet.eyes("mayor.eye", head);
    puppet.part("mayor.whiskers", head.on({0.16F, 0.28F}, 0.05F * puppet.sway(5)),
                {1, puppet.number(1, 1.25F, 1.1F, 0.9F)});
    puppet.part("mayor.hat", hat, {1, puppet.pose.phase == 2 ? 0.75F : 1});
    const Mount furnace = body.on({0.48F, 0.92F});
    puppet.hatch("mayor.hatch", furnace);
    puppet.core(furnace);
    puppet.glare(head.on({0.42F, 0.59F}).at, 0.8F);
    puppet.wound(1, body.on({-0.2F, 0.35F}).at);
    puppet.wound(2, body.on({0.9F, 1.45F}).at);
}

/// The foot stays where it is on the floor for half of each stride. `offset` is a share of the stride.
void drawLabLeg(const Puppet& puppet, glm::vec2 hip, float out, float offset, float shade) {
    constexpr float stride = 3;
    const float cycle = glm::fract(puppet.travel / stride + offset);
    const float swing = kiln::progress(cycle, 0.5F, 1);
    const glm::vec2 ankle(out + stride * (glm::smoothstep(0.0F, 1.0F, swing) - cycle + 0.25F),
                          puppet.pose.floor - puppet.pose.feet.y + 0.3F +
                              0.7F * puppet.effort * std::sin(kiln::pi * swing));
    puppet.limb("lab.thigh", "lab.shin", hip, ankle, {2.6F, 4.2F}, out < 0 ? -1 : 1, shade);
    puppet.part("lab.foot", {ankle}, asDrawn, shade);
}

void drawLab(Puppet& puppet) {
    puppet.aura({6.4F, 3.4F});
    const Mount hull{glm::vec2(0, 0.05F * puppet.aloft * puppet.sway(1.8F)) -
                         puppet.aim * glm::vec2(0.35F, 0.2F * puppet.aloft) * puppet.kick,
                     puppet.number(0, 0.06F, -0.03F, -0.06F) - 0.005F * puppet.speed};
    const float splay = 1.2F * (1 - kiln::progress(puppet.pose.feet.y - puppet.pose.floor, 0, 4.5F));
    for (const float way : {-1.0F, 1.0F}) {
        drawLabLeg(puppet, hull.on({1.3F * way, 0.7F}).at, (2.2F + splay) * way, 0.25F * way + 0.25F, 0.55F);
        drawLabLeg(puppet, hull.on({2.6F * way, 1.1F}).at, (4.2F + splay) * way, 0.25F * way + 0.75F, 0.72F);
    }
    puppet.carry({}, 0, puppet.number(0, -0.02F, 0, 0));

    const Mount dome = hull.on({0, 2.15F});
    const Mount sarai = dome.on({0, puppet.number(0.02F, 0.04F, 0.04F, -0.05F) + 0.015F * puppet.sway(2.4F)},
                                puppet.number(0, 0.12F, -0.2F, -0.25F));
    const Mount head = sarai.on({0, 0.24F}, puppet.number(0.06F * puppet.sway(1.1F), -0.15F, 0.15F, -0.4F));
    puppet.smoke(hull.on({-1.74F, 3.15F}).at, 1.2F);
    puppet.part("lab.cabin", dome, glm::vec2(1.05F));
    puppet.part("sarai.body", sarai);
    puppet.part("sarai.head", head, glm::vec2(1.25F));
    puppet.eyes("sarai.eye", head, glm::vec2(1.25F));
    puppet.part("lab.glass", dome, glm::vec2(1.05F));
    if (puppet.pose.phase < 2) {
        puppet.part("lab.dish",
                    hull.on({1.9F, 2.1F}, puppet.number(0.2F * puppet.sway(1.2F), 0.3F, -0.3F, -0.9F)));
    }
    puppet.part("lab.hull", hull);

    const float aimed = angleOf(puppet.aim);
    const Mount gun{hull.on({2.275F, 1.35F}).at, puppet.number(aimed, aimed, aimed, -1.2F)};
    puppet.part("lab.gun", gun.on({-0.12F * puppet.kick, 0}));
    puppet.eyes("lab.eye", gun.on({-0.12F * puppet.kick, 0}));
    puppet.effect("fx.glint", gun.on({1.15F, 0}), glm::vec2(1.8F * puppet.kick), ink::cream, 0.3F);
    const Mount belly = hull.on({0, 0.48F});
    puppet.hatch("lab.hatch", belly);
    puppet.core(belly, 1.2F);
    puppet.glare(gun.at, 1.2F);

    puppet.wound(1, hull.on({-1.9F, 1.35F}).at);
    puppet.wound(2, hull.on({1.45F, 0.55F}).at);
}

} // namespace

void drawGuardian(kiln::SpriteBatch& batch, const kiln::SpriteSheet& sheet, const GuardianPose& pose) {
    constexpr std::array rigs = {drawSorter, drawReaper, drawOuroboros, drawMayor, drawLab};
    Puppet puppet(batch, sheet, pose);
    rigs[static_cast<std::size_t>(pose.zone) % rigs.size()](puppet);
}

} // namespace robodash
