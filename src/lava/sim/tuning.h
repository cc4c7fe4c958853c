#pragma once

#include "engine/core/key_value.h"

namespace lava {

/// In metres and seconds. The values, and what each means, are in assets/lava/tuning.txt.
struct Tuning {
    float gravity = 0;
    float runSpeed = 0;
    float runSeconds = 0;
    float airControl = 0;
    float hoverStiffness = 0;
    float hoverDamping = 0;
    float jumpHeight = 0;
    float jumpGrace = 0;
    float jumpBuffer = 0;
    float airJumpHeight = 0;
    float airJumpSteer = 0;

    float rockSpeed = 0;
    float rockGravity = 0;
    float rockCooldown = 0;
    float blastRadius = 0;
    float blastPush = 0;
    float blastLift = 0;
    float blastEdge = 0;
    float rockJumpPush = 0;
    float rockJumpLift = 0;
    float rockJumpRest = 0;

    float shoveRange = 0;
    float shoveRadius = 0;
    float shoveSeconds = 0;
    float shoveCooldown = 0;
    float shovePush = 0;
    float shoveLift = 0;

    float staggerShare = 0;
    float staggerControl = 0;
    float blameSeconds = 0;

    float pickupSeconds = 0;
    float powerCooldown = 0;
    float slamRadius = 0;
    float dashSpeed = 0;
    float dashSeconds = 0;
    float skinSeconds = 0;
    float skinShare = 0;
    float wispSeconds = 0;
    float emberCooldown = 0;
    float emberStrength = 0;
    float geyserLift = 0;
    float slideSpeed = 0;

    float countdownSeconds = 0;
    float laterCountdownSeconds = 0;
    float decidingSeconds = 0;
    float scoresSeconds = 0;
    float lastScoresSeconds = 0;
    float trialEndSeconds = 0;
    float respawnSeconds = 0;
    float protectionSeconds = 0;
    float overtimeSeconds = 0;
    float roundLimit = 0;
    float lavaLevel = 0;
    float suddenDeathStart = 0;
    float floodSeconds = 0;
    float crumbleWarning = 0;
    float crumbleSpread = 0;

    /// In m/s², on the ground.
    float grip() const { return runSpeed / runSeconds; }
};

/// That file as it was when the game was built.
Tuning builtInTuning();

/// What the file leaves out keeps its built-in value.
kiln::Result<Tuning> parseTuning(const kiln::KeyValueFile& file, std::vector<std::string>& warnings);
std::string formatTuning(const Tuning& tuning);

} // namespace lava
