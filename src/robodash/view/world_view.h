#pragma once

#include "robodash/run/run.h"
#include "robodash/view/actors/duel_view.h"
#include "robodash/view/scenery/backdrop.h"
#include "robodash/view/scenery/signs.h"
#include "robodash/view/scenery/terrain.h"

namespace robodash {

/// Draws a run. It only ever reads the simulation.
class WorldView {
public:
    WorldView(kiln::Media& media, kiln::AssetCache& assets, Art& art, const Theme& theme);

    /// The run must live until another is shown. A flag stands at `flagDistance`, if that is above
    /// zero, with the text of this key on it.
    void show(const Run& run, int flagDistance, Paint paint, std::string_view flagKey = "hud.best");
    /// In place of the run's own, until the next is shown. They must live as long.
    void showRivals(std::span<const Rival> rivals) { rivals_ = rivals; }
    void artReloaded();
    void repaint(Paint paint) { look_.paint = paint; }
    /// After each tick.
    void observeTick();
    void animate(float seconds, float blend);
    void draw();

    /// Between the section's metres and the screen's pixels.
    glm::vec2 toScreen(glm::vec2 point) const;
    glm::vec2 toWorld(glm::vec2 pixel) const;
    float pixelsPerMetre() const;

private:
    void enterSection();
    glm::dvec2 runCenter() const { return glm::dvec2(simulation_->state().origin) + glm::dvec2(center_); }
    kiln::Camera2d camera() const;
    void drawDoors();
    void drawBelts();
    void drawLandmarks(const Moment& moment, const kiln::Rect& view);
    void drawRival(const Rival& rival, const kiln::Rect& view);
    void drawWriting();
    void drawBars() const;

    kiln::Device& device_;
    const kiln::Preferences& preferences_;
    Art& art_;
    const Theme& theme_;
    kiln::SpriteBatch batch_;
    Backdrop backdrop_;
    Terrain terrain_;
    Effects effects_;
    DuelView duel_;

    const Simulation* simulation_ = nullptr;
    std::span<const Rival> rivals_;
    HeroLook look_;
    /// As of the last tick but one, and the last.
    std::unique_ptr<State> before_ = std::make_unique<State>();
    std::unique_ptr<State> latest_ = std::make_unique<State>();
    int flagDistance_ = 0;
    std::string_view flagKey_;
    std::optional<glm::vec2> flag_;
    glm::vec2 center_{};
    /// What is left of the step that the focus takes at a junction.
    glm::vec2 slip_{};
    float zoom_ = 1;
    float blend_ = 1;
    float seconds_ = 0;
    float squash_ = 0;
    float arrival_ = 1;
    /// From 0 to 1, as the door shuts behind a robot on the belt.
    float departure_ = 0;
    /// From 0 to 1, as the doors of both exits shut.
    float parting_ = 0;
    /// From 0 to 1: the darkness in which one zone becomes the next.
    float veil_ = 0;
};

} // namespace robodash
