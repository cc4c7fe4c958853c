#pragma once

#include "lava/view/hud/hud_parts.h"

namespace lava {

/// What is drawn over one seat's view.
class Hud {
public:
    Hud(const Theme& theme, const WorldView& world, int seat, const Seat& player);

    void react(const Event& event);
    void advance(float seconds);
    void draw(const View& view) const;

    int seat() const { return who_.seat; }

private:
    void drawCrosshair(const Area& area) const;
    void drawHitDirection(const Area& area) const;
    void drawCrownWorn(const Area& area) const;
    void drawGroundWarning(const Area& area) const;
    void drawNews(const Area& area) const;

    HudContext who_;
    const Theme& theme_;

    // Each counts down from 1 to 0.
    float hitMarker_ = 0;
    float hurt_ = 0;
    float newsLeft_ = 0;

    Event lastHitTaken_;
    /// The latest knock-out that this seat had a part in, or pickup, or its return as a wisp.
    Event news_;
};

} // namespace lava
