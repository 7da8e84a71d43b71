#include "editor/picking.h"

#include "sight/locate.h"
#include "ui/labels.h"

/// A wall may be a thick ring, so it is picked from this far inside it, in the patch's units.
#define INTO_STONE 0.5

/// How far outside its pillar a cone is picked.
#define CONE_MARGIN 0.12

#define MOST_CROSSINGS 10000

/// Lengths that stand for "a little more than none", and that break a tie.
#define TINY 1e-9
#define TIE_BREAK 1e-6

/// Beyond this distance, in the patch's units, hyperbolic squeezing no longer widens a pick.
#define FARTHEST_SQUEEZE 5

AzCursor az_cursor_at(const AzWorld *world, const AzView *view, AzVec2 pointer, unsigned blocks)
{
    AzCursor cursor = {
        .offset = az_view_offset(view, pointer), .pose = *view->eye, .pixel = az_view_pixel(view)};
    double length = az_length2(cursor.offset);
    cursor.in_disc = length <= view->radius;
    AzWalk walk = az_walk(world, &cursor.pose,
                          (AzWalkDesc){.direction = az_unit2(cursor.offset),
                                       .length = az_min(length, view->radius),
                                       .blocks = blocks,
                                       .most_crossings = MOST_CROSSINGS});
    cursor.beyond = walk.stopped ? az_max(length - walk.length, 0) / cursor.pixel + TINY : 0;
    return cursor;
}

bool az_cursor_is_on_floor(const AzCursor *cursor)
{
    return cursor->in_disc && cursor->beyond < AZ_INTO_WALL_PIXELS;
}

// Of the discs that hold the place, the one whose centre is nearest.
static AzObjectId disc_at(const AzGame *game, const AzPresences *presences, const AzPose *pose)
{
    const AzWorld *world = &game->level->world;
    AzObjectId found = AZ_NONE;
    double least = AZ_FAR;
    for (const AzPresence *presence = az_presences_first(presences, pose->patch); presence;
         presence = az_presences_next(presences, presence)) {
        const AzObject *object = az_stage_object(&game->stage, presence->owner);
        double distance = az_distance(az_world_curvature(world, pose->patch),
                                      presence->sector.frame.p, pose->frame.p) /
                          presence->sector.size;
        double rank = distance + 0.1 * object->radius; // Of two in one place, the smaller wins.
        if (distance <= az_max(object->radius, object->look.side / 2) && rank < least &&
            az_sector_admits(&presence->sector, world, pose->frame.p, TIE_BREAK)) {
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
static AzObjectId tiny_image_at(const AzGame *game, const AzScene *scene, AzVec2 pointer)
{
    const AzPresences *presences = &scene->contents.objects;
    AzObjectId found = AZ_NONE;
    double least = AZ_NEAR_PIXELS;
    AZ_EACH (const AzPiece, piece, scene->sight.pieces) {
        for (const AzPresence *presence = az_presences_first(presences, piece->patch); presence;
             presence = az_presences_next(presences, presence)) {
            AzVec2 at;
            if (locate_disc(game, scene, piece, presence, &at)) {
                double distance = az_length2(az_subtract2(at, pointer));
                if (distance < least) {
                    found = presence->owner;
                    least = distance;
                }
            }
        }
    }
    return found;
}

static const AzFace *line_at(const AzWorld *world, const AzCursor *cursor)
{
    const AzPatch *patch = az_world_patch(world, cursor->pose.patch);
    const AzFace *found = NULL;
    double least = AZ_NEAR_PIXELS * cursor->pixel * cursor->pose.size;
    // Across the rays, hyperbolic distance squeezes more floor into each pixel.
    double reach = az_clamp(az_length2(cursor->offset) * cursor->pose.size, TINY, FARTHEST_SQUEEZE);
    double squeeze = patch->k < 0 ? az_trig(patch->k, reach).s / reach : 1;
    AZ_EACH_FACE (i, patch) {
        const AzFace *face = az_world_face(world, i);
        if (face->source == 0 ||
            (face->link != AZ_NONE && az_world_link(world, face->link)->quiet)) {
            continue;
        }
        AzVec3 nearest = az_segment_nearest(patch->k, &face->segment, cursor->pose.frame.p);
        AzVec2 way = az_rotate2(az_frame_offset_to(patch->k, cursor->pose.frame, nearest),
                                az_conjugate2(az_unit2(cursor->offset)));
        // A wall comes before a link that it lies on.
        double distance =
            az_length2((AzVec2){way.x, way.y / squeeze}) - (face->wall ? TIE_BREAK : 0);
        if (distance < least) {
            found = face;
            least = distance;
        }
    }
    return found;
}

// A link is picked on the side that the eye's ray goes in by, even with the pointer just past it.
static const AzFace *near_line_at(const AzWorld *world, const AzView *view, const AzCursor *cursor)
{
    AzVec2 back = az_scale2(az_unit2(cursor->offset), -AZ_NEAR_PIXELS * 0.9 * cursor->pixel);
    AzCursor before = az_cursor_at(world, view, az_view_point(view, az_add2(cursor->offset, back)),
                                   AZ_BLOCKS_SIGHT);
    AzTrail trail = {0};
    az_walk(world, &before.pose,
            (AzWalkDesc){.direction = az_unit2(cursor->offset),
                         .length = 2 * az_length2(back),
                         .trail = &trail});
    AzFaceId crossed = trail.count > 0 ? trail.items[0].crossed : AZ_NONE;
    AZ_RELEASE(trail);
    const AzFace *line = line_at(world, cursor);
    return line && line->link != AZ_NONE && crossed != AZ_NONE &&
                   !az_world_link(world, az_world_face(world, crossed)->link)->quiet
               ? az_world_face(world, crossed)
               : line;
}

double az_cone_reach(const AzDocument *document, AzItem cone)
{
    return az_number_of(az_item_owner(document, cone), "pillar", AZ_DEFAULT_PILLAR) + CONE_MARGIN;
}

// The cone whose point is near the pose, or else the map.
static AzItem cone_at(const AzDocument *document, const AzLevel *level, const AzPose *pose)
{
    AzItem floor = az_item_of_patch(level, pose->patch);
    AzItem cone = {AZ_ITEM_CONE, 0, floor.index};
    for (; floor.kind == AZ_ITEM_SPACE && az_item_value(document, cone); cone.index++) {
        AzPose apex = az_item_anchors(document, level, cone).items[0].pose;
        if (az_uncut_pose(level, apex).patch == az_uncut_pose(level, *pose).patch &&
            az_distance(0, apex.frame.p, pose->frame.p) < az_cone_reach(document, cone)) {
            return cone;
        }
    }
    return (AzItem){0};
}

// Of a wormhole's two holes it is the one on the eye's side, even with the pointer just past it.
static const AzHole *hole_at(const AzLevel *level, const AzCursor *cursor)
{
    double reach = AZ_NEAR_PIXELS * cursor->pixel;
    AzPose before = cursor->pose;
    if (cursor->beyond == 0 && az_length2(cursor->offset) > 0) {
        az_walk_by(&level->world, &before, az_scale2(az_unit2(cursor->offset), -reach), 0);
    }
    const AzHole *hole = az_hole_near(level, &before, 0);
    return hole ? hole : az_hole_near(level, &before, 2 * reach);
}

AzItem az_pick_face_or_floor(const AzDocument *document, const AzLevel *level,
                             const AzCursor *cursor, const AzFace *face)
{
    AzItem cone = cone_at(document, level, &cursor->pose);
    if (cone.kind == AZ_ITEM_CONE) {
        return cone;
    }
    AzItem line = face && face->source != 0 ? az_item_at(document, face->source) : (AzItem){0};
    const AzHole *hole = az_item_lies_on_floor(line) ? NULL : hole_at(level, cursor);
    if (hole) {
        return az_item_at(document, hole->source);
    }
    double depth = face && face->wall ? INTO_STONE : 0;
    if (face && face->pillar != AZ_NONE) {
        depth = az_max(depth, 2 * level->world.pillars.items[face->pillar].radius);
    }
    if (line.kind != AZ_ITEM_HOLE && !az_cursor_is_on_floor(cursor) &&
        cursor->beyond * cursor->pixel * cursor->pose.size > depth) {
        return (AzItem){0};
    }
    return line.kind != AZ_ITEM_MAP ? line : az_item_of_patch(level, cursor->pose.patch);
}

AzItem az_pick(const AzDocument *document, const AzGame *game, const AzScene *scene,
               const AzCursor *cursor)
{
    const AzWorld *world = &game->level->world;
    if (!cursor->in_disc) {
        return (AzItem){0};
    }
    AzObjectId id =
        cursor->beyond == 0 ? disc_at(game, &scene->contents.objects, &cursor->pose) : AZ_NONE;
    if (id == AZ_NONE) {
        id = tiny_image_at(game, scene, az_view_point(&scene->view, cursor->offset));
    }
    if (id != AZ_NONE && az_item_value(document, (AzItem){AZ_ITEM_OBJECT, id})) {
        return (AzItem){AZ_ITEM_OBJECT, id};
    }
    const AzFace *face = cursor->beyond > 0 && cursor->pose.beside != AZ_NONE
                             ? az_world_face(world, cursor->pose.beside)
                             : near_line_at(world, &scene->view, cursor);
    return az_pick_face_or_floor(document, game->level, cursor, face);
}

int az_count_listed_objects(const AzDocument *document)
{
    return cJSON_GetArraySize(az_item_list(document, (AzItem){AZ_ITEM_OBJECT}));
}

void az_pick_in_box(const AzDocument *document, const AzGame *game, const AzScene *scene,
                    AzRect box, AzItems *items)
{
    const AzLevel *level = game->level;
    const AzPresences *presences = &scene->contents.objects;
    int listed = az_count_listed_objects(document);
    AZ_EACH (const AzPiece, piece, scene->sight.pieces) {
        AzVec2 at;
        for (const AzPresence *presence = az_presences_first(presences, piece->patch); presence;
             presence = az_presences_next(presences, presence)) {
            if (presence->owner < listed && locate_disc(game, scene, piece, presence, &at) &&
                az_rect_contains(box, at)) {
                az_items_add_once(items, (AzItem){AZ_ITEM_OBJECT, presence->owner});
            }
        }
        // A wall's own ends may be hidden, so it counts if a piece ends on it.
        const AzFace *face =
            piece->exit != AZ_NONE ? az_world_face(&level->world, piece->exit) : NULL;
        double distance = (piece->exit_extent.low + piece->exit_extent.high) / 2;
        if (face && face->wall && distance < scene->view.radius &&
            az_rect_contains(box,
                             az_view_point(&scene->view, az_scale2(piece->fan.middle, distance)))) {
            AzItem item = az_item_at(document, face->source);
            if (az_item_lies_on_floor(item)) {
                az_items_add_once(items, item);
            }
        }
        AZ_EACH (const AzAnchor, anchor, level->anchors) {
            if (anchor->pose.patch == piece->patch &&
                az_scene_locate(scene, &level->world, piece, anchor->pose.frame.p, &at) &&
                az_rect_contains(box, at)) {
                az_items_add_once(items, az_item_at(document, anchor->source));
            }
        }
    }
}
