// Walking about a plain room with keys.
#pragma once

#include "support/play.h"

#define PLAYER "{'objectType': 'Player'}, "

/// The start of a map: the Player is at the centre, and more objects follow.
#define ROOM "{'patches': [{'rect': [8, 8]}], 'objects': [" PLAYER

static inline AzVec2 place_of(const AzGame *game, int id)
{
    return az_xy(object_of(game, id)->pose.frame.p);
}

static inline double bearing_of(const AzGame *game, int id)
{
    AzVec3 v1 = object_of(game, id)->pose.frame.v1;
    return atan2(v1.y, v1.x) * 180 / AZ_PI;
}

static inline void walk(AzGame *game, double degrees, double distance)
{
    hold(game, az_bearing(degrees), (int)lround(60 * distance));
}

/// Heads for a point of a flat room, for as long as it would take to get there.
static inline void walk_to(AzGame *game, double x, double y)
{
    AzVec2 way = az_subtract2((AzVec2){x, y}, place_of(game, 0));
    int ticks = (int)ceil(60 * az_length2(way));
    if (ticks > 0) {
        hold(game, az_scale2(way, 60.0 / ticks), ticks);
    }
}

/// Presses "use", and waits for sockets to notice. Returns what the Player then holds.
static inline AzObjectId use(AzGame *game)
{
    press(game, AZ_PRESS_USE);
    press(game, 0);
    return object_of(game, 0)->load;
}
