// What other types need to know of a Player.
#pragma once

/// In its own units a second.
#define AZ_WALKING_SPEED 2
