#pragma once

#include "robodash/run/progress/workshop.h"
#include "robodash/view/world_view.h"

namespace robodash {

/// What is shown over a run that is being played.
class Hud {
public:
    /// `workshop` is null for a run that counts toward no missions.
    Hud(const Theme& theme, const WorldView& world, const Simulation& simulation, const Workshop* workshop)
        : theme_(theme), world_(world), simulation_(simulation), state_(simulation.state()),
          workshop_(workshop) {
        announcement_.reserve(256);
        subtitle_.reserve(256);
    }

    /// Large, in the middle, for a moment.
    void announce(std::string_view text, glm::vec4 color, std::string_view subtitle = "");
    /// Along the bottom, for long enough to be read.
    void recount(int memory);
    /// Announces it, if it is news of the storm or of a set piece.
    void report(const Event& event);
    void animate(float seconds);
    void draw() const;

private:
    bool comparing() const;
    /// They make way for a robot that is high on the screen, if nothing else is along the bottom.
    bool cardsAreLow() const;
    void drawHealth(glm::vec2 corner, float unit) const;
    void drawArms(glm::vec2 corner, float unit) const;
    void drawScore(glm::vec2 corner, float unit) const;
    void drawStormGauge(const Area& safe) const;
    void drawChainRepair(glm::vec2 corner, float unit) const;
    void drawElites() const;
    void drawLoot() const;
    void drawPrice(glm::vec2 above, int price) const;
    /// At the start, and in each junction.
    void drawMissionsPanel(const Area& safe) const;
    void drawAnnouncement(const Area& safe) const;
    void drawGuardianBar(const Area& safe, const Robot& guardian) const;
    void drawMemory(const Area& safe) const;

    const Theme& theme_;
    const WorldView& world_;
    const Simulation& simulation_;
    const State& state_;
    const Workshop* workshop_;
    std::string announcement_;
    std::string subtitle_;
    glm::vec4 announcementColor_{};
    float announcementSeconds_ = 0;
    int memory_ = 0;
    float memorySeconds_ = 0;
    float offerSeconds_ = 0;
    float seconds_ = 0;
};

} // namespace robodash
