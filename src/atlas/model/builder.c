#include "atlas/model/builder.h"

#include "atlas/model/disjoint_sets.h"
#include "atlas/model/folding.h"
#include "atlas/model/shaping.h"
#include "atlas/model/wormholes.h"

#include <assert.h>

/// A formula closes a stitch whose ends it leaves this near, in the mesh's spacings.
#define CLOSING_GAP 3.0

/// Lenses rise and wormholes are drawn out from this fold on.
#define DETAILS_BEGIN 0.45

/// A part that is in the model. All but the first are reached through a wormhole.
typedef struct ShownPart {
    AzShaping shaping;
    const AzPart *near; ///< The part that it is reached from,
    int hole;           ///< and the hole in that.
} ShownPart;

struct AzModelBuilder {
    AzModel *model;
    const AzFloorMesh *mesh;
    const AzLevel *level;
    AzVec3 *positions;
    AzParts parts;
    AZ_ARRAY(ShownPart) shown_parts;
    bool has_wormholes;

    int shaped, staged; ///< How many of those have their shape, and their stages of folding.
    AzVec3 *stages[AZ_FOLD_STAGES];
    AzFolding *folding;
};

static void find_parts(AzModelBuilder *builder, const AzAtlas *atlas)
{
    const AzFloorMesh *mesh = builder->mesh;
    AzPart whole = {builder->level, atlas, mesh, .positions = builder->positions};
    for (int i = 0; i < mesh->vertices.count; i++) {
        AZ_PUSH(whole.vertices, i);
    }
    AZ_ASSIGN(whole.corners, mesh->corners);
    AZ_ASSIGN(whole.stitches, mesh->stitches);
    az_part_lay_flat(&whole);
    bool *is_cut = az_allocate((size_t)mesh->stitches.count, sizeof *is_cut);
    for (int i = 0; i < mesh->stitches.count; i++) {
        is_cut[i] = az_stitch_is_in_wormhole(builder->level, mesh, &mesh->stitches.items[i]);
    }
    builder->parts = az_part_split(&whole, is_cut);
    free(is_cut);
    az_part_release(&whole);
}

// The part that has a hole's collar, or NULL if that is left out.
static const AzPart *part_with_hole(const AzModelBuilder *builder, int hole)
{
    AzPatchId collar = builder->level->holes->list.items[hole].collar;
    for (int i = 0; i < builder->mesh->vertices.count; i++) {
        if (builder->mesh->vertices.items[i].patch == collar) {
            return az_part_with(&builder->parts, i);
        }
    }
    return NULL;
}

static bool is_shown(const AzModelBuilder *builder, const AzPart *part)
{
    return builder->model->shown.items[part->vertices.items[0]];
}

// Takes a part into the model, and then all that its wormholes lead to.
static void show_part(AzModelBuilder *builder, ShownPart shown)
{
    const AzPart *part = shown.shaping.part;
    AZ_PUSH(builder->shown_parts, shown);
    AZ_EACH (const int, vertex, part->vertices) {
        builder->model->shown.items[*vertex] = true;
    }
    const AzHoles *holes = builder->level->holes;
    for (int hole = 0; holes && hole < holes->list.count; hole++) {
        int partner = holes->list.items[hole].partner;
        const AzPart *far = partner != AZ_NONE && part_with_hole(builder, hole) == part
                                ? part_with_hole(builder, partner)
                                : NULL;
        builder->has_wormholes |= far != NULL;
        if (far && !is_shown(builder, far)) {
            show_part(builder, (ShownPart){{far}, part, hole});
        }
    }
}

AzModelBuilder *az_model_builder_create(AzModel *model, const AzFloorMesh *mesh,
                                        const AzAtlas *atlas, const AzLevel *level)
{
    AzModelBuilder *builder = az_allocate(1, sizeof *builder);
    *builder = (AzModelBuilder){model, mesh, level,
                                az_allocate((size_t)mesh->vertices.count, sizeof(AzVec3))};
    find_parts(builder, atlas);
    const AzPart *largest = builder->parts.list.items;
    assert(largest); // Every level has a patch.
    for (int i = 1; i < builder->parts.list.count; i++) {
        const AzPart *part = &builder->parts.list.items[i];
        if (part->vertices.count > largest->vertices.count) {
            largest = part;
        }
    }
    model->kind = AZ_MODEL_NONE;
    model->shown.count = 0;
    for (int i = 0; i < mesh->vertices.count; i++) {
        AZ_PUSH(model->shown, false);
    }
    show_part(builder, (ShownPart){{largest}});
    return builder;
}

static double fold_at(int stage)
{
    return (double)stage / (AZ_FOLD_STAGES - 1);
}

static void shrink_away(const AzModelBuilder *builder, const AzPart *part)
{
    AzVec3 centre = az_part_centre(part);
    for (int i = 0; i < AZ_FOLD_STAGES; i++) {
        double gone = az_smooth_step(0, DETAILS_BEGIN, fold_at(i));
        AZ_EACH (const int, vertex, part->vertices) {
            builder->stages[i][*vertex] = az_mix(part->positions[*vertex], centre, gone);
        }
    }
}

static void begin_stages(AzModelBuilder *builder)
{
    AzModel *model = builder->model;
    const AzShaping *first = &builder->shown_parts.items[0].shaping;
    model->kind = first->kind != AZ_MODEL_NONE ? first->kind : AZ_MODEL_SHEET;
    model->upright_turn = first->upright_turn;
    model->is_sheet = first->is_sheet;
    model->has_neck = builder->shown_parts.count > 1;
    model->stretch = first->is_rolled ? az_wrapped_stretch(&first->wrapped) : (AzVec2){1, 1};
    for (int i = 0; i < AZ_FOLD_STAGES; i++) {
        AZ_RESERVE(model->stages[i], builder->mesh->vertices.count);
        model->stages[i].count = builder->mesh->vertices.count;
        builder->stages[i] = model->stages[i].items;
    }
    AZ_EACH (const AzPart, part, builder->parts.list) {
        if (!is_shown(builder, part)) {
            shrink_away(builder, part);
        }
    }
}

// Returns false once there is known to be no model.
static bool shape_next(AzModelBuilder *builder)
{
    ShownPart *shown = &builder->shown_parts.items[builder->shaped];
    if (!az_shaping_step(&shown->shaping)) {
        return true;
    }
    if (shown->shaping.kind == AZ_MODEL_NONE && !builder->has_wormholes) {
        return false;
    }
    if (shown->near) {
        az_wormhole_place(shown->near, shown->shaping.part, shown->hole);
    }
    builder->shaped++;
    if (builder->shaped == builder->shown_parts.count) {
        begin_stages(builder);
    }
    return true;
}

static void stage_next(AzModelBuilder *builder)
{
    const AzShaping *shaping = &builder->shown_parts.items[builder->staged].shaping;
    if (builder->staged == 0 && shaping->is_rolled) {
        AzPart part = *shaping->part;
        for (int i = 0; i < AZ_FOLD_STAGES; i++) {
            part.positions = builder->stages[i];
            az_wrapped_shape(&part, &shaping->wrapped, fold_at(i));
        }
    } else if (!builder->folding) {
        builder->folding = az_folding_create(shaping->part, builder->stages, AZ_FOLD_STAGES);
    } else if (az_folding_step(builder->folding)) {
        az_folding_destroy(builder->folding);
        builder->folding = NULL;
    }
    if (!builder->folding) {
        az_shaping_raise_lenses(shaping);
        builder->staged++;
    }
}

static void stretch_wormholes(const AzModelBuilder *builder)
{
    const AzHoles *holes = builder->level->holes;
    for (int hole = 0; holes && hole < holes->list.count; hole++) {
        int partner = holes->list.items[hole].partner;
        const AzPart *near = partner > hole ? part_with_hole(builder, hole) : NULL;
        const AzPart *far = near ? part_with_hole(builder, partner) : NULL;
        if (far && is_shown(builder, near)) {
            az_wormhole_stretch(near, far, hole);
        }
    }
}

// Brings together the ends of stitches that are near, as a lens and its floor are. Returns false if
// any are not: a model with a seam left open would mislead.
static bool close_stitches(const AzModelBuilder *builder)
{
    AzVec3 *positions = builder->positions;
    AzInts sets = az_sets_make(builder->mesh->vertices.count);
    bool closed = true;
    AZ_EACH (const AzStitch, stitch, builder->mesh->stitches) {
        const int *ends = stitch->vertices;
        if (builder->model->shown.items[ends[0]]) {
            closed = closed && az_distance3(positions[ends[0]], positions[ends[1]]) <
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

// What has moved since the stages were found moves gradually, late in the fold.
static void add_details(const AzModelBuilder *builder)
{
    const AzModel *model = builder->model;
    bool is_all_detail =
        model->kind == AZ_MODEL_SHEET && builder->shown_parts.items[0].shaping.lenses_lie_flat;
    for (int vertex = 0; vertex < builder->mesh->vertices.count; vertex++) {
        AzVec3 detail =
            az_subtract(builder->positions[vertex], builder->stages[AZ_FOLD_STAGES - 1][vertex]);
        for (int i = 1; i < AZ_FOLD_STAGES && model->shown.items[vertex]; i++) {
            double share = az_smooth_step(is_all_detail ? 0 : DETAILS_BEGIN, 1, fold_at(i));
            builder->stages[i][vertex] = az_combine(builder->stages[i][vertex], 1, detail, share);
        }
    }
}

bool az_model_builder_step(AzModelBuilder *builder)
{
    if (builder->shaped < builder->shown_parts.count) {
        return !shape_next(builder);
    }
    if (builder->staged < builder->shown_parts.count) {
        stage_next(builder);
        return false;
    }
    stretch_wormholes(builder);
    if (close_stitches(builder)) {
        add_details(builder);
    } else {
        builder->model->kind = AZ_MODEL_NONE;
    }
    return true;
}

void az_model_builder_destroy(AzModelBuilder *builder)
{
    if (!builder) {
        return;
    }
    az_folding_destroy(builder->folding);
    AZ_EACH (ShownPart, shown, builder->shown_parts) {
        az_shaping_release(&shown->shaping);
    }
    AZ_RELEASE(builder->shown_parts);
    az_parts_release(&builder->parts);
    free(builder->positions);
    free(builder);
}
