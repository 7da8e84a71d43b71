#include "map/build/pillars.h"

#include "map/build/chords.h"
#include "map/build/walls.h"

#define OVERLAP_DEGREES 0.01
#define MOST_CORNER_CHORDS 64

static double angle_round(const AzDraft *draft, AzPlace centre)
{
    if (centre.apex) {
        return centre.apex->apex_degrees;
    }
    AzCorner corner =
        az_corner(draft->world, (AzSite){centre.pose.patch, centre.pose.frame.p}, NULL);
    return corner.closed ? corner.degrees : 360;
}

void az_build_pillar(AzDraft *draft, const cJSON *source, AzPlace centre, double radius)
{
    AzMoves moves = {0};
    AzTurtle turtle = {.draft = draft, .source = source, .at = centre, .moves = &moves};
    if (radius >= AZ_SMALLEST_RING && az_turtle_ring(&turtle, radius)) {
        az_build_walls(draft, &moves,
                       (AzWall){.blocks = AZ_BLOCKS_ALL,
                                .owner = AZ_NONE,
                                .pillar = {.radius = radius, .degrees = angle_round(draft, centre)},
                                .source = az_document_span(draft->document, source).start});
        draft->widest_pillar = az_max(draft->widest_pillar, radius);
    }
    AZ_RELEASE(moves);
}

void az_build_cone_pillars(AzDraft *draft, const AzSpaceDraft *space)
{
    const AzWorld *world = draft->world;
    const AzFloor *floor = &az_world_patch(world, space->first_patch)->floor;
    if (space->corners_may_be_cones && floor->high.x - floor->low.x < 2 * space->keys.pillar) {
        az_document_error(draft->document, space->source,
                          "this space is too small for pillars of %g; give it a smaller \"pillar\"",
                          space->keys.pillar);
        return;
    }
    if (space->apex_degrees > 0 && space->apex_degrees != 360) {
        az_build_pillar(draft, space->source,
                        (AzPlace){az_pose_make(space->first_patch, AZ_FRAME_ORIGIN), space},
                        space->keys.pillar);
    }
    for (int i = 0; i < space->patch_count && space->corners_may_be_cones; i++) {
        const AzPatchDraft *patch = &draft->patches.items[space->first_patch + i];
        AZ_EACH (const AzVec3, point, patch->corners) {
            AzCorner corner = az_corner(world, (AzSite){space->first_patch + i, *point}, NULL);
            // A wedge that was let in has its apex as a corner; the floor round it has not.
            bool let_in = i > 0 && point->x == 0 && point->y == 0;
            if (az_corner_is_cone(corner) && (corner.first || let_in)) {
                AzPose pose = az_pose_make(space->first_patch + i, az_frame_at(patch->k, *point));
                az_build_pillar(draft, space->source, (AzPlace){.pose = pose}, space->keys.pillar);
            }
        }
    }
}

// The doorways nearest to a place are those of its own tile.
void az_shut_doorway(AzDraft *draft, const AzPose *pose, double width)
{
    const AzPatchDraft *patch = &draft->patches.items[pose->patch];
    const AzSegment *nearest = NULL;
    double least = AZ_FAR;
    AZ_EACH (const AzLinkDraft, link, patch->links) {
        double distance = az_distance(patch->k, link->segment.frame.p, pose->frame.p);
        if (distance < least) {
            nearest = &link->segment;
            least = distance;
        }
    }
    if (nearest) {
        double half = az_min(width / 2, nearest->half);
        AzSegment gap = az_segment_make(patch->k, az_segment_frame_at(patch->k, nearest, half).p,
                                        az_segment_frame_at(patch->k, nearest, -half).p);
        az_draft_add_wall(draft, pose->patch, az_stone_wall(gap));
    }
}

// The part of a pillar that is in a written patch. It needs no ring that closes, so it suits the
// corners of lenses and of shunts.
static void add_corner_pillar(AzDraft *draft, AzPatchId index, int corner)
{
    AzPatchDraft *patch = &draft->patches.items[index];
    const AzVec3 *corners = patch->corners.items;
    int count = patch->corners.count;
    int onward = patch->clockwise ? count - 1 : 1;
    AzFrame frame = az_frame_at(patch->k, corners[corner]);
    AzVec2 from = az_frame_offset_to(patch->k, frame, corners[(corner + onward) % count]);
    AzVec2 to = az_frame_offset_to(patch->k, frame, corners[(corner + count - onward) % count]);
    if (2 * patch->pillar > az_length2(from)) {
        az_document_error(
            draft->document, patch->source,
            "an edge of this patch is too short for pillars of %g; give it a smaller \"pillar\"",
            patch->pillar);
        patch->pillar = 0;
        return;
    }
    double degrees = fmod(atan2(az_cross2(from, to), az_dot2(from, to)) * 180 / AZ_PI + 360, 360);
    int chords = (int)az_min(ceil(degrees * AZ_PI / 180 / az_chord_angle(patch->k, patch->pillar)),
                             MOST_CORNER_CHORDS);
    AzPlace centre = {.pose = az_pose_make(index, frame)};
    AzWall wall = {.blocks = AZ_BLOCKS_ALL,
                   .owner = AZ_NONE,
                   .pillar = {frame.p, patch->pillar, angle_round(draft, centre)}};
    AzVec2 spoke = az_scale2(az_unit2(from), patch->pillar);
    for (int i = 0; i < chords && degrees > 1 && az_spend_work(draft, patch->source, 1); i++) {
        // The ends run a little past the edges, so that no light gets by.
        double start = degrees * i / chords - (i == 0 ? OVERLAP_DEGREES : 0);
        double end = degrees * (i + 1) / chords + (i + 1 == chords ? OVERLAP_DEGREES : 0);
        wall.segment = az_segment_make(
            patch->k, az_frame_move(patch->k, frame, az_rotate2(spoke, az_bearing(end))).p,
            az_frame_move(patch->k, frame, az_rotate2(spoke, az_bearing(start))).p);
        az_draft_add_wall(draft, index, wall);
    }
    draft->widest_pillar = az_max(draft->widest_pillar, patch->pillar);
}

void az_build_corner_pillars(AzDraft *draft)
{
    for (AzPatchId i = 0; i < draft->patches.count; i++) {
        const AzPatchDraft *patch = &draft->patches.items[i];
        for (int corner = 0; corner < patch->corners.count && patch->pillar > 0; corner++) {
            add_corner_pillar(draft, i, corner);
        }
    }
}
