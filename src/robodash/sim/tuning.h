#pragma once

#include "engine/core/key_value.h"

namespace robodash {

/// assets/robodash/tuning.txt says what each number means.
struct Tuning {
    float gravity;
    float fallSpeed;
    float runSpeed;
    float runSeconds;
    float airControl;
    float jumpHeight;
    float releaseGravity;
    float apexSpeed;
    float jumpGrace;
    float jumpBuffer;
    float airJumpHeight;
    float hoverSeconds;
    float climbSpeed;
    float dashSpeed;
    float dashSeconds;
    float dashCooldown;
    float mercySeconds;
    float chainSeconds;
    float chainRepair;
    float stormSpeed;
    float stormLeash;
    float stormPush;
    float enemyShots;
    float enemyReload;
};

/// The tuning file as it was when the game was built.
Tuning builtInTuning();
/// The built-in tuning, with whatever the file changes.
kiln::Result<Tuning> parseTuning(const kiln::KeyValueFile& file, std::vector<std::string>& warnings);

} // namespace robodash
