// A city of domes and towers that leans and sinks, with fire behind its windows.

#include "lava/view/landscapes/horizon.h"

namespace lava {
namespace {

kiln::Material pickPlaster(const Sculptor& site) {
    return matte(site.random.pick(std::array{0xE8DCCCU, 0xD8B8A0U, 0xC8C0C8U, 0xE0C8A4U}));
}

kiln::Material copper() {
    return matte(0x3C9C98);
}

Sculptor subsided(const Sculptor& site, float most) {
    const glm::vec3 angles{site.random.between(-0.7F, 0.7F), site.random.between(-most, most),
                           site.random.between(-most, most)};
    return site.at({{}, kiln::facing(angles.x, angles.y, angles.z)});
}

// Pointed, in a wall that faces +z.
void addWindow(const Sculptor& wall, glm::vec3 middle, float width) {
    const kiln::Material pane = wall.random.chance(0.45F) ? glowing(0xFF9428) : matte(0x382838);
    const glm::vec3 lintel = middle + up * (width * 0.8F);
    const glm::vec3 across(width / 2, 0, 0);
    wall.panel(middle, {width, width * 1.6F}, pane);
    wall.triangle(lintel - across, lintel + across, lintel + up * (width * 0.6F), pane);
}

void addDome(const Sculptor& site, float radius, int sides) {
    site.at({.scale = glm::vec3(radius)})
        .lathe({{0.92F, 0, copper()},
                {1, 0.35F, copper()},
                {0.78F, 0.8F, copper()},
                {0.35F, 1.15F, copper()},
                {0.08F, 1.35F, matte(0xF0C050)},
                {0, 2}},
               {sides});
}

void addTower(const Sculptor& site, float radius, float height) {
    constexpr int sides = 6;
    const kiln::Material wall = pickPlaster(site);
    site.lathe({{radius, -6, wall}, {radius, height - 2, wall}, {radius * 1.25F, height, wall}, {0, height}},
               {sides});
    if (site.random.chance(0.5F)) {
        addDome(site.at({up * height}), radius, sides);
    } else {
        site.lathe({{radius * 1.25F, height, matte(0xB85444)}, {0, height + radius * 2.8F}}, {sides});
    }
    for (int storey = 1; storey <= 3 && height > radius * 1.7F * static_cast<float>(storey); ++storey) {
        for (const float side : {-1.0F, 0.0F, 1.0F}) {
            addWindow(site.at({{}, kiln::facing(side * kiln::tau / sides)}),
                      {0, height - radius * 1.5F * static_cast<float>(storey), radius * 0.89F},
                      radius * 0.36F);
        }
    }
}

void addHouse(const Sculptor& site, glm::vec3 size) {
    const kiln::Material wall = pickPlaster(site);
    const kiln::Material tiles = matte(0xB85444);
    site.block(-up * 4.0F, size + up * 4.0F, wall);
    site.at({.position = up * size.y, .scale = size * glm::vec3(0.8F, 0, 0.8F) + up * (size.z * 0.45F)})
        .lathe({{0, 0, tiles}, {1, 0, tiles}, {0, 1}}, {4});
    for (const float across : {-0.3F, 0.0F, 0.3F}) {
        for (const float below : {2.6F, 7.0F}) {
            addWindow(site, {across * size.x, size.y - below, size.z / 2 + 0.1F}, 1.5F);
        }
    }
}

void addTemple(const Sculptor& site, float radius) {
    constexpr int sides = 10;
    const kiln::Material wall = matte(0xF0E8DC);
    site.lathe({{radius, -8, wall},
                {radius, radius, wall},
                {radius * 1.1F, radius * 1.1F, wall},
                {0, radius * 1.1F}},
               {sides});
    addDome(site.at({up * radius * 1.1F}), radius * 0.95F, sides);
    for (int side = -2; side <= 2; ++side) {
        addWindow(site.at({{}, kiln::facing(static_cast<float>(side) * kiln::tau / sides)}),
                  {0, radius * 0.55F, radius * 0.96F}, radius * 0.28F);
    }
    for (const float side : {-1.0F, 1.0F}) {
        addTower(site.at({{side * radius * 1.6F, 0, 0}}), radius * 0.2F, radius * 2.3F);
    }
}

// Broken off at one end, where what it now carries pours out.
void addAqueduct(const Sculptor& site) {
    constexpr int arches = 5;
    constexpr float span = 12;
    constexpr float height = 24;
    constexpr float depth = 4;
    const kiln::Material stone = matte(0xD0B498);
    for (int arch = 0; arch <= arches; ++arch) {
        const Sculptor pier = site.at({{(static_cast<float>(arch) - arches / 2.0F) * span, 0, 0}});
        pier.block(-up * 4.0F, {3, height + 4, depth}, stone);
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 corner(side * 1.5F, height, depth / 2);
            const glm::vec3 along = corner + glm::vec3(side * (span / 2 - 1.5F), 0, 0);
            const glm::vec3 haunch = corner + glm::vec3(side * 1.5F, -1.6F, 0);
            const glm::vec3 spring = corner - up * 5.5F;
            pier.quad(side > 0 ? std::array{haunch, along, corner, spring}
                               : std::array{haunch, spring, corner, along},
                      stone);
        }
    }
    constexpr float length = span * (arches + 1);
    site.block(up * height, {length, 3, depth + 1}, matte(0xE8D4B8));
    constexpr int drops = 8;
    for (int drop = 0; drop < drops; ++drop) {
        const auto edge = [](int step, float side) {
            const float fallen = static_cast<float>(step) / drops;
            return glm::vec3(length / 2 + 4 * std::sqrt(fallen) + side * (0.7F + fallen),
                             (height + 2.5F) * (1 - fallen), 0);
        };
        site.quad({edge(drop + 1, -1), edge(drop + 1, 1), edge(drop, 1), edge(drop, -1)}, glowing(0xFF8A1C));
    }
}

} // namespace

void buildCity(Horizon& horizon) {
    const glm::vec3 house{horizon.roll(10, 15), horizon.roll(6, 13), horizon.roll(8, 11)};
    addHouse(subsided(horizon.site({66, 125}), 0.22F), house);
    const glm::vec2 tower{horizon.roll(4, 6.5F), horizon.roll(20, 46)};
    addTower(subsided(horizon.site({110, 230}), 0.16F), tower.x, tower.y);

    const int landmark = horizon.sector() % 7;
    if (landmark == 0 || landmark == 4) {
        const Sculptor site = subsided(horizon.site({190, 260}), 0.08F);
        addTemple(site, horizon.roll(18, 27));
    } else if (landmark == 2) {
        addAqueduct(subsided(horizon.site({125, 150}), 0.05F));
    } else if (landmark == 5) {
        const Sculptor site = subsided(horizon.site({100, 120}), 0.2F);
        site.builder.addModel(
            "statue", {.transform = site.frame.place({-up * 9.0F, kiln::facing(kiln::pi), glm::vec3(15)}),
                       .tint = copper().color});
    } else {
        addHouse(subsided(horizon.site({140, 200}), 0.15F), house * 1.5F);
        horizon.addCloud();
    }
    // The far quarters are only a skyline.
    for (const float share : {0.15F, 0.5F, 0.85F}) {
        const Sculptor site = subsided(horizon.site({320, 440}, share), 0.07F);
        const kiln::Material wall = matte(0xA08C98);
        const float radius = horizon.roll(8, 20);
        const float height = horizon.roll(380, 620) / radius;
        site.lathe({{radius, -4, wall}, {radius, height, wall}, {0, height + horizon.roll(8, 26)}}, {4});
    }
}

} // namespace lava
