// The Portals script lets its object shoot a pair of portals onto stone walls. Each shot moves the
// older of the two.
#include "objects/registry.h"
#include "objects/types/cord.h"
#include "world/shunt.h"

/// Each wall is kept as one more than its face, so that zero means none.
enum {
    WIDTH,
    WALLS,
    ALONGS = WALLS + 2,
    NEXT = ALONGS + 2,
    FACING_X,
    FACING_Y
};

#define RANGE 30
#define HALF_THICKNESS 0.06

/// A portal keeps this far from a wall's ends, and from the other portal.
#define MARGIN 0.01

static AzPortal portal_of(const double *memory, int which)
{
    return (AzPortal){(int)memory[WALLS + which] - 1, memory[ALONGS + which], memory[WIDTH]};
}

// Plain stone, and not a door or a link that is unsewn.
static bool is_bare(const AzFace *wall)
{
    return wall->link == AZ_NONE && !wall->fronts_link && wall->owner == AZ_NONE &&
           wall->blocks == AZ_BLOCKS_ALL;
}

// Where a shot would put the next portal; on no wall if there is no room. Shots go through glass,
// and through links other than the portals themselves.
static AzPortal aim_at(const AzWorld *world, AzPose pose, const double *memory, AzVec2 direction,
                       AzTrail *trail)
{
    AzPortal none = {.wall = AZ_NONE};
    trail->count = 0;
    AzWalk walk = az_walk(
        world, &pose,
        (AzWalkDesc){direction, RANGE, AZ_BLOCKS_SIGHT, .trail = trail, .most_crossings = 1000});
    AZ_EACH (const AzTrack, track, *trail) {
        if (track->crossed >= az_world_spare_face(world, track->patch, 0)) {
            trail->count = (int)(track - trail->items) + 1;
            return none;
        }
    }
    const AzFace *wall =
        walk.stopped && pose.beside != AZ_NONE ? &world->faces.items[pose.beside] : NULL;
    double room = wall ? wall->segment.half - memory[WIDTH] / 2 - MARGIN : -1;
    if (!wall || room < 0 || !is_bare(wall)) {
        return none;
    }
    double along =
        az_segment_along(world->patches.items[pose.patch].k, &wall->segment, pose.frame.p);
    AzPortal portal = {pose.beside, az_clamp(along, -room, room), memory[WIDTH]};
    AzPortal other = portal_of(memory, 1 - (int)memory[NEXT]);
    return other.wall == portal.wall && fabs(other.along - portal.along) < portal.width + MARGIN
               ? none
               : portal;
}

static bool is_in_use(AzStage *stage, const AzPortal pair[2])
{
    const AzWorld *world = &stage->level->world;
    for (int i = 0; i < 2 && pair[0].wall != AZ_NONE && pair[1].wall != AZ_NONE; i++) {
        int face = az_world_spare_face(world, world->faces.items[pair[i].wall].patch, i);
        if (az_stage_is_across(stage, &world->faces.items[face]) || az_cords_cross(stage, face)) {
            return true;
        }
    }
    return false;
}

static AzVec2 facing(const double *memory)
{
    return az_unit2((AzVec2){memory[FACING_X], memory[FACING_Y]});
}

static void update(AzActor actor)
{
    AzStage *stage = actor.stage;
    double *memory = actor.memory;
    AzInput input = stage->input;
    if (az_length2(input.move) > 0.5) {
        memory[FACING_X] = input.move.x;
        memory[FACING_Y] = input.move.y;
    }
    if (!(input.press & AZ_PRESS_FIRE)) {
        return;
    }
    AzVec2 direction = az_length2(input.aim) > 0 ? az_unit2(input.aim) : facing(memory);
    AzPortal placed =
        aim_at(&stage->level->world, actor.self->pose, memory, direction, &stage->trail);
    const AzPortal old[] = {portal_of(memory, 0), portal_of(memory, 1)};
    if (placed.wall == AZ_NONE || is_in_use(stage, old)) {
        return;
    }
    int which = (int)memory[NEXT];
    memory[WALLS + which] = placed.wall + 1;
    memory[ALONGS + which] = placed.along;
    memory[NEXT] = 1 - which;
    az_world_move_portals(&stage->level->world, old,
                          (AzPortal[]){portal_of(memory, 0), portal_of(memory, 1)});
    az_stage_note_layout(stage);
}

static void restore(AzActor actor)
{
    az_world_move_portals(&actor.stage->level->world, NULL,
                          (AzPortal[]){portal_of(actor.memory, 0), portal_of(actor.memory, 1)});
}

static void draw_portal(const AzWorld *world, AzPortal portal, AzNib nib, AzGui *gui)
{
    if (portal.wall != AZ_NONE) {
        // Clear of the wall, which would hide half of it.
        AzSegment segment = az_portal_segment(world, portal);
        int patch = world->faces.items[portal.wall].patch;
        double k = world->patches.items[patch].k;
        AzFrame middle = az_frame_advance(k, segment.frame, -HALF_THICKNESS);
        AZ_PUSH(gui->lines,
                (AzLine){patch, az_frame_move(k, middle, (AzVec2){0, segment.half}).p,
                         az_frame_move(k, middle, (AzVec2){0, -segment.half}).p, nib, 0});
    }
}

static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    const AzWorld *world = &stage->level->world;
    const AzColor colors[] = {az_tag_color(0), AZ_VIOLET};
    for (int i = 0; i < 2; i++) {
        draw_portal(world, portal_of(memory, i),
                    (AzNib){HALF_THICKNESS, colors[i], i == 0 ? AZ_LINE_EDGED : AZ_LINE_BEAM}, gui);
    }
    AzColor next = colors[(int)memory[NEXT]];
    AzVec2 direction = az_length2(gui->aim) > 0 ? az_unit2(gui->aim) : facing(memory);
    AzPortal aimed = aim_at(world, self->pose, memory, direction, &gui->trail);
    draw_portal(world, aimed, (AzNib){HALF_THICKNESS, next, AZ_LINE_DOTTED}, gui);
    az_gui_trail(
        gui, &gui->trail,
        (AzNib){0.01, az_color_faded(next, aimed.wall != AZ_NONE ? 0.7 : 0.25), AZ_LINE_DASHED}, 0);
    gui->can_fire = true;
}

const AzScript az_portals_script = {
    .name = "Portals",
    .params = {{"portalWidth", WIDTH, AZ_PARAM_NUMBER, 0.9, 0.1, 10}},
    .update = update,
    .restore = restore,
    .gui = draw,
};
