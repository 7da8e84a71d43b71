#include "map/wire_routes.h"

#include "objects/parts.h"
#include "objects/registry.h"
#include "objects/wiring.h"
#include "world/relink.h"
#include "world/route.h"

#define LONGEST_WIRE 8
#define NEAR_ENOUGH 0.2

/// In sectors, for all the wires together. Any that are left over are not drawn.
#define WIRE_BUDGET 200000

/// From a link to the middle of its terminal.
#define TERMINAL_INSET 0.2

/// A seam that is made of short links has a terminal once in this length.
#define TERMINAL_PITCH 2.5
#define SHORT_LINK 0.6

enum {
    MOST_WIRES_TO_LINKS = 6 ///< From one object.
};

typedef struct Router {
    AzLevel *level;
    int budget;
    AzTrail trail; ///< Scratch.
} Router;

static bool is_fixed(const AzObject *object)
{
    return object->material.mass == 0 && !az_type(object->type)->portable;
}

static AzSlice route_wire(Router *router, const AzObject *from, const AzPose *to)
{
    AzLevel *level = router->level;
    AzSlice wire = {.first = level->wire_tracks.count};
    if (router->budget <= 0 || !is_fixed(from)) {
        return wire;
    }
    AzSite site = {to->patch, to->frame.p};
    AzRoute route = az_route(&level->world, &from->pose, site, LONGEST_WIRE);
    router->budget -= route.effort;
    if (!route.found) {
        return wire;
    }
    AzPose end = from->pose;
    router->trail.count = 0;
    az_walk(&level->world, &end,
            (AzWalkDesc){.direction = az_unit2(route.offset),
                         .length = az_length2(route.offset),
                         .trail = &router->trail,
                         .most_crossings = 1000});
    // Through a lens a route may miss, and no wire is better than one that leads nowhere.
    if (az_route(&level->world, &end, site, NEAR_ENOUGH).found) {
        AZ_EACH (const AzTrack, track, router->trail) {
            AZ_PUSH(level->wire_tracks, *track);
        }
        wire.count = router->trail.count;
    }
    return wire;
}

// Routes a wire for each term that has none yet.
static void wire_condition(Router *router, const AzObject *object, const AzCondition *condition)
{
    AzLevel *level = router->level;
    AzPose end = object->pose;
    if (object->shape == AZ_SHAPE_SEGMENT) {
        const AzFace *face = az_world_face(&level->world, az_badge_face(&level->world, object));
        end = az_pose_make(face->patch, face->segment.frame);
    }
    for (int i = 0; i < condition->count && condition->wired; i++) {
        AzTerm *term = &level->terms.items[condition->first + i];
        if (term->wire.count == 0) {
            term->wire = route_wire(router, &level->objects.items[term->object], &end);
        }
    }
}

static void wire_object(Router *router, AzObjectId id, AzParamKind kind)
{
    AzLevel *level = router->level;
    const AzObject *object = &level->objects.items[id];
    for (int i = 0; i < object->script_count && is_fixed(object); i++) {
        const AzScript *script = az_script(object->scripts[i]);
        AZ_EACH_PARAM (param, script) {
            int index =
                param->kind == kind ? (int)az_param_get(script, param, object->data[i]) : AZ_NONE;
            if (index != AZ_NONE && kind == AZ_PARAM_CONDITION) {
                wire_condition(router, object, &level->conditions.items[index]);
            } else if (index != AZ_NONE && param->wired && index != id &&
                       is_fixed(&level->objects.items[index])) {
                AzSlice tracks = route_wire(router, object, &level->objects.items[index].pose);
                AZ_PUSH(level->wires, (AzWire){.from = id, .tracks = tracks});
            }
        }
    }
}

static void wire_objects(Router *router, AzParamKind kind)
{
    for (AzObjectId id = 0; id < router->level->objects.count && router->budget > 0; id++) {
        wire_object(router, id, kind);
    }
}

static const AzFace *face_of(const AzWorld *world, AzLinkId link)
{
    return az_world_face(world, az_world_link(world, link)->face);
}

// The object's terminal that a link shares, or NULL.
static AzTerminal *terminal_of(const AzLevel *level, AzObjectId object, AzLinkId link)
{
    const AzWorld *world = &level->world;
    const AzFace *face = face_of(world, link);
    AZ_EACH (AzTerminal, terminal, level->terminals) {
        const AzLinkControl *control = &level->link_controls.items[terminal->control];
        const AzFace *other = face_of(world, control->link);
        if (control->object == object && other->patch == face->patch &&
            az_dot(other->segment.normal, face->segment.normal) > 0 &&
            az_distance(az_world_curvature(world, face->patch), other->segment.frame.p,
                        face->segment.frame.p) < NEAR_ENOUGH) {
            return terminal;
        }
    }
    return NULL;
}

static void add_terminals(AzLevel *level)
{
    const AzWorld *world = &level->world;
    double since = 0;
    for (int i = 0; i < level->link_controls.count; i++) {
        const AzLinkControl *control = &level->link_controls.items[i];
        const AzFace *face = face_of(world, control->link);
        double length = 2 * face->segment.half;
        bool same_seam =
            i > 0 && control[-1].object == control->object && control[-1].state == control->state;
        since += length;
        AzTerminal *terminal = terminal_of(level, control->object, control->link);
        if (!terminal && (!same_seam || length > SHORT_LINK || since > TERMINAL_PITCH)) {
            terminal = AZ_APPEND(level->terminals);
            *terminal =
                (AzTerminal){.control = i,
                             .pose = az_pose_beside(world, az_pose_before_face(world, face, 0.5),
                                                    (AzVec2){-TERMINAL_INSET, 0})};
            since = 0;
        }
        if (terminal) {
            terminal->count++;
            terminal->states |= control->state < AZ_TERMINAL_STATES ? 1U << control->state : 0;
        }
    }
}

static double length_of(const AzLevel *level, AzSlice wire)
{
    return level->wire_tracks.items[wire.first + wire.count - 1].travelled;
}

// Of a seam's two sides, only the nearer keeps its wire.
static void wire_terminal(Router *router, AzTerminal *terminal)
{
    AzLevel *level = router->level;
    const AzLinkControl *control = &level->link_controls.items[terminal->control];
    terminal->wire = route_wire(router, &level->objects.items[control->object], &terminal->pose);
    AzTerminal *other =
        terminal_of(level, control->object, az_world_link(&level->world, control->link)->partner);
    if (other && other != terminal && other->wire.count > 0 && terminal->wire.count > 0) {
        bool nearer = length_of(level, terminal->wire) < length_of(level, other->wire);
        (nearer ? other : terminal)->wire.count = 0;
    }
}

static void wire_terminals(Router *router)
{
    AzLevel *level = router->level;
    AZ_EACH (const AzObjectId, id, level->link_controllers) {
        int laid = 0;
        AZ_EACH (AzTerminal, terminal, level->terminals) {
            if (level->link_controls.items[terminal->control].object == *id &&
                laid < MOST_WIRES_TO_LINKS) {
                wire_terminal(router, terminal);
                laid += terminal->wire.count > 0;
            }
        }
    }
}

// A wire that crossed a shunted link would come apart when that was unsewn.
static void wire_with_shunts_unsewn(Router *router)
{
    AzWorld *world = &router->level->world;
    AZ_ARRAY(AzFace) faces = {0};
    AZ_ASSIGN(faces, world->faces);
    AZ_EACH (const AzLinkControl, control, router->level->link_controls) {
        az_world_set_open(world, control->link, false);
    }
    AZ_EACH (const AzLinkControl, control, router->level->link_controls) {
        az_world_wall_up(world, control->link);
    }
    wire_terminals(router);
    wire_objects(router, AZ_PARAM_CONDITION);
    AZ_ASSIGN(world->faces, faces);
    AZ_RELEASE(faces);
}

static void give_letter(AzLevel *level, AzObjectId id)
{
    AZ_EACH (const AzObjectId, other, level->lettered) {
        if (*other == id) {
            return;
        }
    }
    if (level->lettered.count < AZ_PART_LETTERS) {
        AZ_PUSH(level->lettered, id);
    }
}

static void give_letters(AzLevel *level)
{
    AZ_EACH (const AzObjectId, id, level->link_controllers) {
        give_letter(level, *id);
    }
    AZ_EACH (const AzCondition, condition, level->conditions) {
        // Where a map's only condition asks for no wires, there is nothing to tell apart.
        bool needed = condition->wired || level->conditions.count > 1;
        for (int i = 0; i < condition->count && needed; i++) {
            const AzTerm *term = &level->terms.items[condition->first + i];
            if (term->wire.count == 0) {
                give_letter(level, term->object);
            }
        }
    }
}

void az_route_wires(AzLevel *level)
{
    Router router = {.level = level, .budget = WIRE_BUDGET};
    if (level->link_controls.count > 0) {
        add_terminals(level);
        wire_with_shunts_unsewn(&router);
    }
    wire_objects(&router, AZ_PARAM_CONDITION);
    wire_objects(&router, AZ_PARAM_OBJECT);
    give_letters(level);
    AZ_RELEASE(router.trail);
}
