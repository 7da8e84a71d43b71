#include "map/build/pillars.h"

#include "map/build/place.h"
#include "map/build/walls.h"
#include "map/generate.h"

#define OVERLAP_DEGREES 0.01

static double angle_round(const AzLoader *loader, AzPlace centre)
{
    if (centre.apex) {
        return centre.apex->apex_degrees;
    }
    AzCorner corner =
        az_corner(&loader->level->world, (AzSite){centre.pose.patch, centre.pose.frame.p}, NULL);
    return corner.closed ? corner.degrees : 360;
}

static void add_pillar(AzLoader *loader, const cJSON *source, AzPlace centre, double radius)
{
    AzStrides strides = {0};
    AzPen pen = {loader, source, centre, &strides};
    if (radius >= 0.01 && az_pen_ring(&pen, radius)) {
        az_lay_strides(
            loader, &strides,
            (AzWall){.blocks = AZ_BLOCKS_ALL,
                     .owner = AZ_NONE,
                     .pillar = {.radius = radius, .degrees = angle_round(loader, centre)},
                     .source = az_document_span(loader->document, source).start});
        loader->widest_pillar = az_max(loader->widest_pillar, radius);
    }
    AZ_RELEASE(strides);
}

static void add_cone_pillars(AzLoader *loader, const AzSpaceDraft *space)
{
    const AzWorld *world = &loader->level->world;
    const AzFloor *floor = &world->patches.items[space->first_patch].floor;
    if (space->corners_may_be_cones && floor->high.x - floor->low.x < 2 * space->pillar) {
        az_document_error(loader->document, space->source,
                          "this space is too small for pillars of %g; give it a smaller \"pillar\"",
                          space->pillar);
        return;
    }
    if (space->apex_degrees > 0 && space->apex_degrees != 360) {
        add_pillar(loader, space->source,
                   (AzPlace){az_pose_make(space->first_patch, AZ_FRAME_ORIGIN), space},
                   space->pillar);
    }
    for (int i = 0; i < space->patch_count && space->corners_may_be_cones; i++) {
        const AzPatchDraft *patch = &loader->patches.items[space->first_patch + i];
        AZ_EACH (const AzVec3, point, patch->corners) {
            AzCorner corner = az_corner(world, (AzSite){space->first_patch + i, *point}, NULL);
            // A wedge that was let in has its apex as a corner; the floor round it has not.
            bool let_in = i > 0 && point->x == 0 && point->y == 0;
            if (az_corner_is_cone(corner) && (corner.first || let_in)) {
                AzPose pose = az_pose_make(space->first_patch + i, az_frame_at(patch->k, *point));
                add_pillar(loader, space->source, (AzPlace){.pose = pose}, space->pillar);
            }
        }
    }
}

static void read_pillars(AzLoader *loader, const AzSpaceDraft *space)
{
    for (const cJSON *item = az_read_items(loader->document, space->pillars); item;
         item = item->next) {
        AzFields fields;
        if (!az_fields_open(&fields, loader->document, item, "a pillar")) {
            continue;
        }
        double radius = space->pillar > 0 ? space->pillar : AZ_DEFAULT_PILLAR;
        az_read_number(loader->document, az_field(&fields, "radius"), 0.01, AZ_MAX_RADIUS, &radius);
        AzPlace centre;
        if (az_read_place(loader, az_field(&fields, "at"), (AzHome){item, space->first_patch},
                          &centre) &&
            loader->has_world) {
            az_note_anchor(loader, item, "at", centre.pose);
            add_pillar(loader, item, centre, radius);
        }
        az_fields_close(&fields);
    }
}

// The doorways nearest to a place are those of its own tile.
static void shut_doorway(AzLoader *loader, const AzSpaceDraft *space, const AzPose *pose)
{
    AzPatchDraft *patch = &loader->patches.items[pose->patch];
    const AzSegment *nearest = NULL;
    double least = AZ_FAR;
    AZ_EACH (const AzLinkDraft, link, patch->links) {
        double distance = az_distance(patch->k, link->segment.frame.p, pose->frame.p);
        nearest = distance < least ? &link->segment : nearest;
        least = az_min(least, distance);
    }
    if (nearest) {
        double half = az_min(space->doorways / 2, nearest->half);
        AzSegment gap = az_segment_make(patch->k, az_segment_frame_at(patch->k, nearest, half).p,
                                        az_segment_frame_at(patch->k, nearest, -half).p);
        AZ_PUSH(patch->walls, (AzWall){gap, AZ_BLOCKS_ALL, .owner = AZ_NONE});
        loader->has_new_walls = true;
    }
}

// The part of a pillar that is in a written patch. It needs no ring that closes, so it suits the
// corners of lenses and of shunts.
static void add_corner_pillar(AzLoader *loader, int index, int corner)
{
    AzPatchDraft *patch = &loader->patches.items[index];
    const AzVec3 *corners = patch->corners.items;
    int count = patch->corners.count;
    int onward = patch->clockwise ? count - 1 : 1;
    AzFrame frame = az_frame_at(patch->k, corners[corner]);
    AzVec2 from = az_frame_offset_to(patch->k, frame, corners[(corner + onward) % count]);
    AzVec2 to = az_frame_offset_to(patch->k, frame, corners[(corner + count - onward) % count]);
    if (2 * patch->pillar > az_length2(from)) {
        az_document_error(
            loader->document, patch->source,
            "an edge of this patch is too short for pillars of %g; give it a smaller \"pillar\"",
            patch->pillar);
        patch->pillar = 0;
        return;
    }
    double degrees = fmod(atan2(az_cross2(from, to), az_dot2(from, to)) * 180 / AZ_PI + 360, 360);
    int chords =
        (int)az_min(ceil(degrees * AZ_PI / 180 / az_chord_angle(patch->k, patch->pillar)), 64);
    AzPlace centre = {.pose = az_pose_make(index, frame)};
    AzWall wall = {.blocks = AZ_BLOCKS_ALL,
                   .owner = AZ_NONE,
                   .pillar = {frame.p, patch->pillar, angle_round(loader, centre)}};
    AzVec2 spoke = az_scale2(az_unit2(from), patch->pillar);
    for (int i = 0; i < chords && degrees > 1 && az_spend(loader, patch->source, 1); i++) {
        // The ends run a little past the edges, so that no light gets by.
        double start = degrees * i / chords - (i == 0 ? OVERLAP_DEGREES : 0);
        double end = degrees * (i + 1) / chords + (i + 1 == chords ? OVERLAP_DEGREES : 0);
        wall.segment = az_segment_make(
            patch->k, az_frame_move(patch->k, frame, az_rotate2(spoke, az_bearing(end))).p,
            az_frame_move(patch->k, frame, az_rotate2(spoke, az_bearing(start))).p);
        AZ_PUSH(patch->walls, wall);
    }
    loader->widest_pillar = az_max(loader->widest_pillar, patch->pillar);
    loader->has_new_walls = true;
}

void az_furnish(AzLoader *loader)
{
    for (int i = 0; i < loader->patches.count && loader->has_world; i++) {
        const AzPatchDraft *patch = &loader->patches.items[i];
        for (int corner = 0; corner < patch->corners.count && patch->pillar > 0; corner++) {
            add_corner_pillar(loader, i, corner);
        }
    }
    AZ_EACH (const AzSpaceDraft, space, loader->spaces) {
        if (loader->has_world) {
            add_cone_pillars(loader, space);
        }
        read_pillars(loader, space);
        for (const cJSON *item = az_read_items(loader->document, space->shut); item;
             item = item->next) {
            AzPlace place;
            if (az_read_place(loader, item, (AzHome){item, space->first_patch}, &place) &&
                loader->has_world) {
                shut_doorway(loader, space, &place.pose);
            }
        }
    }
}
