#include "render/atlas/page_marks.h"

#include "atlas/page.h"

/// A line that every point is in front of.
#define NO_CUT ((AzVec3){0, 0, 0})

/// Room round a mark for its soft edge, as a share of its size.
#define FRINGE 0.08

/// A disc on a stretched model is kept round. It is as wide as the floor's narrow way makes it,
/// times this power of the stretch.
#define DISC_GROWTH 0.6

/// What all of a mark's vertices are made from.
typedef struct Stamp {
    AzPageMarkVertex shared;
    AzFrame unit_rows; ///< Each takes a point of the patch to one coordinate of the unit shape.
    AzVec3 cuts[4];
} Stamp;

/// A square, and a corner more for each cut.
typedef struct Outline {
    AzPageMarkVertex corners[8];
    int count;
} Outline;

static AzVec3 line_of(const AzWorld *world, AzFaceId face)
{
    return face != AZ_NONE ? az_world_face(world, face)->segment.normal : NO_CUT;
}

// The rows that give a point's shares of the second and third corners, and the sum of all three.
// Returns false for a triangle with no area.
static bool triangle_rows(double k, const AzMark *mark, AzFrame *rows)
{
    AzVec3 corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] =
            az_point_from_offset(k, az_scale2(mark->triangle->corners[i], mark->sector.size));
    }
    AzVec3 across = az_cross(corners[1], corners[2]);
    double volume = az_dot(across, corners[0]);
    if (!(fabs(volume) > 1e-30)) {
        return false;
    }
    rows->v1 = az_scale(az_cross(corners[2], corners[0]), 1 / volume);
    rows->v2 = az_scale(az_cross(corners[0], corners[1]), 1 / volume);
    rows->p = az_combine(az_add(rows->v1, rows->v2), 1, across, 1 / volume);
    return true;
}

static void set_picture(AzPageMarkVertex *vertex, const AzMark *mark)
{
    AzVec2 uv[] = {{0.5, 0.5}, {1, 0.5}, {0.5, 1}};
    for (int i = 0; i < 3; i++) {
        AzVec2 own = mark->triangle ? mark->triangle->uv[i] : uv[i];
        // Textures are stored from the top down.
        uv[i] = (AzVec2){mark->crop.offset.x + mark->crop.size.x * own.x,
                         1 - mark->crop.offset.y - mark->crop.size.y * own.y};
    }
    az_store4(vertex->picture, uv[1].x - uv[0].x, uv[1].y - uv[0].y, uv[2].x - uv[0].x,
              uv[2].y - uv[0].y);
    az_store4(vertex->origin, uv[0].x, uv[0].y, 0, 0);
}

static bool make_stamp(Stamp *stamp, const AzWorld *world, const AzMark *mark)
{
    const AzSector *sector = &mark->sector;
    double k = az_world_curvature(world, sector->patch);
    AzFrame rows = AZ_FRAME_ORIGIN;
    if (!mark->triangle) { // The shader projects these stereographically.
        AzTrig half =
            az_trig(k, az_min(mark->half_width * sector->size, 0.999 * az_half_turn(k)) / 2);
        if (!(half.s > 0)) {
            return false;
        }
        rows.v1.x = rows.v2.y = half.c / half.s;
    } else if (!triangle_rows(k, mark, &rows)) {
        return false;
    }
    AzFrame inverse = az_frame_invert(k, sector->frame);
    *stamp = (Stamp){
        .unit_rows = {az_frame_pull_line(inverse, rows.v1), az_frame_pull_line(inverse, rows.v2),
                      az_frame_pull_line(inverse, rows.p)},
        .cuts = {line_of(world, sector->entry), line_of(world, sector->exit),
                 az_frame_pull_line(inverse, (AzVec3){-sector->from.y, sector->from.x, 0}),
                 az_frame_pull_line(inverse, (AzVec3){sector->to.y, -sector->to.x, 0})}};
    az_store4(stamp->shared.place, 0, 0, mark->kind, mark->texture);
    set_picture(&stamp->shared, mark);
    az_color_store(mark->color, stamp->shared.color);
    return true;
}

static void set_unit(AzPageMarkVertex *vertex, const Stamp *stamp, AzVec3 point)
{
    AzVec3 unit = az_frame_pull_line(stamp->unit_rows, point);
    az_store4(vertex->unit, unit.x, unit.y, unit.z, 0);
}

static void set_vertex(AzPageMarkVertex *vertex, const AzPage *page, const Stamp *stamp,
                       AzVec3 point, AzVec2 on_page)
{
    *vertex = stamp->shared;
    AzVec2 pixel = az_page_pixel(&page->view, on_page);
    vertex->place[0] = (float)pixel.x;
    vertex->place[1] = (float)pixel.y;
    set_unit(vertex, stamp, point);
    for (int i = 0; i < AZ_COUNT(stamp->cuts); i++) {
        vertex->cuts[i] = (float)az_dot(stamp->cuts[i], point);
    }
}

// A bit for each side of the mark or of its sector that a point is beyond.
static unsigned sides_beyond(const Stamp *stamp, const AzMark *mark, AzVec3 point)
{
    AzVec3 unit = az_frame_pull_line(stamp->unit_rows, point);
    double reach = (1 + FRINGE) * (unit.z + 1);
    double depths[] = {reach - unit.x, reach + unit.x, reach - unit.y, reach + unit.y};
    if (mark->triangle) {
        double other = mark->kind == AZ_MARK_QUAD ? 0 : 1;
        depths[0] = unit.x + FRINGE * unit.z;
        depths[1] = unit.y + FRINGE * unit.z;
        depths[2] = (1 + FRINGE) * unit.z - unit.x - other * unit.y;
        depths[3] = (1 + FRINGE) * unit.z - unit.y - other * unit.x;
    }
    unsigned sides = 0;
    for (int i = 0; i < 4; i++) {
        sides |= (depths[i] < 0 ? 1U : 0U) << i | (az_dot(stamp->cuts[i], point) < 0 ? 16U : 0U)
                                                      << i;
    }
    return sides;
}

// Where a point of a disc on a flat chart is drawn, so that the model's stretch leaves it round.
static AzVec3 keep_round(const AzPage *page, const AzMark *mark, AzVec3 point)
{
    const AzAtlas *atlas = &page->cache->atlas;
    AzVec2 stretch = page->view.on_model;
    AzVec3 centre = mark->bound_centre;
    AzVec2 middle = az_page_point(atlas, mark->sector.patch, centre);
    AzVec2 out = az_subtract2(az_page_point(atlas, mark->sector.patch, point), middle);
    double size = pow(az_max(stretch.x, stretch.y), DISC_GROWTH - 1);
    out = (AzVec2){out.x * size / stretch.x, out.y * size / stretch.y};
    AzVec2 axes[2];
    for (int i = 0; i < 2; i++) {
        AzVec3 along = az_add(centre, (AzVec3){1 - i, i, 0});
        axes[i] = az_subtract2(az_page_point(atlas, mark->sector.patch, along), middle);
    }
    return az_combine(centre, 1, (AzVec3){az_dot2(out, axes[0]), az_dot2(out, axes[1]), 0},
                      1 / az_dot2(axes[0], axes[0]));
}

// Keeps the part of a convex outline that is within `margin` of the front of one of its cuts.
static Outline clipped(const Outline *outline, int cut, float margin)
{
    Outline rest;
    rest.count = 0;
    for (int i = 0; i < outline->count; i++) {
        AzPageMarkVertex from = outline->corners[i];
        AzPageMarkVertex to = outline->corners[(i + 1) % outline->count];
        float before = from.cuts[cut] + margin;
        float after = to.cuts[cut] + margin;
        if (before >= 0 && rest.count < AZ_COUNT(rest.corners)) {
            rest.corners[rest.count++] = from;
        }
        if ((before >= 0) != (after >= 0) && rest.count < AZ_COUNT(rest.corners)) {
            float share = before / (before - after);
            glm_vec4_lerp(from.place, to.place, share, from.place);
            glm_vec4_lerp(from.unit, to.unit, share, from.unit);
            glm_vec4_lerp(from.cuts, to.cuts, share, from.cuts);
            rest.corners[rest.count++] = from;
        }
    }
    return rest;
}

// On a flat chart nothing bends, so one square does, less what its sector cuts off.
static void add_square(AzPageMarks *marks, const AzPage *page, const Stamp *stamp,
                       const AzMark *mark)
{
    double half =
        mark->kind == AZ_MARK_SQUARE ? mark->half_width * mark->sector.size : mark->bound_radius;
    half = (1 + FRINGE) * half + 1 / page->view.scale;
    bool keeps_round =
        mark->kind == AZ_MARK_DISC && page->view.for_model && page->view.on_model.x != 1;
    Outline outline = {.count = 4};
    AzPageMarkVertex *corners = outline.corners;
    for (int i = 0; i < 4; i++) {
        AzVec3 out = {i % 3 == 0 ? -half : half, i < 2 ? -half : half, 0};
        AzVec3 point = az_add(mark->bound_centre, az_frame_apply(mark->sector.frame, out));
        AzVec3 drawn = keeps_round ? keep_round(page, mark, point) : point;
        set_vertex(&corners[i], page, stamp, drawn,
                   az_page_point(&page->cache->atlas, mark->sector.patch, drawn));
        set_unit(&corners[i], stamp, point);
    }
    for (int i = 0; i < AZ_COUNT(stamp->cuts); i++) {
        outline = clipped(&outline, i, (float)(1 / page->view.scale));
    }
    for (int i = 2; i < outline.count; i++) {
        AZ_PUSH(marks->triangles, (AzPageMarkTriangle){{corners[0], corners[i - 1], corners[i]}});
    }
}

void az_page_add_mark(AzPageMarks *marks, const AzPage *page, const AzMark *mark)
{
    const AzAtlasCache *cache = page->cache;
    const AzPlacement *placement = az_atlas_placement(&cache->atlas, mark->sector.patch);
    Stamp stamp;
    if (!make_stamp(&stamp, page->world, mark)) {
        return;
    }
    // Only its sector's sides keep such a square in its patch, and a pillar has none.
    if (placement->k == 0 && placement->inset_scale == 0 && mark->kind != AZ_MARK_PILLAR) {
        add_square(marks, page, &stamp, mark);
        return;
    }
    az_mesh_index_find(&cache->index, page->world, mark->sector.patch, mark->bound_centre,
                       (1 + FRINGE) * mark->bound_radius, &marks->found);
    AZ_EACH (const int, first, marks->found) {
        const AzFloorVertex *corners[3];
        unsigned beyond = ~0U;
        for (int i = 0; i < 3; i++) {
            corners[i] = &cache->mesh.vertices.items[cache->mesh.corners.items[*first + i]];
            beyond &= sides_beyond(&stamp, mark, corners[i]->point);
        }
        if (beyond == 0) {
            AzPageMarkTriangle *triangle = AZ_APPEND(marks->triangles);
            for (int i = 0; i < 3; i++) {
                set_vertex(&triangle->corners[i], page, &stamp, corners[i]->point,
                           corners[i]->flat);
            }
        }
    }
}

void az_page_add_pillars(AzPageMarks *marks, const AzPage *page, AzPatchId patch)
{
    double k = az_world_curvature(page->world, patch);
    const AzPillar *last = NULL;
    AZ_EACH_FACE (id, az_world_patch(page->world, patch)) {
        int index = az_world_face(page->world, id)->pillar;
        const AzPillar *pillar = index != AZ_NONE ? &page->world->pillars.items[index] : NULL;
        // Each of a pillar's faces has it, and they come together.
        if (!pillar ||
            (last && az_distance(k, last->centre, pillar->centre) < FRINGE * last->radius)) {
            continue;
        }
        last = pillar;
        AzSector whole = {patch, az_frame_at(k, pillar->centre), 1, .entry = AZ_NONE,
                          .exit = AZ_NONE};
        AzMark mark = {.kind = AZ_MARK_PILLAR,
                       .sector = whole,
                       .half_width = pillar->radius,
                       .color = AZ_STONE,
                       .texture = AZ_NONE};
        az_mark_measure(&mark, k);
        az_page_add_mark(marks, page, &mark);
    }
}

void az_page_marks_release(AzPageMarks *marks)
{
    AZ_RELEASE(marks->found);
    AZ_RELEASE(marks->triangles);
}
