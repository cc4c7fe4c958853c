// 50,000 sprites that move and turn, for ./kiln bench. pixi.js beside it draws the same with PixiJS.

#include "engine/app/app.h"
#include "engine/core/random.h"
#include "engine/sprites/sprite_batch.h"

namespace {

using Placement = kiln::SpriteBatch::Placement;

class Swarm final : public kiln::Game {
public:
    Swarm(const kiln::Services& services, bool bulk)
        : device_(services.media->device), batch_(device_, services.assets), bulk_(bulk) {
        kiln::Random random;
        for (int count = 0; count < 50'000; ++count) {
            places_.push_back({{random.between(0, field.x), random.between(0, field.y)}});
            speeds_.push_back(
                {{random.between(-0.5F, 0.5F), random.between(-0.5F, 0.5F)}, random.between(-0.5F, 0.5F)});
        }
    }

    void tick() override {
        ticks_ += 1;
        for (std::size_t index = 0; index < places_.size(); ++index) {
            places_[index].position += speeds_[index].position;
            places_[index].rotation += speeds_[index].rotation;
        }
    }

    void draw() override {
        device_.beginPass({.clearColor = glm::vec4(0, 0, 0, 1)});
        batch_.setCamera({field / 2.0F, field});
        if (bulk_) {
            batch_.add({}, places_);
        } else {
            for (const Placement& place : places_) {
                batch_.add({.position = place.position, .rotation = place.rotation});
            }
        }
        batch_.flush();
    }

    int ticksPlayed() const override { return ticks_; }
    bool over() const override { return false; }
    void describe(kiln::JsonObject& status) const override { status.text("screen", "play"); }

private:
    static constexpr glm::vec2 field{320, 180};

    kiln::Device& device_;
    kiln::SpriteBatch batch_;
    bool bulk_;
    std::vector<Placement> places_;
    std::vector<Placement> speeds_;
    int ticks_ = 0;
};

} // namespace

int main(int argumentCount, char** arguments) {
    const std::unique_ptr<kiln::Host> host = kiln::createHost(argumentCount, arguments);
    bool bulk = false;
    return kiln::run(
        *host,
        {.name = "sprite_bench",
         .title = "Sprite benchmark",
         .icon = "assets/robodash/images/icon.png",
         .addFlags = [&bulk](kiln::Flags& flags) { flags.addSwitch("bulk", "Add them in one call", bulk); },
         .create =
             [&bulk](const kiln::Services& services) { return std::make_unique<Swarm>(services, bulk); }});
}
