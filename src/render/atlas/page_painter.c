#include "render/atlas/page_painter.h"

#include "atlas/page.h"
#include "base/hash.h"
#include "render/atlas/mesh_batch.h"
#include "render/atlas/page_edges.h"
#include "render/atlas/page_marks.h"
#include "render/features.h"
#include "render/patch_contents.h"
#include "render/renderer.h"

/// The game's shaders fade out at the rim of its disc. A page has none, so it is put this far off.
#define NO_RIM 1e9

/// How far past its outline anything may be drawn, in pixels.
#define SOFT_EDGE 2

/// The least radius of the ring round the player, in thin lines.
#define SMALLEST_HALO 7

/// One vertex for shaders/page_floor.vert.
typedef struct FloorVertex {
    vec4 place; ///< Its pixel, then its [x, y] in a map.
    vec4 point; ///< In its patch, then that patch's k.
    AzFloorLook look;
} FloorVertex;

struct AzPagePainter {
    const char *folder;
    AzMeshBatch floor_batch, mark_batch;
    AzBatch stroke_batch;
    const AzBatch *copier;

    AzOffscreen ground, page; ///< What stays as it is, and that with all else.
    uint64_t ground_key;      ///< A hash of what that was painted from. 0 if it is stale.
    uint64_t ground_count;    ///< How often it has been painted.
    AzDamage damage;

    AzPatchContents contents;
    AZ_ARRAY(FloorVertex) floor_vertices;
    AzStrokes strokes;
    AzPageMarks marks;

    // Those of them that are in the part being painted.
    AzStrokes some_strokes;
    AZ_ARRAY(AzPageMarkTriangle) some_triangles;
};

AzPagePainter *az_page_painter_create(const char *shader_folder, const AzBatch *copier)
{
    AzPagePainter *painter = az_allocate(1, sizeof *painter);
    painter->folder = shader_folder;
    painter->copier = copier;
    return painter;
}

void az_page_painter_destroy(AzPagePainter *painter)
{
    if (!painter) {
        return;
    }
    az_mesh_batch_destroy(&painter->floor_batch);
    az_mesh_batch_destroy(&painter->mark_batch);
    az_batch_destroy(&painter->stroke_batch);
    az_offscreen_destroy(&painter->ground);
    az_offscreen_destroy(&painter->page);
    az_patch_contents_release(&painter->contents);
    AZ_RELEASE(painter->floor_vertices);
    AZ_RELEASE(painter->strokes);
    AZ_RELEASE(painter->some_strokes);
    AZ_RELEASE(painter->some_triangles);
    az_page_marks_release(&painter->marks);
    free(painter);
}

void az_page_painter_forget(AzPagePainter *painter, bool other_game)
{
    painter->ground_key = 0;
    if (other_game) {
        az_patch_contents_release(&painter->contents);
    }
}

static void set_uniforms(const AzBatch *batch, const AzPageDesc *desc)
{
    az_set_uniform2(batch, "screen", (AzVec2){desc->view.width, desc->view.height});
    az_set_uniform3(batch, "view_fading", (AzVec3){NO_RIM, 1, desc->look->drain});
}

static AzVec2 load2(const float *pair)
{
    return (AzVec2){(double)pair[0], (double)pair[1]};
}

static AzBox box_of_stroke(const AzStroke *stroke)
{
    AzBox box =
        az_box_include(az_box_include(AZ_EMPTY_BOX, load2(stroke->ends)), load2(stroke->ends + 2));
    AzVec2 half_widths = load2(stroke->form);
    return az_box_grown(box, az_max(half_widths.x, half_widths.y) + SOFT_EDGE);
}

static AzBox box_of_triangle(const AzPageMarkTriangle *triangle)
{
    AzBox box = AZ_EMPTY_BOX;
    for (int i = 0; i < 3; i++) {
        box = az_box_include(box, load2(triangle->corners[i].place));
    }
    return az_box_grown(box, SOFT_EDGE);
}

static bool draw_strokes(AzPagePainter *painter, const AzPageDesc *desc, AzBox part, AzError *error)
{
    AzBatch *batch = &painter->stroke_batch;
    AzBatchDesc shader = {painter->folder, "stroke",
                          AZ_FEATURE_WIRES | AZ_FEATURE_TAGGED_BEAMS | AZ_FEATURE_RARE_STYLES,
                          sizeof(AzStroke)};
    if (!batch->program && !az_batch_create(batch, &shader, error)) {
        return false;
    }
    glUseProgram(batch->program);
    set_uniforms(batch, desc);
    painter->some_strokes.count = 0;
    AZ_RESERVE(painter->some_strokes, painter->strokes.capacity);
    AZ_EACH (const AzStroke, stroke, painter->strokes) {
        if (az_boxes_meet(box_of_stroke(stroke), part)) {
            AZ_PUSH(painter->some_strokes, *stroke);
        }
    }
    az_batch_draw(batch, painter->some_strokes.items, painter->some_strokes.count);
    return true;
}

static bool draw_marks(AzPagePainter *painter, const AzPageDesc *desc, AzBox part, AzError *error)
{
    AzBatchDesc shader = {painter->folder, "page_mark", AZ_FEATURE_MESHES,
                          sizeof(AzPageMarkVertex)};
    if (!az_mesh_batch_use(&painter->mark_batch, &shader, error)) {
        return false;
    }
    set_uniforms(&painter->mark_batch.batch, desc);
    painter->some_triangles.count = 0;
    AZ_RESERVE(painter->some_triangles, painter->marks.triangles.capacity);
    AZ_EACH (const AzPageMarkTriangle, triangle, painter->marks.triangles) {
        if (az_boxes_meet(box_of_triangle(triangle), part)) {
            AZ_PUSH(painter->some_triangles, *triangle);
        }
    }
    az_mesh_batch_fill(&painter->mark_batch, painter->some_triangles.items,
                       3 * painter->some_triangles.count, NULL);
    az_mesh_batch_draw(&painter->mark_batch);
    return true;
}

static void list_floor_vertices(AzPagePainter *painter, const AzPage *page, bool bare)
{
    AzPatchId patch = AZ_NONE;
    AzFloorLook look = {0};
    painter->floor_vertices.count = 0;
    AZ_EACH (const AzFloorVertex, vertex, page->cache->mesh.vertices) {
        if (vertex->patch != patch) {
            patch = vertex->patch;
            look = az_floor_look(az_world_patch(page->world, patch), false);
            look.shade[3] = bare ? 0 : look.shade[3];
        }
        double k = az_world_curvature(page->world, patch);
        AzVec2 pixel = az_page_pixel(&page->view, vertex->flat);
        AzVec2 offset = az_point_to_offset(k, vertex->point);
        FloorVertex *made = AZ_APPEND(painter->floor_vertices);
        az_store4(made->place, pixel.x, pixel.y, offset.x, offset.y);
        az_store4(made->point, vertex->point.x, vertex->point.y, vertex->point.z, k);
        made->look = look;
    }
}

static void clear_lists(AzPagePainter *painter)
{
    painter->strokes.count = painter->marks.triangles.count = 0;
}

static bool paint_ground(AzPagePainter *painter, const AzPageDesc *desc, const AzPage *page,
                         AzError *error)
{
    AzBatchDesc shader = {painter->folder, "page_floor", AZ_FEATURE_FOLDED, sizeof(FloorVertex),
                          .is_opaque = true};
    if (!az_offscreen_bind(&painter->ground, page->view.width, page->view.height, false, error) ||
        !az_mesh_batch_use(&painter->floor_batch, &shader, error)) {
        return false;
    }
    az_renderer_clear(page->view.width, page->view.height, false);
    list_floor_vertices(painter, page, desc->look->bare_floors);
    set_uniforms(&painter->floor_batch.batch, desc);
    az_mesh_batch_fill(&painter->floor_batch, painter->floor_vertices.items,
                       painter->floor_vertices.count, &page->cache->mesh.corners);
    az_mesh_batch_draw(&painter->floor_batch);

    clear_lists(painter);
    az_page_add_edges(&painter->strokes, page);
    if (page->view.for_model) {
        az_add_stroke(&painter->strokes, (AzVec2){0, AZ_TUBE_SWATCH.y},
                      (AzVec2){2 * AZ_TUBE_SWATCH.x, AZ_TUBE_SWATCH.y},
                      (AzRange){AZ_TUBE_SWATCH.y + 1, AZ_TUBE_SWATCH.y + 1}, AZ_TEAL,
                      AZ_LINE_SOLID);
    }
    AZ_EACH (const AzPlacement, placement, page->cache->atlas.placements) {
        az_page_add_pillars(&painter->marks, page, placement->patch);
    }
    painter->ground_count++;
    AzBox whole = {{0, 0}, {page->view.width, page->view.height}};
    return draw_strokes(painter, desc, whole, error) && draw_marks(painter, desc, whole, error);
}

// The player may be a speck on a large page, so they have a ring that is never one.
static void add_halo(AzPagePainter *painter, const AzPageDesc *desc, const AzPage *page)
{
    const AzAtlas *atlas = &page->cache->atlas;
    const AzObject *player = az_game_player(desc->game);
    if (!player || page->view.for_model) {
        return;
    }
    AzPose pose = az_game_pose(desc->game, desc->game->level->player, desc->look->lag);
    if (az_atlas_placement(atlas, pose.patch)) {
        double weight = page->view.weight;
        double radius = player->radius * pose.size * az_page_scale(atlas, &pose) * page->view.scale;
        if (radius < SMALLEST_HALO * weight) {
            az_page_add_ring(
                &painter->strokes,
                az_page_pixel(&page->view, az_page_point(atlas, pose.patch, pose.frame.p)),
                (SMALLEST_HALO + 2) * weight, 2 * weight, AZ_CREAM, AZ_LINE_EDGED);
        }
    }
}

static void list_contents(AzPagePainter *painter, const AzPageDesc *desc, const AzPage *page)
{
    AzPatchContents *contents = &painter->contents;
    az_patch_contents_update(contents, desc->game, desc->look);
    clear_lists(painter);
    az_page_add_route(&painter->strokes, page, az_game_trail(desc->game), desc->route);
    AZ_EACH (const AzPlacement, placement, page->cache->atlas.placements) {
        if (!az_page_view_shows(&page->view, placement)) {
            continue;
        }
        const AzPatchList *list = az_patch_contents_of(contents, desc->game, placement->patch);
        az_page_add_link_bands(&painter->strokes, page, placement->patch);
        for (int i = 0; i < list->line_count; i++) {
            az_page_add_line(&painter->strokes, page, &contents->lines.items[list->first_line + i]);
        }
        for (int i = 0; i < list->mark_count; i++) {
            az_page_add_mark(&painter->marks, page, &contents->marks.items[list->first_mark + i]);
        }
    }
    az_page_add_arrows(&painter->strokes, page);
    add_halo(painter, desc, page);
}

static void find_damage(AzPagePainter *painter, const AzPageView *view)
{
    AzDamage *damage = &painter->damage;
    az_damage_begin(damage, view->width, view->height, painter->ground_count);
    AZ_EACH (const AzStroke, stroke, painter->strokes) {
        az_damage_note(damage, box_of_stroke(stroke), stroke, sizeof *stroke);
    }
    AZ_EACH (const AzPageMarkTriangle, triangle, painter->marks.triangles) {
        az_damage_note(damage, box_of_triangle(triangle), triangle, sizeof *triangle);
    }
    az_damage_find(damage);
}

const AzOffscreen *az_page_paint(AzPagePainter *painter, const AzPageDesc *desc, AzError *error)
{
    const AzPageView *view = &desc->view;
    AzPage page = {desc->cache, &desc->game->stage, &desc->game->level->world, *view};
    glBindTexture(GL_TEXTURE_2D_ARRAY, desc->pictures->texture);
    AzHash key = {0};
    AZ_HASH(&key, view->width, view->height, view->middle.x, view->middle.y, view->scale,
            view->weight, view->for_model, desc->look->drain, desc->look->bare_floors,
            desc->pictures->texture);
    if (key.value != painter->ground_key && !paint_ground(painter, desc, &page, error)) {
        return NULL;
    }
    painter->ground_key = key.value;

    list_contents(painter, desc, &page);
    find_damage(painter, view);
    bool good = az_offscreen_bind(&painter->page, view->width, view->height, false, error);
    for (int i = 0; good && i < painter->damage.count; i++) {
        AzBox part = painter->damage.boxes[i];
        az_clip_to(&part);
        az_offscreen_copy(&painter->ground, painter->copier, 0, 0);
        good = draw_strokes(painter, desc, part, error) && draw_marks(painter, desc, part, error);
    }
    az_clip_to(NULL);
    if (!good) {
        painter->ground_key = 0;
    }
    return good ? &painter->page : NULL;
}

const AzDamage *az_page_damage(const AzPagePainter *painter)
{
    return &painter->damage;
}
