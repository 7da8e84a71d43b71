#include "editor/pointer.h"

#include "sight/locate.h"
#include "ui/labels.h"

/// In pixels: how near the pointer must be to a line or a speck, and how far into a wall it may be.
#define NEAR 7
#define INTO_WALL 16

/// The same for a written wall, which may be a ring, in its patch's units.
#define INTO_STONE 0.5

AzAim az_aim(const AzWorld *world, const AzView *view, AzVec2 pointer, unsigned blocks)
{
    AzAim aim = {.offset = az_view_offset(view, pointer), *view->eye, .pixel = az_view_pixel(view)};
    double length = az_length2(aim.offset);
    aim.in_disc = length <= view->radius;
    AzWalk walk = az_walk(world, &aim.pose,
                          (AzWalkDesc){az_unit2(aim.offset), az_min(length, view->radius), blocks,
                                       .most_crossings = 10000});
    aim.beyond = walk.stopped ? az_max(length - walk.length, 0) / aim.pixel + 1e-9 : 0;
    return aim;
}

bool az_aim_is_good(const AzAim *aim)
{
    return aim->in_disc && aim->beyond < INTO_WALL;
}

// Of the discs that hold the place, the one whose centre is nearest.
static int disc_at(const AzGame *game, const AzScene *scene, const AzPose *pose)
{
    const AzWorld *world = &game->level->world;
    const AzPresences *presences = &scene->figures.objects;
    int found = AZ_NONE;
    double least = AZ_FAR;
    for (const AzPresence *presence = az_presences_first(presences, pose->patch); presence;
         presence = az_presences_next(presences, presence)) {
        const AzObject *object = az_stage_object(&game->stage, presence->owner);
        double distance = az_distance(world->patches.items[pose->patch].k, presence->sector.frame.p,
                                      pose->frame.p) /
                          presence->sector.size;
        double rank = distance + 0.1 * object->radius; // The smaller of two that lie together.
        if (distance <= az_max(object->radius, object->look.side / 2) && rank < least &&
            az_sector_admits(&presence->sector, world, pose->frame.p, 1e-6)) {
            found = presence->owner;
            least = rank;
        }
    }
    return found;
}

// A very thin piece is a single ray, which shows a disc without meeting its centre.
static bool locate_disc(const AzGame *game, const AzScene *scene, const AzPiece *piece,
                        const AzPresence *presence, AzVec2 *at)
{
    AzVec3 centre = presence->sector.frame.p;
    double radius = az_stage_object(&game->stage, presence->owner)->radius * presence->sector.size;
    if (az_scene_locate(scene, &game->level->world, piece, centre, at)) {
        return true;
    }
    if (fabs(az_fan_form(&piece->fan.line, centre).c0) > az_trig(piece->fan.k, radius).s) {
        return false;
    }
    double distance = az_piece_pass(piece, 0, centre).distance;
    *at = az_view_point(&scene->view, az_scale2(piece->fan.middle, distance));
    return distance >= piece->extent.low && distance <= piece->extent.high;
}

// A far image may be thinner than a pixel, so that no ray through one ever meets it.
static int speck_at(const AzGame *game, const AzScene *scene, AzVec2 pointer)
{
    const AzPresences *presences = &scene->figures.objects;
    int found = AZ_NONE;
    double least = NEAR;
    AZ_EACH (const AzPiece, piece, scene->sight.pieces) {
        for (const AzPresence *presence = az_presences_first(presences, piece->patch); presence;
             presence = az_presences_next(presences, presence)) {
            AzVec2 at;
            if (locate_disc(game, scene, piece, presence, &at)) {
                double distance = az_length2(az_add2(at, az_scale2(pointer, -1)));
                found = distance < least ? presence->owner : found;
                least = az_min(least, distance);
            }
        }
    }
    return found;
}

static const AzFace *line_at(const AzWorld *world, const AzAim *aim)
{
    const AzPatch *patch = &world->patches.items[aim->pose.patch];
    const AzFace *found = NULL;
    double least = NEAR * aim->pixel * aim->pose.size;
    // Across the rays, hyperbolic distance squeezes more floor into each pixel.
    double reach = az_max(az_length2(aim->offset) * aim->pose.size, 1e-9);
    double squeeze = patch->k < 0 ? az_trig(patch->k, az_min(reach, 5)).s / az_min(reach, 5) : 1;
    for (int i = patch->first_face; i < patch->first_face + patch->face_count; i++) {
        const AzFace *face = &world->faces.items[i];
        if (face->source == 0 || (face->link != AZ_NONE && world->links.items[face->link].quiet)) {
            continue;
        }
        AzVec3 nearest = az_segment_nearest(patch->k, &face->segment, aim->pose.frame.p);
        AzVec2 way = az_rotate2(az_frame_offset_to(patch->k, aim->pose.frame, nearest),
                                az_conjugate2(az_unit2(aim->offset)));
        // A wall comes before a link that it lies on.
        double distance = az_length2((AzVec2){way.x, way.y / squeeze}) - (face->wall ? 1e-6 : 0);
        found = distance < least ? face : found;
        least = az_min(least, distance);
    }
    return found;
}

// A link is picked on the side that the eye's ray goes in by, though the pointer be just past it.
static const AzFace *near_line_at(const AzWorld *world, const AzView *view, const AzAim *aim)
{
    AzVec2 back = az_scale2(az_unit2(aim->offset), -NEAR * 0.9 * aim->pixel);
    AzAim before =
        az_aim(world, view, az_view_point(view, az_add2(aim->offset, back)), AZ_BLOCKS_SIGHT);
    AzTrail trail = {0};
    az_walk(world, &before.pose,
            (AzWalkDesc){az_unit2(aim->offset), 2 * az_length2(back), .trail = &trail});
    int crossed = trail.count > 0 ? trail.items[0].crossed : AZ_NONE;
    AZ_RELEASE(trail);
    const AzFace *line = line_at(world, aim);
    return line && line->link != AZ_NONE && crossed != AZ_NONE &&
                   !world->links.items[world->faces.items[crossed].link].quiet
               ? &world->faces.items[crossed]
               : line;
}

AzItem az_pick(const AzDocument *document, const AzGame *game, const AzScene *scene,
               const AzAim *aim)
{
    const AzWorld *world = &game->level->world;
    if (!aim->in_disc) {
        return (AzItem){0};
    }
    int id = aim->beyond == 0 ? disc_at(game, scene, &aim->pose) : AZ_NONE;
    id = id != AZ_NONE ? id : speck_at(game, scene, az_view_point(&scene->view, aim->offset));
    if (id != AZ_NONE && az_item_value(document, (AzItem){AZ_ITEM_OBJECT, id})) {
        return (AzItem){AZ_ITEM_OBJECT, id};
    }
    const AzFace *face = aim->beyond > 0 && aim->pose.beside != AZ_NONE
                             ? &world->faces.items[aim->pose.beside]
                             : near_line_at(world, &scene->view, aim);
    double depth = face && face->wall ? INTO_STONE : 0;
    depth = face && face->pillar != AZ_NONE
                ? az_max(depth, 2 * world->pillars.items[face->pillar].radius)
                : depth;
    if (!az_aim_is_good(aim) && aim->beyond * aim->pixel * aim->pose.size > depth) {
        return (AzItem){0};
    }
    return face && face->source != 0 ? az_item_at(document, face->source)
                                     : az_item_of_patch(game->level, aim->pose.patch);
}
