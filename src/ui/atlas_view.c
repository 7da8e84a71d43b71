#include "ui/atlas_view.h"

#include "atlas/model/rotation.h"
#include "atlas/page.h"
#include "base/hash.h"
#include "render/atlas/page_painter.h"
#include "ui/atlas_camera.h"
#include "ui/atlas_labels.h"
#include "ui/circles.h"
#include "ui/layout.h"

/// How far a drag of one pixel turns the model, in radians.
#define TURN_RATE 0.007

/// The page is painted this much finer than the finished model shows it, within a budget.
#define TEXELS_IN_PIXEL 1.4
#define MOST_TEXELS_IN_AREA 4.0
#define AFFORDABLE_TEXELS 1e6
#define LONGEST_SIDE 4096

/// Round the page that is laid on the model, in thin lines, for the outer halves of its edges.
#define TEXTURE_MARGIN 12

/// The labels are gone by this fold.
#define LABELS_END 0.06

enum {
    STEPS_IN_FRAME = 2 ///< Of making the model.
};

struct AzAtlasView {
    const char *folder;
    AzAtlasCache cache;
    AzAtlasCamera camera;
    AzBatch copier;
    AzPagePainter *painter;
    AzModelRenderer renderer;
    AzInts scratch;

    AzPosedModel posed; ///< The model as it is at `posed_fold`.
    double posed_fold;
    uint64_t loaded_key, drawn_key; ///< Hashes of what the renderer last had. 0 if that is stale.

    // Of the last frame.
    AzRect area; ///< In whole pixels.
    AzPageView flat;
    bool shows_model;
    bool is_waiting; ///< For the model to be made.
};

AzAtlasView *az_atlas_view_create(const char *shader_folder)
{
    AzAtlasView *view = az_allocate(1, sizeof *view);
    view->folder = shader_folder;
    view->painter = az_page_painter_create(shader_folder, &view->copier);
    return view;
}

void az_atlas_view_destroy(AzAtlasView *view)
{
    if (view) {
        az_atlas_cache_release(&view->cache);
        az_page_painter_destroy(view->painter);
        az_batch_destroy(&view->copier);
        az_model_renderer_release(&view->renderer);
        az_posed_release(&view->posed);
        AZ_RELEASE(view->scratch);
        free(view);
    }
}

void az_atlas_view_forget(AzAtlasView *view)
{
    az_atlas_cache_release(&view->cache);
    az_page_painter_forget(view->painter, true);
    view->shows_model = view->is_waiting = false;
}

void az_atlas_view_show(AzAtlasView *view, AzAtlasMode mode, bool at_once)
{
    AzAtlasCamera *camera = &view->camera;
    bool wants_model = mode == AZ_ATLAS_MODEL;
    if (wants_model != camera->wants_model) {
        camera->zoom = 0;
        camera->pan = (AzVec2){0, 0};
    }
    if (camera->progress == 0) {
        camera->dragged = camera->aimed = false;
    }
    camera->wants_model = wants_model;
    camera->celebrating = false;
    if (at_once) {
        camera->progress = wants_model ? 1 : 0;
    }
}

void az_atlas_view_celebrate(AzAtlasView *view, bool at_once)
{
    view->camera =
        (AzAtlasCamera){.wants_model = true, .progress = at_once ? 1 : 0, .celebrating = !at_once};
}

void az_atlas_view_advance(AzAtlasView *view, double seconds)
{
    if (!view->is_waiting) {
        az_atlas_camera_advance(&view->camera, seconds);
    }
}

static AzAtlasChange update_cache(AzAtlasView *view, const AzGame *game, AzPatchId focus)
{
    AzAtlasChange change = az_atlas_cache_update(&view->cache, &game->stage, focus);
    if (change != AZ_ATLAS_SAME) {
        az_page_painter_forget(view->painter, false);
    }
    if (change == AZ_ATLAS_NEW_LAYOUT) {
        view->camera.aimed_at = (AzVec3){AZ_FAR, 0, 0};
        view->loaded_key = 0;
    }
    return change;
}

bool az_atlas_view_prepare(AzAtlasView *view, const AzGame *game)
{
    AzPatchId focus = az_stage_object(&game->stage, game->stage.state.eye)->pose.patch;
    if (update_cache(view, game, focus) == AZ_ATLAS_NEW_LAYOUT) {
        return true; // That was this frame's share.
    }
    bool had_work = !view->cache.modelled;
    for (int i = 0; i < STEPS_IN_FRAME; i++) {
        az_atlas_cache_step(&view->cache, game->level);
    }
    return had_work;
}

// From a pixel of the window to one of the picture, whose y is up.
static AzVec2 in_picture(const AzAtlasView *view, AzVec2 pixel)
{
    return (AzVec2){pixel.x - view->area.x, view->area.y + view->area.height - pixel.y};
}

void az_atlas_view_drag(AzAtlasView *view, AzVec2 pixels)
{
    AzAtlasCamera *camera = &view->camera;
    if (!view->cache.laid_out || az_length2(pixels) == 0) {
        return;
    }
    if (view->shows_model) {
        // When it is upside down, its near side goes the other way round its upright.
        pixels.x *= cos(camera->turn.y) < -0.5 ? -1 : 1;
        camera->turn = az_add2(camera->turn, az_scale2(pixels, TURN_RATE / view->flat.weight));
        camera->dragged = true;
    } else {
        camera->pan =
            az_subtract2(camera->pan, az_scale2(az_conjugate2(pixels), 1 / view->flat.scale));
        az_atlas_view_zoom(view, 1, az_rect_middle(view->area));
    }
}

void az_atlas_view_zoom(AzAtlasView *view, double factor, AzVec2 about)
{
    if (view->shows_model) {
        az_atlas_camera_zoom_model(&view->camera, factor);
    } else if (view->cache.laid_out) {
        az_atlas_camera_zoom_page(&view->camera, view->cache.atlas.box, &view->flat, factor,
                                  in_picture(view, about));
    }
}

// The whole page, about as fine as the finished model needs it.
static AzPageView view_for_texture(const AzAtlasView *view)
{
    AzBox box = view->cache.atlas.box;
    AzVec2 stretch = view->cache.model.stretch;
    AzVec2 size = {az_box_size(box).x * stretch.x, az_box_size(box).y * stretch.y};
    double rolled = az_smooth_step(0, AZ_ROLLED_FOLD, az_atlas_camera_fold(&view->camera));
    double side = az_min(view->flat.width, view->flat.height);
    double shown = view->cache.stretch * side / (2 * view->cache.finished.radius);
    double texels = az_max(MOST_TEXELS_IN_AREA * side * side, AFFORDABLE_TEXELS);
    double scale = az_min(TEXELS_IN_PIXEL * shown, sqrt(texels / (size.x * size.y)));
    scale = az_min(scale, LONGEST_SIDE / az_max(size.x, size.y));
    double weight = view->flat.weight * az_clamp(scale / shown, 0.7, TEXELS_IN_PIXEL);
    double margins = 2 * TEXTURE_MARGIN * weight;
    return (AzPageView){(int)(size.x * scale + margins),
                        (int)(size.y * scale + margins),
                        az_box_middle(box),
                        scale,
                        weight,
                        stretch,
                        .for_model = true,
                        .on_model = {pow(stretch.x, rolled), pow(stretch.y, rolled)}};
}

// Where a pose is on a model. False if it is not on it.
static bool locate_on(AzAtlasView *view, const AzPosedModel *posed, const AzWorld *world,
                      const AzPose *pose, AzModelSpot *spot)
{
    const AzAtlasCache *cache = &view->cache;
    if (!az_atlas_placement(&cache->atlas, pose->patch)) {
        return false;
    }
    int first = az_mesh_index_locate(&cache->index, &cache->mesh, world, pose->patch, pose->frame.p,
                                     &view->scratch);
    if (first == AZ_NONE || !cache->model.shown.items[cache->mesh.corners.items[first]]) {
        return false;
    }
    *spot = az_posed_spot(posed, &cache->mesh, first, pose->frame.p);
    return true;
}

// A broken ring shows where the player is, while the model itself is in the way.
static void mark_hidden_eye(AzAtlasView *view, const AzAtlasFrame *frame, const AzPose *eye,
                            const AzModelView *camera, AzCanvas *canvas)
{
    const AzPosedModel *posed = &view->posed;
    AzModelSpot spot;
    if (view->posed_fold < 1 || !locate_on(view, posed, &frame->game->level->world, eye, &spot) ||
        !az_posed_hides(posed, &view->cache.mesh, spot.point, az_model_eye(posed, camera->turn))) {
        return;
    }
    double weight = view->flat.weight;
    AzVec2 centre = az_add2(az_rect_middle(view->area),
                            az_conjugate2(az_model_view_point(camera, posed, spot.point)));
    bool inside = az_rect_contains(az_rect_inset(view->area, 12 * weight, 12 * weight), centre);
    for (int degrees = 0; degrees < 360 && inside; degrees += 60) {
        AzRange dash = {degrees, degrees + 30};
        az_draw_ring(canvas, centre, 9 * weight, dash, 4 * weight, az_color_faded(AZ_INK, 0.6));
        az_draw_ring(canvas, centre, 9 * weight, dash, 2 * weight, AZ_CREAM);
    }
}

static bool load_model(AzAtlasView *view, const AzPage *page, AzError *error)
{
    const AzAtlasCache *cache = &view->cache;
    view->posed_fold = az_atlas_camera_fold(&view->camera);
    AzHash key = {0};
    AZ_HASH(&key, view->posed_fold, page->view.width, page->view.height, page->view.scale);
    if (key.value != view->loaded_key) {
        az_model_pose(&view->posed, &cache->model, &cache->mesh, view->posed_fold);
        if (!az_model_renderer_load(&view->renderer, view->folder, &view->posed, page, error)) {
            return false;
        }
        view->loaded_key = key.value;
        view->drawn_key = 0;
    }
    return true;
}

// Returns the picture, or NULL on failure.
static const AzOffscreen *draw_model(AzAtlasView *view, const AzAtlasFrame *frame, AzPageDesc page,
                                     const AzPose *eye, AzCanvas *canvas, AzError *error)
{
    const AzAtlasCache *cache = &view->cache;
    AzModelSpot spot;
    bool on_it = locate_on(view, &cache->finished, &frame->game->level->world, eye, &spot);
    az_atlas_camera_aim(&view->camera, cache, on_it ? &spot : NULL, !frame->view->reduced_motion);
    page.view = view_for_texture(view);

    const AzOffscreen *texture = az_page_paint(view->painter, &page, error);
    AzPage painted = {cache, &frame->game->stage, &frame->game->level->world, page.view};
    if (!texture || !load_model(view, &painted, error)) {
        return NULL;
    }
    AzModelView camera = az_atlas_camera_model(&view->camera, cache, &view->posed, &view->flat);
    AzHash key = {0};
    AZ_HASH(&key, camera.width, camera.height, camera.scale, view->camera.turn.x,
            view->camera.turn.y);
    bool at_rest = key.value == view->drawn_key;
    AzBox part =
        at_rest ? az_model_damage(&view->posed, &painted, az_page_damage(view->painter), &camera)
                : AZ_EMPTY_BOX;
    if ((!at_rest || part.low.x < part.high.x) &&
        !az_model_renderer_draw(&view->renderer, &view->posed, texture, &camera,
                                at_rest ? &part : NULL, error)) {
        return NULL;
    }
    view->drawn_key = key.value;
    mark_hidden_eye(view, frame, eye, &camera, canvas);
    return &view->renderer.picture;
}

static void begin_frame(AzAtlasView *view, const AzAtlasFrame *frame, AzPatchId focus)
{
    update_cache(view, frame->game, focus);
    AzRect area = frame->area;
    view->area = (AzRect){round(area.x), round(area.y), az_max(round(area.width), 1),
                          az_max(round(area.height), 1)};
    view->flat = az_atlas_camera_page(&view->camera, view->cache.atlas.box, (int)view->area.width,
                                      (int)view->area.height);
    // After a win the model takes over while it still lies flat, so that its shader is compiled
    // while nothing moves.
    bool wants_model = view->camera.wants_model || view->camera.progress > 0;
    view->is_waiting = wants_model && frame->gradual && !view->cache.modelled;
    if (view->is_waiting) {
        const AzOffscreen *last = &view->renderer.picture;
        view->shows_model = view->shows_model && view->camera.progress > 0 &&
                            last->width == view->flat.width && last->height == view->flat.height;
    } else {
        view->shows_model = wants_model && az_atlas_cache_model(&view->cache, frame->game->level);
    }
}

// Returns NULL on failure.
static const AzOffscreen *paint(AzAtlasView *view, const AzAtlasFrame *frame, const AzPose *eye,
                                AzCanvas *canvas, AzError *error)
{
    double route = frame->route ? az_atlas_camera_route(&view->camera) : 0;
    AzPageDesc page = {frame->game, frame->pictures, &view->cache, frame->view, view->flat, route};
    if (!view->shows_model) {
        return az_page_paint(view->painter, &page, error);
    }
    // The last model stays in sight until the next is made.
    return view->is_waiting ? &view->renderer.picture
                            : draw_model(view, frame, page, eye, canvas, error);
}

bool az_atlas_view_draw(AzAtlasView *view, const AzAtlasFrame *frame, AzCanvas *canvas,
                        AzError *error)
{
    const AzGame *game = frame->game;
    const AzView *look = frame->view;
    AzPose eye = look->eye ? *look->eye : az_game_pose(game, game->stage.state.eye, look->lag);
    begin_frame(view, frame, eye.patch);

    if (!view->copier.program && !az_copier_create(&view->copier, view->folder, error)) {
        return false;
    }
    GLint screen = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &screen);
    const AzOffscreen *picture = paint(view, frame, &eye, canvas, error);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)screen);
    glViewport(0, 0, look->width, look->height);
    if (!picture) {
        return false;
    }
    az_offscreen_copy(picture, &view->copier, (int)view->area.x,
                      look->height - (int)(view->area.y + view->area.height));

    double fold = view->shows_model ? view->posed_fold : 0;
    if (fold < LABELS_END) {
        az_draw_atlas_labels(canvas, &view->cache.pairs, &view->flat, view->area,
                             1 - fold / LABELS_END);
    }
    if (frame->faded > 0) {
        az_canvas_box(canvas, view->area, 0, az_color_faded(AZ_INK, frame->faded));
    }
    return true;
}

bool az_atlas_view_has_model(const AzAtlasView *view)
{
    return !view->cache.modelled || view->cache.model.kind != AZ_MODEL_NONE;
}

static bool shows_page(const AzAtlasView *view)
{
    return view->cache.laid_out && !view->shows_model;
}

bool az_atlas_view_pick(const AzAtlasView *view, const AzWorld *world, AzVec2 pixel, AzPose *pose)
{
    return shows_page(view) &&
           az_page_pick(&view->cache.atlas, world,
                        az_page_place(&view->flat, in_picture(view, pixel)), pose);
}

AzFaceId az_atlas_view_pick_face(const AzAtlasView *view, const AzWorld *world, AzVec2 pixel,
                                 double reach, AzPose *pose)
{
    if (!shows_page(view)) {
        return AZ_NONE;
    }
    return az_page_pick_face(&view->cache.atlas, world,
                             az_page_place(&view->flat, in_picture(view, pixel)),
                             reach / view->flat.scale, pose);
}

bool az_atlas_view_locate(const AzAtlasView *view, AzPatchId patch, AzVec3 point, AzVec2 *pixel)
{
    if (!shows_page(view) || !az_atlas_placement(&view->cache.atlas, patch)) {
        return false;
    }
    AzVec2 at = az_page_pixel(&view->flat, az_page_point(&view->cache.atlas, patch, point));
    *pixel = (AzVec2){view->area.x + at.x, view->area.y + view->area.height - at.y};
    return true;
}
