#include "atlas/model/shaping.h"

#include "atlas/model/cone.h"
#include "atlas/model/folding.h"
#include "atlas/model/formulas.h"
#include "atlas/model/lenses.h"
#include "atlas/model/mobius.h"

/// A relaxed shape whose edges are out by more than this share is crumpled, and is not shown.
#define MOST_STRAIN 0.12

/// What a part's place on the page says about it.
typedef struct Survey {
    bool one_chart, one_island, all_joined, curved, has_lenses;
} Survey;

static Survey survey(const AzPart *part)
{
    Survey found = {.one_chart = true, .one_island = true, .all_joined = true};
    const AzChart *first = az_part_chart(part, part->vertices.items[0]);
    AZ_EACH (const int, vertex, part->vertices) {
        const AzPlacement *placement = az_part_placement(part, *vertex);
        const AzChart *chart = az_atlas_chart(part->atlas, placement);
        found.one_chart &= chart == first;
        found.one_island &= chart->island == first->island;
        found.curved |= chart->kind != AZ_CHART_STRAIGHT;
        found.has_lenses |= placement->k != 0 && !az_placement_is_collar(placement);
    }
    AZ_EACH (const AzStitch, stitch, part->stitches) {
        found.all_joined &= az_stitch_is_flat(part->mesh, stitch);
    }
    return found;
}

static AzModelKind shape_wrapped(AzShaping *shaping)
{
    const AzWrapped *wrapped = &shaping->wrapped;
    const bool mirrored[] = {wrapped->sewing[0] == AZ_SEWN_MIRRORED,
                             wrapped->sewing[1] == AZ_SEWN_MIRRORED};
    if (mirrored[0] && mirrored[1]) {
        az_shape_projective(shaping->part, wrapped);
        return AZ_MODEL_PROJECTIVE;
    }
    az_wrapped_shape(shaping->part, wrapped, 1);
    shaping->is_rolled = true;
    if (wrapped->sewing[0] != AZ_SEWN_NOT && wrapped->sewing[1] != AZ_SEWN_NOT) {
        return mirrored[0] || mirrored[1] ? AZ_MODEL_BOTTLE : AZ_MODEL_DOUGHNUT;
    }
    return mirrored[0] || mirrored[1] ? AZ_MODEL_STRIP : AZ_MODEL_TUBE;
}

static AzModelKind shape_by_formula(AzShaping *shaping, Survey found)
{
    const AzPart *part = shaping->part;
    if (az_shape_globe(part)) {
        return AZ_MODEL_GLOBE;
    }
    if (az_shape_projective(part, NULL)) {
        return AZ_MODEL_PROJECTIVE;
    }
    if (az_shape_saddle(part)) {
        return AZ_MODEL_SADDLE;
    }
    if (found.one_island && az_wrapped_find(part, &shaping->wrapped) &&
        (!found.curved || shaping->wrapped.k < 0)) {
        return shape_wrapped(shaping);
    }
    if (found.one_island && found.all_joined) {
        return found.has_lenses ? AZ_MODEL_SHEET : AZ_MODEL_NONE;
    }
    return az_shape_cone(part);
}

// Returns false if the part has only one room.
static bool begin_rooms(AzShaping *shaping)
{
    shaping->rooms = az_rooms_find(shaping->part);
    int count = shaping->rooms.parts.list.count;
    if (count == 0) {
        az_rooms_release(&shaping->rooms);
        return false;
    }
    shaping->room_shapings = az_allocate((size_t)count, sizeof(AzShaping));
    for (int i = 0; i < count; i++) {
        shaping->room_shapings[i].part = &shaping->rooms.parts.list.items[i];
    }
    return true;
}

static void begin_by_topology(AzShaping *shaping)
{
    AzGraph graph = az_graph_make(shaping->part, false);
    AzTopology topology = az_graph_topology(&graph);
    az_graph_release(&graph);
    AzVec2 heading;
    if (topology.euler == 1 && topology.rims == 1 && az_shape_mobius(shaping->part, &heading)) {
        shaping->kind = AZ_MODEL_STRIP;
        shaping->upright_turn.z = -atan2(heading.y, heading.x);
    } else {
        shaping->relaxation = az_relaxation_create(shaping->part, topology);
    }
}

// Rooms in several charts come before a formula, which would roll them all up together.
static void begin(AzShaping *shaping)
{
    const AzPart *part = shaping->part;
    Survey found = survey(part);
    bool is_plain = found.one_island && found.all_joined;
    bool rooms_first = found.one_island && !found.one_chart && !is_plain;
    if (rooms_first && begin_rooms(shaping)) {
        return;
    }
    shaping->two_handles = az_two_handles_create(part);
    if (!shaping->two_handles) {
        shaping->kind = shape_by_formula(shaping, found);
    }
    if (shaping->two_handles || shaping->kind != AZ_MODEL_NONE || is_plain) {
        shaping->lenses_lie_flat = true;
    } else if (rooms_first || !begin_rooms(shaping)) {
        begin_by_topology(shaping);
    }
}

static void stand_upright(AzShaping *shaping)
{
    AzModelKind kind = shaping->kind;
    if (shaping->is_rolled) {
        shaping->upright_turn.z = az_wrapped_is_turned(&shaping->wrapped) ? -AZ_PI / 2 : 0;
        return;
    }
    if (kind == AZ_MODEL_STRIP) {
        return; // It already stands by the way that it runs.
    }
    shaping->is_sheet =
        kind != AZ_MODEL_CONE && az_part_mean_normal(shaping->part).z > AZ_SHEET_SHARE;
    if (shaping->is_sheet || (kind != AZ_MODEL_GLOBE && kind != AZ_MODEL_RELAXED)) {
        shaping->upright_turn.x = -AZ_PI / 2;
    }
}

static bool shape_two_handles(AzShaping *shaping)
{
    if (!az_two_handles_step(shaping->two_handles)) {
        return false;
    }
    az_face_up(shaping->part, false);
    shaping->kind = AZ_MODEL_TWO_HANDLES;
    return true;
}

static bool relax(AzShaping *shaping)
{
    double strain;
    if (!az_relaxation_step(shaping->relaxation, &strain)) {
        return false;
    }
    if (strain < MOST_STRAIN) {
        az_face_up(shaping->part, true);
        shaping->kind = AZ_MODEL_RELAXED;
    } else {
        az_part_lay_flat(shaping->part);
    }
    return true;
}

static bool shape_rooms(AzShaping *shaping)
{
    if (shaping->rooms_shaped < shaping->rooms.parts.list.count) {
        AzShaping *room = &shaping->room_shapings[shaping->rooms_shaped];
        if (az_shaping_step(room)) {
            az_shaping_raise_lenses(room);
            shaping->rooms_shaped++;
        }
        return false;
    }
    az_rooms_join(&shaping->rooms);
    const AzShaping *main_room = &shaping->room_shapings[shaping->rooms.main_room];
    shaping->kind = main_room->kind != AZ_MODEL_NONE ? main_room->kind : AZ_MODEL_SHEET;
    shaping->upright_turn = main_room->upright_turn;
    shaping->is_sheet = main_room->is_sheet;
    return true;
}

bool az_shaping_step(AzShaping *shaping)
{
    bool finished;
    if (shaping->room_shapings) {
        return shape_rooms(shaping);
    }
    if (shaping->two_handles) {
        finished = shape_two_handles(shaping);
    } else if (shaping->relaxation) {
        finished = relax(shaping);
    } else {
        begin(shaping);
        finished = !shaping->room_shapings && !shaping->two_handles && !shaping->relaxation;
    }
    if (finished) {
        stand_upright(shaping);
    }
    return finished;
}

void az_shaping_raise_lenses(const AzShaping *shaping)
{
    if (shaping->lenses_lie_flat) {
        az_raise_lenses(shaping->part, shaping->kind);
    }
}

void az_shaping_release(AzShaping *shaping)
{
    az_two_handles_destroy(shaping->two_handles);
    az_relaxation_destroy(shaping->relaxation);
    for (int i = 0; i < shaping->rooms.parts.list.count; i++) {
        az_shaping_release(&shaping->room_shapings[i]);
    }
    free(shaping->room_shapings);
    az_rooms_release(&shaping->rooms);
}
