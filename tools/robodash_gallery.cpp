// Draws many generated sections or enemies in one picture, to judge their variety by. ./kiln pictures runs
// it.

#include "engine/app/app.h"
#include "robodash/sim/simulation.h"
#include "robodash/view/actors.h"
#include "robodash/view/rig.h"
#include "robodash/view/terrain.h"

namespace {

using namespace robodash;

constexpr glm::vec4 sky = kiln::rgb(0xC9D8BE);

class Gallery final : public kiln::Game {
public:
    Gallery(const kiln::Services& services, bool enemies)
        : device_(services.media->device), seed_(services.options.seed.value_or(0)), enemies_(enemies),
          art_(device_, services.assets), batch_(device_, services.assets),
          terrain_(device_, services.assets, art_) {}

    void tick() override {}
    int ticksPlayed() const override { return 0; }
    bool over() const override { return true; }
    void describe(kiln::JsonObject&) const override {}

    void draw() override {
        device_.beginPass({.clearColor = sky});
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

    void drawSections(glm::ivec2 grid) {
        const glm::vec2 cell = glm::vec2(device_.screenSize()) / glm::vec2(grid);
        for (int index = 0; index < grid.x * grid.y; ++index) {
            const Simulation simulation({.seed = seed_, .firstSection = index + 1});
            const Section& section = simulation.stage().section;
            const auto [low, high] =
                std::ranges::minmax(section.route, {}, [](glm::vec2 at) { return at.y; });
            const kiln::Camera2d camera{{175, (low.y + high.y) / 2 + 3}, cell * (320 / cell.x)};
            const Moment moment{simulation.state(), simulation.state()};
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
    Art art_;
    kiln::SpriteBatch batch_;
    Terrain terrain_;
};

} // namespace

int main(int argumentCount, char** arguments) {
    const std::unique_ptr<kiln::Host> host = kiln::createHost(argumentCount, arguments);
    bool enemies = false;
    return kiln::run(
        *host,
        {.name = "robodash_gallery",
         .title = "RoboDash gallery",
         .font = "assets/fonts/lilita-one.ttf",
         .icon = "assets/robodash/images/icon.png",
         .addFlags =
             [&](kiln::Flags& flags) {
                 flags.addSwitch("enemies", "Thirty enemies, not twenty sections", enemies);
             },
         .checkFlags =
             [](const kiln::Options& options, const kiln::Host&, const kiln::Log&) {
                 return options.screenshot.empty() ? kiln::Error{"--screenshot FILE is needed"}
                                                   : kiln::Result<>();
             },
         .create =
             [&](const kiln::Services& services) { return std::make_unique<Gallery>(services, enemies); }});
}
