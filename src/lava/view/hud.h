#pragma once

#include "lava/match/seat.h"
#include "lava/view/theme.h"
#include "lava/view/world_view.h"

namespace lava {

/// What is drawn over one seat's view.
class Hud {
public:
    Hud(const Theme& theme, const Simulation& simulation, const WorldView& world, int seat, SeatKind kind);

    void react(const Event& event);
    void advance(float seconds);
    void draw(const View& view) const;

    int seat() const { return seat_; }

private:
    void drawTint(const Area& area) const;
    void drawRivals(const Area& area, const kiln::Camera& camera) const;
    void drawCrosshair(const Area& area) const;
    void drawHitDirection(const Area& area) const;
    void drawCooldowns(const Area& area) const;
    void drawScore(const Area& area) const;
    void drawGroundWarning(const Area& area) const;
    void drawNews(const Area& area) const;

    const Theme& theme_;
    const Simulation& simulation_;
    const WorldView& world_;
    int seat_;
    SeatKind kind_;

    // Each counts down from 1 to 0.
    float hitMarker_ = 0;
    float hurt_ = 0;
    float burn_ = 0;
    float newsLeft_ = 0;

    Event lastHitTaken_;
    /// The latest knock-out that this seat had a part in.
    Event news_;
};

} // namespace lava
