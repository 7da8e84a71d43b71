#include "render/footprints.h"

#define LIFETIME_TICKS (6 * AZ_TICKS_PER_SECOND)
#define PACE_TICKS (LIFETIME_TICKS / AZ_MOST_FOOTPRINTS)
#define LENGTH 0.09

static void add_footprint(AzFootprints *footprints, const AzObject *player, int tick)
{
    if (footprints->count == AZ_MOST_FOOTPRINTS) {
        memmove(footprints->items, footprints->items + 1,
                (size_t)--footprints->count * sizeof(AzFootprint));
    }
    AzPose pose = player->pose;
    pose.frame = az_frame_turn(pose.frame, az_unit2(player->moved));
    footprints->items[footprints->count++] = (AzFootprint){pose, tick};
}

void az_footprints_draw(AzFootprints *footprints, const AzGame *game, AzGui *gui)
{
    int now = game->stage.state.tick;
    while (footprints->count > 0 && footprints->items[footprints->count - 1].tick > now) {
        footprints->count--; // Rewound.
    }
    const AzObject *player =
        game->level->player != AZ_NONE ? az_stage_object(&game->stage, game->level->player) : NULL;
    if (player && gui->leaves_footprints && az_length2(player->moved) > 0 &&
        (footprints->count == 0 ||
         now - footprints->items[footprints->count - 1].tick >= PACE_TICKS)) {
        add_footprint(footprints, player, now);
    }
    for (int i = 0; i < footprints->count; i++) {
        double left = 1 - (double)(now - footprints->items[i].tick) / LIFETIME_TICKS;
        if (left > 0) {
            az_gui_walk(gui, &game->level->world, footprints->items[i].pose, (AzVec2){-LENGTH, 0},
                        AZ_BLOCKS_SIGHT,
                        (AzNib){0.022, az_color_faded(az_tag_color(AZ_TAG_BLUE), 0.8 * left),
                                AZ_LINE_SOLID});
        }
    }
}
