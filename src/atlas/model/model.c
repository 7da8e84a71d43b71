#include "atlas/model/model.h"

#include "atlas/model/cone.h"
#include "atlas/model/folding.h"
#include "atlas/model/formulas.h"
#include "atlas/model/graph.h"
#include "atlas/model/relax.h"
#include "atlas/model/two_handles.h"
#include "atlas/model/wormholes.h"

/// A relaxed shape whose edges are out by more than this share is crumpled, and is not shown.
#define MOST_STRAIN 0.08

/// A formula closes a stitch whose ends it leaves this near, in the mesh's spacings.
#define CLOSING_GAP 3.0

/// Lenses rise and wormholes are drawn out from this fold on.
#define DETAILS_BEGIN 0.45

typedef struct Shaped {
    AzPart part;
    AzModelKind kind;
    AzWrapped wrapped;
    bool placed; ///< It is in the model.
} Shaped;

typedef struct Builder {
    AzModel *model;
    const AzFloorMesh *mesh;
    const AzLevel *level;
    AZ_ARRAY(Shaped) parts;
    AzInts part_of_vertex;
} Builder;

static void find_parts(Builder *builder, AzPart empty)
{
    const AzFloorMesh *mesh = builder->mesh;
    AzInts sets = az_sets_make(mesh->vertices.count);
    for (int i = 0; i < mesh->corners.count; i++) {
        az_sets_join(&sets, mesh->corners.items[i], mesh->corners.items[az_next_corner(i)]);
    }
    AZ_EACH (const AzStitch, stitch, mesh->stitches) {
        if (!az_stitch_is_in_wormhole(builder->level, mesh, stitch)) {
            az_sets_join(&sets, stitch->vertices[0], stitch->vertices[1]);
        }
    }
    AzInts *owners = &builder->part_of_vertex;
    AZ_RESERVE(*owners, mesh->vertices.count);
    AZ_RESERVE(builder->parts, 1);
    for (int i = 0; i < mesh->vertices.count; i++) {
        int first = az_sets_find(&sets, i);
        if (first == i) {
            AZ_PUSH(builder->parts, (Shaped){.part = empty});
        }
        int owner = first == i ? builder->parts.count - 1 : owners->items[first];
        AZ_PUSH(*owners, owner);
        AZ_PUSH(builder->parts.items[owner].part.vertices, i);
    }
    AZ_EACH (const int, vertex, mesh->corners) {
        AZ_PUSH(builder->parts.items[owners->items[*vertex]].part.corners, *vertex);
    }
    AZ_EACH (const AzStitch, stitch, mesh->stitches) {
        if (!az_stitch_is_in_wormhole(builder->level, mesh, stitch)) {
            AZ_PUSH(builder->parts.items[owners->items[stitch->vertices[0]]].part.stitches,
                    *stitch);
        }
    }
    AZ_RELEASE(sets);
}

/// What a part's place on the page says about it.
typedef struct Survey {
    bool one_island, all_joined, curved, has_lenses;
} Survey;

static Survey survey(const AzPart *part)
{
    Survey found = {.one_island = true, .all_joined = true};
    int island =
        az_atlas_chart(part->atlas, az_part_placement(part, part->vertices.items[0]))->island;
    AZ_EACH (const int, vertex, part->vertices) {
        const AzPlacement *placement = az_part_placement(part, *vertex);
        const AzChart *chart = az_atlas_chart(part->atlas, placement);
        found.one_island &= chart->island == island;
        found.curved |= chart->kind != AZ_CHART_STRAIGHT;
        found.has_lenses |= placement->k != 0 && placement->inset_scale != 1;
    }
    AZ_EACH (const AzStitch, stitch, part->stitches) {
        found.all_joined &= az_stitch_is_flat(part->mesh, stitch);
    }
    return found;
}

static AzModelKind shape_wrapped(const AzPart *part, const AzWrapped *wrapped)
{
    const bool mirrored[] = {wrapped->sewing[0] == AZ_SEWN_MIRRORED,
                             wrapped->sewing[1] == AZ_SEWN_MIRRORED};
    if (mirrored[0] && mirrored[1]) {
        az_shape_projective(part, wrapped);
        return AZ_MODEL_PROJECTIVE;
    }
    az_wrapped_shape(part, wrapped, 1);
    if (wrapped->sewing[0] != AZ_SEWN_NOT && wrapped->sewing[1] != AZ_SEWN_NOT) {
        return mirrored[0] || mirrored[1] ? AZ_MODEL_BOTTLE : AZ_MODEL_DOUGHNUT;
    }
    return mirrored[0] || mirrored[1] ? AZ_MODEL_STRIP : AZ_MODEL_TUBE;
}

static AzModelKind shape(Shaped *shaped)
{
    const AzPart *part = &shaped->part;
    Survey found = survey(part);
    if (az_shape_two_handles(part)) {
        az_face_up(part, false);
        return AZ_MODEL_TWO_HANDLES;
    }
    if (az_shape_globe(part)) {
        return AZ_MODEL_GLOBE;
    }
    if (az_shape_projective(part, NULL)) {
        return AZ_MODEL_PROJECTIVE;
    }
    if (az_shape_saddle(part)) {
        return AZ_MODEL_SADDLE;
    }
    if (found.one_island && az_wrapped_find(part, &shaped->wrapped) &&
        (!found.curved || shaped->wrapped.k < 0)) {
        return shape_wrapped(part, &shaped->wrapped);
    }
    if (found.one_island && found.all_joined) {
        return found.has_lenses ? AZ_MODEL_SHEET : AZ_MODEL_NONE;
    }
    AzModelKind kind = az_shape_cone(part);
    if (kind != AZ_MODEL_NONE) {
        return kind;
    }
    if (!(az_relax(part) < MOST_STRAIN)) {
        AZ_EACH (const int, vertex, part->vertices) {
            part->positions[*vertex] = az_part_flat(part, *vertex);
        }
        return AZ_MODEL_NONE;
    }
    az_face_up(part, true);
    return AZ_MODEL_RELAXED;
}

// The part that has a hole's collar, or NULL if that is left out.
static Shaped *part_with(const Builder *builder, int hole)
{
    AzPatchId collar = builder->level->holes->list.items[hole].collar;
    for (int i = 0; i < builder->mesh->vertices.count; i++) {
        if (builder->mesh->vertices.items[i].patch == collar) {
            return &builder->parts.items[builder->part_of_vertex.items[i]];
        }
    }
    return NULL;
}

// Shapes and places what lies beyond a part's wormholes. Returns whether it has any.
static bool follow_wormholes(Builder *builder, const Shaped *near)
{
    const AzHoles *holes = builder->level->holes;
    bool any = false;
    for (int hole = 0; holes && hole < holes->list.count; hole++) {
        int partner = holes->list.items[hole].partner;
        Shaped *far = partner != AZ_NONE && part_with(builder, hole) == near
                          ? part_with(builder, partner)
                          : NULL;
        any |= far != NULL;
        if (far && !far->placed) {
            far->placed = builder->model->has_neck = true;
            far->kind = shape(far);
            az_wormhole_place(&near->part, &far->part, hole);
            follow_wormholes(builder, far);
        }
    }
    return any;
}

static void stretch_wormholes(const Builder *builder)
{
    const AzHoles *holes = builder->level->holes;
    for (int hole = 0; holes && hole < holes->list.count; hole++) {
        int partner = holes->list.items[hole].partner;
        const Shaped *near = partner > hole ? part_with(builder, hole) : NULL;
        const Shaped *far = near ? part_with(builder, partner) : NULL;
        if (far && near->placed) {
            az_wormhole_stretch(&near->part, &far->part, hole);
        }
    }
}

// Brings together the ends of stitches that are near, as a lens and its floor are. Returns false if
// any are not: a model with a seam left open would mislead.
static bool close_stitches(const Builder *builder, AzVec3 *positions)
{
    AzInts sets = az_sets_make(builder->mesh->vertices.count);
    bool closed = true;
    AZ_EACH (const AzStitch, stitch, builder->mesh->stitches) {
        const int *ends = stitch->vertices;
        if (builder->model->shown.items[ends[0]]) {
            closed = closed && az_length(az_subtract(positions[ends[0]], positions[ends[1]])) <
                                   CLOSING_GAP * builder->mesh->spacing;
            az_sets_join(&sets, ends[0], ends[1]);
        }
    }
    for (int i = 0; i < sets.count; i++) {
        positions[i] = positions[az_sets_find(&sets, i)];
    }
    AZ_RELEASE(sets);
    return closed;
}

static bool is_rolled(AzModelKind kind)
{
    return kind == AZ_MODEL_TUBE || kind == AZ_MODEL_STRIP || kind == AZ_MODEL_DOUGHNUT ||
           kind == AZ_MODEL_BOTTLE;
}

static void find_stages(const Shaped *shaped, const Shaped *largest, AzVec3 *const *stages)
{
    AzPart part = shaped->part;
    if (shaped == largest && is_rolled(shaped->kind)) {
        for (int i = 0; i < AZ_FOLD_STAGES; i++) {
            part.positions = stages[i];
            az_wrapped_shape(&part, &shaped->wrapped, (double)i / (AZ_FOLD_STAGES - 1));
        }
    } else if (shaped->placed) {
        az_find_stages(&part, stages, AZ_FOLD_STAGES);
    } else {
        AzVec3 centre = az_part_centre(&part);
        for (int i = 0; i < AZ_FOLD_STAGES; i++) {
            double gone = az_smooth_step(0, DETAILS_BEGIN, (double)i / (AZ_FOLD_STAGES - 1));
            AZ_EACH (const int, vertex, part.vertices) {
                stages[i][*vertex] = az_mix(part.positions[*vertex], centre, gone);
            }
        }
    }
}

static void stand_upright(AzModel *model, const Shaped *largest)
{
    AzModelKind kind = largest->kind;
    model->is_sheet = !is_rolled(kind) && kind != AZ_MODEL_CONE &&
                      az_part_mean_normal(&largest->part).z > AZ_SHEET_SHARE;
    model->uprighting = (AzVec3){0, 0, 0};
    if (model->is_sheet || kind == AZ_MODEL_CONE || kind == AZ_MODEL_SPIRAL ||
        kind == AZ_MODEL_TWO_HANDLES || kind == AZ_MODEL_PROJECTIVE) {
        model->uprighting.x = -AZ_PI / 2;
    } else if (is_rolled(largest->kind) && az_wrapped_is_turned(&largest->wrapped)) {
        model->uprighting.z = -AZ_PI / 2;
    }
}

static void make_stages(Builder *builder, const Shaped *largest, AzVec3 *positions)
{
    AzModel *model = builder->model;
    int count = builder->mesh->vertices.count;
    AzVec3 *stages[AZ_FOLD_STAGES];
    for (int i = 0; i < AZ_FOLD_STAGES; i++) {
        AZ_RESERVE(model->stages[i], count);
        model->stages[i].count = count;
        stages[i] = model->stages[i].items;
    }
    AZ_EACH (const int, owner, builder->part_of_vertex) {
        AZ_PUSH(model->shown, builder->parts.items[*owner].placed);
    }
    AZ_EACH (const Shaped, shaped, builder->parts) {
        find_stages(shaped, largest, stages);
        if (shaped->placed && shaped->kind != AZ_MODEL_RELAXED) {
            az_raise_lenses(&shaped->part, shaped->kind == AZ_MODEL_SHEET);
        }
    }
    stretch_wormholes(builder);
    if (!close_stitches(builder, positions)) {
        model->kind = AZ_MODEL_NONE;
        return;
    }
    for (int vertex = 0; vertex < count; vertex++) {
        AzVec3 detail = az_subtract(positions[vertex], stages[AZ_FOLD_STAGES - 1][vertex]);
        for (int i = 1; i < AZ_FOLD_STAGES && model->shown.items[vertex]; i++) {
            double share = az_smooth_step(model->kind == AZ_MODEL_SHEET ? 0 : DETAILS_BEGIN, 1,
                                          (double)i / (AZ_FOLD_STAGES - 1));
            stages[i][vertex] = az_combine(stages[i][vertex], 1, detail, share);
        }
    }
}

void az_model_build(AzModel *model, const AzFloorMesh *mesh, const AzAtlas *atlas,
                    const AzLevel *level)
{
    AzVec3 *positions = az_allocate((size_t)mesh->vertices.count, sizeof *positions);
    AzPart empty = {.level = level, .atlas = atlas, .mesh = mesh, .positions = positions};
    for (int i = 0; i < mesh->vertices.count; i++) {
        positions[i] = az_part_flat(&empty, i);
    }
    Builder builder = {model, mesh, level};
    find_parts(&builder, empty);
    Shaped *largest = builder.parts.items;
    AZ_EACH (Shaped, shaped, builder.parts) {
        if (shaped->part.vertices.count > largest->part.vertices.count) {
            largest = shaped;
        }
    }
    model->shown.count = 0;
    model->has_neck = false;
    largest->placed = true;
    model->kind = largest->kind = shape(largest);
    if (follow_wormholes(&builder, largest) && model->kind == AZ_MODEL_NONE) {
        model->kind = AZ_MODEL_SHEET;
    }
    if (model->kind != AZ_MODEL_NONE) {
        stand_upright(model, largest);
        make_stages(&builder, largest, positions);
    }
    AZ_EACH (Shaped, shaped, builder.parts) {
        AZ_RELEASE(shaped->part.vertices);
        AZ_RELEASE(shaped->part.corners);
        AZ_RELEASE(shaped->part.stitches);
    }
    AZ_RELEASE(builder.parts);
    AZ_RELEASE(builder.part_of_vertex);
    free(positions);
}

// A Catmull-Rom spline through the stages.
AzVec3 az_model_position(const AzModel *model, int vertex, double fold)
{
    const int last = AZ_FOLD_STAGES - 1;
    int stage = (int)az_clamp(fold * last, 0, last - 1);
    double t = fold * last - stage;
    AzVec3 from = model->stages[stage].items[vertex];
    AzVec3 to = model->stages[stage + 1].items[vertex];
    AzVec3 before = stage > 0 ? model->stages[stage - 1].items[vertex] : az_mix(from, to, -1);
    AzVec3 after = stage + 1 < last ? model->stages[stage + 2].items[vertex] : az_mix(from, to, 2);
    AzVec3 slopes = az_combine(az_subtract(to, before), t * (1 - t) * (1 - t) / 2,
                               az_subtract(after, from), t * t * (t - 1) / 2);
    return az_add(az_mix(from, to, t * t * (3 - 2 * t)), slopes);
}

void az_model_release(AzModel *model)
{
    for (int i = 0; i < AZ_FOLD_STAGES; i++) {
        AZ_RELEASE(model->stages[i]);
    }

    AZ_RELEASE(model->shown);
}
