// Draws many generated sections or enemies, or the guardians in every act, in one picture to judge them by.
// ./kiln pictures runs it.

#include "engine/app/app.h"
#include "engine/gfx/gpu_assets.h"
#include "robodash/sim/simulation.h"
#include "robodash/view/actors/actors.h"
#include "robodash/view/actors/guardian_rig.h"
#include "robodash/view/actors/rig.h"
#include "robodash/view/scenery/terrain.h"

namespace {

using namespace robodash;

constexpr glm::vec4 sky = kiln::rgb(0xC9D8BE);

class Gallery final : public kiln::Game {
public:
    Gallery(const kiln::Services& services, bool enemies, bool guardians)
        : device_(services.media->device), seed_(services.options.seed.value_or(0)), enemies_(enemies),
          guardians_(guardians), guardianSheet_(services.assets.get("assets/robodash/images/guardians.txt",
                                                                    kiln::spriteSheetKind(device_))),
          art_(device_, services.assets), batch_(device_, services.assets),
          terrain_(device_, services.assets, art_) {}

    void tick() override {}
    int ticksPlayed() const override { return 0; }
    bool over() const override { return true; }
    void describe(kiln::JsonObject&) const override {}

    void draw() override {
        device_.beginPass({.clearColor = sky});
        if (guardians_) {
            return drawGuardians();
        }
        enemies_ ? drawEnemies({10, 3}) : drawSections({2, 10});
    }

private:
    void drawEnemies(glm::ivec2 grid) {
        const glm::vec2 view =
            glm::vec2(device_.screenSize()) * (34.0F / static_cast<float>(device_.screenSize().x));
        kiln::Random random(seed_);
        batch_.setCamera({view / 2.0F, view});
        for (int index = 0; index < grid.x * grid.y; ++index) {
            const auto behaviour =
                static_cast<Behaviour>(index * static_cast<int>(behaviourNames.size()) / (grid.x * grid.y));
            const glm::vec2 feet =
                (glm::vec2(index / grid.y, index % grid.y) + glm::vec2(0.5F, 0.12F)) * view / glm::vec2(grid);
            Robot enemy(rollEnemy(random, behaviour, 1 + index), feet, builtInTuning());
            enemy.runner.floor.emplace();
            drawRobot(batch_, *art_.robots, enemy, {feet});
        }
        batch_.flush();
    }

    /// A row for each over its hit box: the four acts, then a leap in which it is hit. It suits a 5:4
    /// picture.
    void drawGuardians() {
        constexpr std::array<glm::vec2, 5> boxes = {
            {{4.2F, 2.6F}, {2.4F, 4.2F}, {3, 3}, {3, 4}, {6.4F, 3.4F}}};
        constexpr std::array floors = {27.5F, 21.5F, 16.5F, 10.5F, 0.5F};
        constexpr std::array lifts = {0.0F, 0.0F, 0.5F, 0.0F, 4.5F};
        const glm::vec2 view =
            glm::vec2(device_.screenSize()) * (40.0F / static_cast<float>(device_.screenSize().x));
        batch_.setCamera({view / 2.0F, view});
        for (int index = 0; index < 25; ++index) {
            const int zone = index / 5;
            const int column = index % 5;
            const bool leaping = column == 4;
            const float lift = leaping ? 0.7F : lifts[zone] * (1 - static_cast<float>(column) / 3);
            const GuardianPose pose{.zone = zone,
                                    .feet = {4 + 8 * column, floors[zone] + lift},
                                    .floor = floors[zone],
                                    .velocity =
                                        leaping ? glm::vec2(-5, 10) : glm::vec2(column == 0 ? -2 : 0, 0),
                                    .aim = heading(kiln::pi + 0.2F),
                                    .act = static_cast<GuardianPose::Act>(column % 4),
                                    .actSeconds = column == 2 ? 0.2F : 0.6F,
                                    .seconds = 0.37F * static_cast<float>(seed_ + 1),
                                    .phase = static_cast<int>(seed_ % 3),
                                    .flash = leaping ? 0.6F : 0};
            batch_.add({.position = pose.feet + glm::vec2(0, boxes[zone].y / 2),
                        .scale = boxes[zone],
                        .color = kiln::faded(ink::dark, 0.1F)});
            batch_.add(
                {.position = {pose.feet.x, pose.floor - 0.05F}, .scale = {8, 0.1F}, .color = ink::slate});
            drawGuardian(batch_, *guardianSheet_, pose);
        }
        glm::vec2 place(18.5F, 7.4F);
        for (const char* name : {"shot.scrap", "shot.bomb", "shot.wave", "mark", "gate", "shrine", "memory",
                                 "icon.0", "icon.1", "icon.2", "icon.3", "icon.4"}) {
            batch_.add({.frame = guardianSheet_->frame(name), .position = place});
            place.x += 1.8F;
        }
        batch_.flush();
    }

    void drawSections(glm::ivec2 grid) {
        const glm::vec2 cell = glm::vec2(device_.screenSize()) / glm::vec2(grid);
        for (int index = 0; index < grid.x * grid.y; ++index) {
            const Simulation simulation({.seed = seed_, .firstSection = index + 1});
            const Section& section = simulation.stage().section;
            const auto [low, high] =
                std::ranges::minmax(section.route, {}, [](glm::vec2 at) { return at.y; });
            const kiln::Camera2d camera{{175, (low.y + high.y) / 2 + 3}, cell * (320 / cell.x)};
            const Moment moment{simulation.state(), simulation.state()};
            art_.enter(section.zone());
            device_.setViewport(kiln::Rect{glm::vec2(index / grid.y, index % grid.y) * cell, cell}.grown(-2));
            batch_.setCamera(camera);
            terrain_.show(simulation.stage(), {});
            terrain_.drawBehind(batch_, camera);
            terrain_.drawGround(batch_, camera);
            drawProps(batch_, art_, moment);
            drawActors(batch_, art_, moment, kiln::Rect::around(camera.center, camera.size));
            batch_.flush();
        }
    }

    kiln::Device& device_;
    std::uint32_t seed_;
    bool enemies_;
    bool guardians_;
    kiln::Asset<kiln::SpriteSheet> guardianSheet_;
    Art art_;
    kiln::SpriteBatch batch_;
    Terrain terrain_;
};

} // namespace

int main(int argumentCount, char** arguments) {
    const std::unique_ptr<kiln::Host> host = kiln::createHost(argumentCount, arguments);
    bool enemies = false;
    bool guardians = false;
    return kiln::run(
        *host, {.name = "robodash_gallery",
                .title = "RoboDash gallery",
                .font = "assets/fonts/lilita-one.ttf",
                .icon = "assets/robodash/images/icon.png",
                .addFlags =
                    [&](kiln::Flags& flags) {
                        flags.addSwitch("enemies", "Thirty enemies, not twenty sections", enemies);
                        flags.addSwitch("guardians", "The guardians in every act; the seed picks the phase",
                                        guardians);
                    },
                .checkFlags =
                    [](const kiln::Options& options, const kiln::Host&, const kiln::Log&) {
                        return options.screenshot.empty() ? kiln::Error{"--screenshot FILE is needed"}
                                                          : kiln::Result<>();
                    },
                .create =
                    [&](const kiln::Services& services) {
                        return std::make_unique<Gallery>(services, enemies, guardians);
                    }});
}
