#include "objects/types/shunt.h"

#include "objects/optics.h"
#include "objects/registry.h"
#include "objects/types/cord.h"
#include "objects/types/link_tags.h"
#include "objects/types/shunt_look.h"
#include "world/relink.h"

static void hash_state(AzHash *hash, const void *item)
{
    AZ_HASH(hash, *(const int *)item);
}

/// The state of each of the level's link controllers. It is the level's own list, since a shunt
/// outlasts an object that is removed.
static const AzListKind SEWN = {"sewn", sizeof(int), hash_state};

static const AzSound SEWING = {{{.ratio = 5, .delay = 0.08, .fade = 0.025, .level = 0.07},
                                {.ratio = 6, .delay = 0.18, .fade = 0.025, .level = 0.07},
                                {.ratio = 7.5, .delay = 0.28, .fade = 0.025, .level = 0.07},
                                {.ratio = 9, .delay = 0.38, .fade = 0.09, .level = 0.07}}};

int az_shunt_state(const AzStage *stage, AzObjectId id)
{
    const int *sewn = az_state_list(&stage->state, &SEWN, AZ_NONE, NULL);
    int index = az_ints_find(&stage->level->link_controllers, id);
    return sewn && index != AZ_NONE ? sewn[index] : 0;
}

void az_shunt_sew(AzLevel *level, AzObjectId id, int state)
{
    AZ_EACH (const AzLinkControl, control, level->link_controls) {
        if (control->object == id) {
            az_world_set_open(&level->world, control->link, control->state == state);
        }
    }
    AZ_EACH (const AzLinkControl, control, level->link_controls) {
        if (control->object == id) {
            az_world_wall_up(&level->world, control->link);
        }
    }
}

// Whether the patch would have no open link left.
static bool is_cut_off(const AzLevel *level, AzPatchId patch, AzObjectId id, int state)
{
    const AzWorld *world = &level->world;
    int open = 0;
    AZ_EACH_FACE (face, az_world_patch(world, patch)) {
        if (az_world_face(world, face)->link != AZ_NONE) {
            open++;
        }
    }
    AZ_EACH (const AzLinkControl, control, level->link_controls) {
        if (control->object != id || az_world_link(world, control->link)->patch != patch) {
            continue;
        }
        if (control->state == state) {
            return false;
        }
        if (az_world_is_open(world, control->link)) {
            open--;
        }
    }
    return open == 0;
}

static bool holds_any(const AzStage *stage, const AzObjectSet *set, AzPatchId patch)
{
    AZ_EACH (const AzObjectId, id, *set) {
        if (az_stage_object(stage, *id)->pose.patch == patch) {
            return true;
        }
    }
    return false;
}

// The patch that the shunt's own object is in is never the one that is taken away.
static bool would_strand(const AzStage *stage, AzPatchId patch, AzObjectId id, int state)
{
    return patch != az_stage_object(stage, id)->pose.patch &&
           (holds_any(stage, &stage->movers, patch) ||
            holds_any(stage, az_stage_objects_of(stage, &az_key_type), patch)) &&
           is_cut_off(stage->level, patch, id, state);
}

// The player's line of sight to any link of the shunt that must be unseen, or NULL.
static const AzPiece *view_of(const AzStage *stage, AzObjectId id)
{
    const AzLevel *level = stage->level;
    if (level->player == AZ_NONE) {
        return NULL;
    }
    const AzSight *sight = az_optics_view(stage, level->player, level->view_radius);
    AZ_EACH (const AzLinkControl, control, level->link_controls) {
        const AzLink *link = az_world_link(&level->world, control->link);
        if (control->object != id || !(link->tags & AZ_LINK_UNSEEN)) {
            continue;
        }
        AZ_EACH (const AzPiece, piece, sight->pieces) {
            if (piece->exit == link->face && piece->exit_extent.low < level->view_radius) {
                return piece;
            }
        }
    }
    return NULL;
}

static bool can_change(AzStage *stage, AzObjectId id, int from, int to)
{
    const AzWorld *world = &stage->level->world;
    unsigned tags = 0;
    AZ_EACH (const AzLinkControl, control, stage->level->link_controls) {
        if (control->object != id || (control->state != from && control->state != to)) {
            continue;
        }
        const AzLink *link = az_world_link(world, control->link);
        tags |= link->tags;
        if (az_stage_is_across(stage, az_world_face(world, link->face)) ||
            az_cords_cross(stage, link->face) ||
            (control->state == from && would_strand(stage, link->patch, id, to))) {
            return false;
        }
    }
    return !(tags & AZ_LINK_UNSEEN) || !view_of(stage, id);
}

// While scripts start, the world is as the map lays it out: in state 0.
static void reset(AzStage *stage)
{
    az_state_resize_list(&stage->state, &SEWN, AZ_NONE, 0);
}

static void start(AzStage *stage)
{
    const AzObjectSet *controllers = &stage->level->link_controllers;
    int *sewn = az_state_resize_list(&stage->state, &SEWN, AZ_NONE, controllers->count);
    for (int i = 0; i < controllers->count; i++) {
        sewn[i] = az_object_state(az_stage_object(stage, controllers->items[i]));
    }
}

static void update(AzStage *stage)
{
    const AzObjectSet *controllers = &stage->level->link_controllers;
    int *sewn = az_state_list(&stage->state, &SEWN, AZ_NONE, NULL);
    for (int i = 0; i < controllers->count; i++) {
        AzObjectId id = controllers->items[i];
        int wanted = az_object_state(az_stage_object(stage, id));
        if (wanted != sewn[i] && can_change(stage, id, sewn[i], wanted)) {
            az_stage_show(stage,
                          (AzEffect){.kind = AZ_EFFECT_SEWED, .object = id, .previous = sewn[i]});
            az_stage_play(stage, &SEWING);
            sewn[i] = wanted;
            az_shunt_sew(stage->level, id, wanted);
            az_stage_note_layout(stage);
        }
    }
}

static void restore(AzStage *stage)
{
    AzObjectId id = AZ_NONE;
    int state = 0;
    AZ_EACH (const AzLinkControl, control, stage->level->link_controls) {
        if (control->object != id) {
            id = control->object;
            state = az_shunt_state(stage, id);
        }
        if (az_world_is_open(&stage->level->world, control->link) != (control->state == state)) {
            az_shunt_sew(stage->level, id, state);
            az_stage_note_layout(stage);
        }
    }
}

static void draw(const AzStage *stage, AzGui *gui)
{
    AZ_EACH (const AzObjectId, id, stage->level->link_controllers) {
        AzShuntStatus status = {.object = *id, .state = az_shunt_state(stage, *id)};
        status.waiting = status.state != az_object_state(az_stage_object(stage, *id));
        status.view = status.waiting ? view_of(stage, *id) : NULL;
        az_shunt_draw(stage, &status, gui);
    }
}

static void add_legend(AzLegend *legend, const AzLevel *level)
{
    AZ_EACH (const AzLinkControl, control, level->link_controls) {
        bool unseen = (az_world_link(&level->world, control->link)->tags & AZ_LINK_UNSEEN) != 0;
        az_legend_add(legend, unseen ? "unseen" : "shunt");
    }
}

const AzRule az_shunt_rule = {
    .reset = reset,
    .start = start,
    .update = update,
    .restore = restore,
    .add_legend = add_legend,
    .draw = draw,
    .link_look = az_shunt_link_look,
    .face_look = az_shunt_face_look,
};
