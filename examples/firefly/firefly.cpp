// Firefly: one button keeps a firefly aloft between the reeds. docs/making-a-game.md walks through this file.

#include "engine/app/app.h"
#include "engine/core/random.h"

namespace {

using kiln::rgb;

// The rules. Lengths are in screen heights, with y down.

constexpr float fireflyRadius = 0.022F;
constexpr float reedSpacing = 0.62F;
constexpr glm::vec2 gapSize(0.07F, 0.3F);

struct Flight {
    explicit Flight(std::uint32_t flightSeed) : seed(flightSeed) {}

    /// The opening in the nth reed. It follows from the seed, so no reed has to be kept.
    kiln::Rect gap(int reed) const {
        kiln::Random random(std::uint64_t{seed} << 32 | static_cast<std::uint32_t>(reed));
        return kiln::Rect::around({1 + static_cast<float>(reed) * reedSpacing, random.between(0.3F, 0.7F)},
                                  gapSize);
    }

    void step(bool flap) {
        ticks += 1;
        fall = flap ? -0.72F : fall + 2.3F * kiln::tickSeconds;
        previous = position;
        position += glm::vec2(0.4F, fall) * kiln::tickSeconds;

        const kiln::Rect next = gap(score);
        const glm::vec2 offset = glm::abs(position - next.center());
        const bool among = offset.x < gapSize.x / 2 + fireflyRadius;
        crashed = std::abs(position.y - 0.5F) > 0.5F || (among && offset.y > gapSize.y / 2 - fireflyRadius);
        score += !among && position.x > next.center().x ? 1 : 0;
    }

    std::uint32_t seed;
    glm::vec2 position{0, 0.5F};
    glm::vec2 previous = position;
    float fall = 0;
    int ticks = 0;
    /// The reeds that are behind it.
    int score = 0;
    bool crashed = false;
};

// The game: input, sound, saved data and the picture around those rules.

enum class Act { Flap };

class Firefly final : public kiln::Game {
public:
    explicit Firefly(const kiln::Services& services)
        : media_(*services.media),
          flapSound_(services.assets.get("assets/firefly/sounds/flap.txt", media_.audio.soundKind())),
          records_(services.storage, services.log, "records.txt", 1, std::vector<std::string>{"best"}),
          best_(records_.integer("best", 0, INT32_MAX, 0)), flight_(services.options.seed.value_or(1)),
          flying_(services.options.skipsMenus()) {}

    void handleInput(float /*seconds*/) override {
        for (const kiln::MenuInput& device : media_.input.menuInputs()) {
            flap_ = flap_ || device.click || media_.controls.pressed(device.device, Act::Flap);
            if (device.pause) {
                pause();
                media_.settings.open();
            }
        }
    }

    void tick() override {
        const bool flap = std::exchange(flap_, false);
        if (flap) {
            flight_ = flight_.crashed ? Flight(flight_.seed + 1) : flight_;
            flying_ = true;
            media_.audio.play(*flapSound_, {.pitch = 1 + static_cast<float>(flight_.score % 8) / 16});
        }
        if (flying_) {
            flight_.step(flap);
            flying_ = !flight_.crashed;
        }
        if (flight_.score > best_) {
            best_ = flight_.score;
            records_.set("best", kiln::concat(best_));
            records_.save();
        }
    }

    void animate(float /*seconds*/, float blend) override {
        seen_ = glm::mix(flight_.previous, flight_.position, flying_ ? blend : 1);
    }

    void draw() override {
        media_.device.beginPass({.clearColor = rgb(0x101A2E)});
        kiln::Canvas& canvas = media_.canvas;
        const kiln::Rect screen = canvas.screen();
        const float unit = screen.size.y;
        const auto place = [&](glm::vec2 point) { return (point - glm::vec2(seen_.x - 0.35F, 0)) * unit; };

        canvas.gradient(screen, rgb(0x101A2E), rgb(0x2F5566));
        for (int reed = std::max(0, flight_.score - 1); reed < flight_.score + 8; ++reed) {
            for (const float side : {-1.0F, 1.0F}) {
                const glm::vec2 middle =
                    flight_.gap(reed).center() + glm::vec2(0, side * (1 + gapSize.y) / 2);
                canvas.box(kiln::Rect::around(place(middle), glm::vec2(gapSize.x, 1) * unit),
                           {rgb(0x58A05A), gapSize.x * unit / 2});
            }
        }
        for (const float halo : {3.0F, 2.0F, 1.0F}) {
            const float width = 2 * fireflyRadius * halo * unit;
            canvas.box(kiln::Rect::around(place(seen_), glm::vec2(width)),
                       {kiln::faded(rgb(0xFFE66B), 1 / (halo * halo * halo)), width});
        }

        kiln::TextStyle style{.height = unit * 0.14F, .outline = rgb(0x101A2E), .maxWidth = screen.size.x};
        canvas.text(screen.at(0.5F, 0.14F), kiln::concat(flight_.score), style);
        if (!flying_) {
            style.height = unit * 0.06F;
            const std::string_view key = media_.prompts.action(kiln::keyboardDevice, Act::Flap);
            canvas.text(screen.at(0.5F, 0.86F),
                        media_.texts.format(media_.scratch.memory(), "prompt", {key, kiln::concat(best_)}),
                        style);
        }
    }

    void pause() override { flying_ = false; }
    bool still() const override { return !flying_; }
    int ticksPlayed() const override { return flight_.ticks; }
    bool over() const override { return flight_.crashed; }
    void describe(kiln::JsonObject& status) const override {
        status.text("screen", over() ? "results" : "play").integer("score", flight_.score);
        status.integer("best", best_).numbers("position", std::array{flight_.position.x, flight_.position.y});
    }

private:
    kiln::Media& media_;
    kiln::Asset<kiln::Sound> flapSound_;
    kiln::SavedFile records_;
    int best_;
    Flight flight_;
    bool flying_;
    /// Kept until a tick takes it, since a frame may have none.
    bool flap_ = false;
    glm::vec2 seen_{};
};

} // namespace

int main(int argumentCount, char** arguments) {
    const auto host = kiln::createHost(argumentCount, arguments);
    return kiln::run(
        *host, {.name = "firefly",
                .title = "Firefly",
                .checkFlags =
                    [](const kiln::Options& options, const kiln::Host&, const kiln::Log&) {
                        return options.headless ? kiln::Error{"Firefly has no --headless"} : kiln::Result<>();
                    },
                .create = [](const kiln::Services& services) { return std::make_unique<Firefly>(services); },
                .strings = "assets/firefly/strings",
                .actions = {{"flap", {kiln::Key::Space}, {kiln::PadButton::South}}},
                .savedFiles = {{"records.txt"}}});
}
