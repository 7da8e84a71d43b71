#include "objects/types/cord_look.h"

#include "objects/motion.h"
#include "objects/parts.h"
#include "objects/types/cord.h"
#include "objects/types/key.h"

#define HALF_WIDTH 0.042

/// How far a spool turns while it pays out its whole cord.
#define REEL_DEGREES 3600

void az_cord_draw(const AzStage *stage, AzObjectId key, AzGui *gui)
{
    AzCord cord = az_cord_of(stage, key);
    if (cord.count == 0) {
        return;
    }
    const AzObject *object = az_stage_object(stage, key);
    AzColor color = az_tag_color(az_key(object)->tag);
    az_gui_part(gui, AZ_PART_REEL,
                (AzDot){.pose = az_pose_turned(cord.items[AZ_SPOOL].pose,
                                               REEL_DEGREES * az_cord_left(stage, key)),
                        .radius = 0.17,
                        .color = color,
                        .under = true});
    AZ_EACH (const AzKnot, knot, cord) {
        az_gui_walk(gui, &stage->level->world, knot->pose, knot->leg, 0,
                    (AzNib){HALF_WIDTH, color, AZ_LINE_ROPE});
    }
    if (object->grip.carrier != AZ_NONE) {
        gui->gauge = az_max(az_cord_left(stage, key), 1e-3);
        az_gui_arc(gui, &stage->level->world,
                   az_pose_upright(&stage->level->world, az_gui_pose(gui, stage, object)),
                   1.15 * object->radius, (AzRange){90 - 360 * az_cord_left(stage, key), 90},
                   (AzNib){HALF_WIDTH / 2, color, AZ_LINE_SOLID});
    }
}
