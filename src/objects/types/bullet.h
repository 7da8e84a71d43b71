// Firing Bullets.
#pragma once

#include "objects/stage.h"

/// Adds a Bullet, unless a wall or something solid other than the gun is where it would appear.
/// Returns false if that is so already; a body may also move there before the tick ends.
bool az_bullet_fire(AzStage *stage, AzObject *bullet, AzObjectId gun);
