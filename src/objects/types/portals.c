// The Portals script lets its object shoot a pair of portals onto stone walls. Each shot moves the
// older of the two.
#include "objects/motion.h"
#include "objects/registry.h"
#include "objects/types/cord.h"
#include "world/relink.h"

#define RANGE 30
#define MOST_CROSSINGS 1000
#define HALF_THICKNESS 0.06

/// A portal keeps this far from a wall's ends, and from the other portal.
#define MARGIN 0.01

/// How far in front of its wall a portal lies: far above rounding error, and too narrow to see or
/// to get into.
#define GAP 5e-5

typedef struct Portal {
    AzFaceId wall; ///< AZ_NONE until it is shot.
    double along;  ///< To the left of the wall's middle.
} Portal;

typedef struct Portals {
    double width;
    Portal pair[2];
    int next;      ///< The one that the next shot moves.
    AzVec2 facing; ///< The way that it last walked.
} Portals;

static const Portal NO_PORTAL = {.wall = AZ_NONE};

static const AzSound FAILING = {{{.ratio = 1.06, .fade = 0.04, .level = 0.2},
                                 {.ratio = 0.75, .delay = 0.06, .fade = 0.07, .level = 0.2}}};

static AzSpareLink place_of(const AzWorld *world, Portal portal, double width)
{
    const AzFace *wall = az_world_face(world, portal.wall);
    double k = az_world_curvature(world, wall->patch);
    AzFrame middle =
        az_frame_advance(k, az_segment_frame_at(k, &wall->segment, portal.along), -GAP);
    return (AzSpareLink){wall->patch,
                         az_segment_make(k, az_frame_move(k, middle, (AzVec2){0, width / 2}).p,
                                         az_frame_move(k, middle, (AzVec2){0, -width / 2}).p)};
}

// Plain stone, and not a door or a link that is closed.
static bool is_bare(const AzFace *wall)
{
    return wall->link == AZ_NONE && !wall->fronts_link && wall->owner == AZ_NONE &&
           wall->blocks == AZ_BLOCKS_ALL;
}

// Where a shot would put the next portal; on no wall if there is no room. Shots go through glass,
// and through links other than the portals themselves. With no `aim` it goes the way of `facing`.
static Portal aim_at(const AzWorld *world, AzPose pose, const Portals *portals, AzVec2 aim,
                     AzTrail *trail)
{
    trail->count = 0;
    AzWalk walk =
        az_walk(world, &pose,
                (AzWalkDesc){.direction = az_unit2(az_length2(aim) > 0 ? aim : portals->facing),
                             .length = RANGE,
                             .blocks = AZ_BLOCKS_SIGHT,
                             .trail = trail,
                             .most_crossings = MOST_CROSSINGS});
    for (int i = 0; i < trail->count; i++) {
        if (az_world_is_spare(world, trail->items[i].crossed)) {
            trail->count = i + 1;
            return NO_PORTAL;
        }
    }
    if (!walk.stopped || pose.beside == AZ_NONE) {
        return NO_PORTAL;
    }
    const AzFace *wall = az_world_face(world, pose.beside);
    double room = wall->segment.half - portals->width / 2 - MARGIN;
    if (room < 0 || !is_bare(wall)) {
        return NO_PORTAL;
    }
    double along =
        az_segment_along(az_world_curvature(world, pose.patch), &wall->segment, pose.frame.p);
    Portal portal = {pose.beside, az_clamp(along, -room, room)};
    Portal other = portals->pair[1 - portals->next];
    bool overlaps =
        other.wall == portal.wall && fabs(other.along - portal.along) < portals->width + MARGIN;
    return overlaps ? NO_PORTAL : portal;
}

static bool is_in_use(AzStage *stage)
{
    const AzWorld *world = &stage->level->world;
    for (int i = 0; i < AZ_SPARE_LINKS; i++) {
        AzFaceId face = world->spare_faces[i];
        if (face != AZ_NONE && (az_stage_is_across(stage, az_world_face(world, face)) ||
                                az_cords_cross(stage, face))) {
            return true;
        }
    }
    return false;
}

// Portals lead somewhere only once there are two. Returns whether the world changed.
static bool lay_links(AzWorld *world, const Portals *portals)
{
    if (portals->pair[0].wall == AZ_NONE || portals->pair[1].wall == AZ_NONE) {
        return az_world_lay_spare_pair(world, NULL);
    }
    const AzSpareLink pair[] = {place_of(world, portals->pair[0], portals->width),
                                place_of(world, portals->pair[1], portals->width)};
    return az_world_lay_spare_pair(world, pair);
}

static void start(AzActor actor)
{
    Portals *portals = actor.data;
    portals->pair[0].wall = portals->pair[1].wall = AZ_NONE;
}

static void update(AzActor actor)
{
    Portals *portals = actor.data;
    AzStage *stage = actor.stage;
    AzWorld *world = &stage->level->world;
    if (az_length2(stage->input.move) > 0.5) {
        portals->facing = stage->input.move;
    }
    if (!(stage->input.press & AZ_PRESS_FIRE)) {
        return;
    }
    Portal shot = aim_at(world, actor.self->pose, portals, stage->input.aim, &stage->trail);
    if (shot.wall == AZ_NONE || is_in_use(stage)) {
        az_stage_show(stage, (AzEffect){.kind = AZ_EFFECT_REFUSED, .object = actor.id});
        az_stage_play(stage, &FAILING);
        return;
    }
    // Field by field, so that the struct's padding stays zero for the state's hash.
    portals->pair[portals->next].wall = shot.wall;
    portals->pair[portals->next].along = shot.along;
    portals->next = 1 - portals->next;
    lay_links(world, portals);
    az_stage_note_layout(stage);
}

static void restore(AzActor actor)
{
    if (lay_links(&actor.stage->level->world, actor.data)) {
        az_stage_note_layout(actor.stage);
    }
}

static void hash_roughly(AzHash *hash, const void *data, double grain)
{
    const Portals *portals = data;
    Portal older = portals->pair[portals->next];
    Portal newer = portals->pair[1 - portals->next];
    AZ_HASH(hash, older.wall, round(older.along / grain), newer.wall, round(newer.along / grain));
}

static void draw_portal(AzConstActor actor, Portal portal, AzNib nib, AzGui *gui)
{
    const Portals *portals = actor.data;
    if (portal.wall == AZ_NONE) {
        return;
    }
    // Clear of the wall, which would hide half of it.
    AzSpareLink place = place_of(actor.world, portal, portals->width);
    double k = az_world_curvature(actor.world, place.patch);
    AzFrame middle = az_frame_advance(k, place.segment.frame, -HALF_THICKNESS);
    AZ_PUSH(gui->lines,
            (AzLine){.patch = place.patch,
                     .from = az_frame_move(k, middle, (AzVec2){0, place.segment.half}).p,
                     .to = az_frame_move(k, middle, (AzVec2){0, -place.segment.half}).p,
                     .nib = nib});
}

static void draw(AzConstActor actor, AzGui *gui)
{
    const Portals *portals = actor.data;
    const AzColor colors[] = {az_tag_color(AZ_TAG_BLUE), AZ_VIOLET};
    draw_portal(actor, portals->pair[0], (AzNib){HALF_THICKNESS, colors[0], AZ_LINE_EDGED}, gui);
    draw_portal(actor, portals->pair[1], (AzNib){HALF_THICKNESS, colors[1], AZ_LINE_BEAM}, gui);

    az_gui_answer_refusal(gui, actor);

    AzColor next = colors[portals->next];
    Portal aimed = aim_at(actor.world, actor.self->pose, portals, gui->aim, &gui->trail);
    draw_portal(actor, aimed, (AzNib){HALF_THICKNESS, next, AZ_LINE_DOTTED}, gui);
    az_gui_trail(
        gui, &gui->trail,
        (AzNib){0.01, az_color_faded(next, aimed.wall != AZ_NONE ? 0.7 : 0.25), AZ_LINE_DASHED}, 0);
}

const AzScript az_portals_script = {
    .name = "Portals",
    .about = "Shoots a pair of portals onto stone.",
    AZ_DATA(Portals),
    .params =
        {
            {"portalWidth", AZ_FIELD(NUMBER, Portals, width), .fallback = 0.9, .low = 0.1,
             .high = 10, .about = "How wide each portal is."},
        },
    .legend = "portals",
    .fires = true,
    .lays_spare_pair = true,
    .start = start,
    .update = update,
    .restore = restore,
    .draw = draw,
    .hash_roughly = hash_roughly,
};
