#include "ui/atlas_camera.h"

#include "atlas/model/rotation.h"

/// In seconds. A win rests on the flat page, folds slowly, and then draws the route.
#define FOLD_SECONDS 1.2
#define REST_SECONDS 0.4
#define SLOW_FOLD_SECONDS 3.0
#define ROUTE_BEGINS 2.6

/// Radians a second after a win, and over how many of the last it slows to a stop.
#define SPIN 0.35
#define SLOWING 0.6

/// The share of the way to the player that the model turns in a second, as a rate of decay, and
/// the radians a second that are added so that it arrives.
#define DRIFT 2.0
#define SLOWEST_DRIFT 0.2

/// How far the player goes before the turn is thought about again, in the model's radii.
#define AIM_AGAIN 0.06

/// Round the page, for its labels, and round the model, in thin lines.
#define PAGE_MARGIN 30
#define MODEL_MARGIN 8

#define MOST_PAGE_ZOOM 32.0
#define MOST_MODEL_ZOOM 2.5

// How far it has turned by itself, that long after a win. It goes round once, gently at both ends.
static double spin_after(double seconds)
{
    double steady = SPIN * (hypot(az_max(seconds - REST_SECONDS - SLOW_FOLD_SECONDS, 0), 1) - 1);
    double past = az_clamp(steady - (2 * AZ_PI - SLOWING), 0, 2 * SLOWING);
    return az_min(steady, 2 * AZ_PI - SLOWING) + past - past * past / (4 * SLOWING);
}

void az_atlas_camera_advance(AzAtlasCamera *camera, double seconds)
{
    if (camera->celebrating) {
        camera->celebration_seconds += seconds;
        camera->progress =
            az_clamp((camera->celebration_seconds - REST_SECONDS) / SLOW_FOLD_SECONDS, 0, 1);
    } else {
        double step = (camera->wants_model ? seconds : -seconds) / FOLD_SECONDS;
        camera->progress = az_clamp(camera->progress + step, 0, 1);
    }
    if (camera->dragged) {
        return;
    }
    if (camera->celebrating) {
        camera->turn.x += spin_after(camera->celebration_seconds) -
                          spin_after(camera->celebration_seconds - seconds);
    } else if (camera->progress == 1) {
        AzVec2 rest = {remainder(camera->wanted.x - camera->turn.x, 2 * AZ_PI),
                       camera->wanted.y - camera->turn.y};
        if (az_length2(rest) > 1e-9) {
            double share = 1 - exp(-DRIFT * seconds) + SLOWEST_DRIFT * seconds / az_length2(rest);
            camera->turn = az_add2(camera->turn, az_scale2(rest, az_min(share, 1)));
        }
    }
}

double az_atlas_camera_fold(const AzAtlasCamera *camera)
{
    return (camera->progress + az_smooth_step(0, 1, camera->progress)) / 2;
}

double az_atlas_camera_route(const AzAtlasCamera *camera)
{
    double share =
        (camera->celebration_seconds - ROUTE_BEGINS) / (AZ_CELEBRATION_SECONDS - ROUTE_BEGINS);
    return camera->celebrating ? az_clamp(share, 0, 1) : 1;
}

void az_atlas_camera_aim(AzAtlasCamera *camera, const AzAtlasCache *cache, const AzModelSpot *spot,
                         bool may_move)
{
    const AzModel *model = &cache->model;
    if (camera->dragged || (camera->aimed && (camera->celebrating || !may_move))) {
        return;
    }
    if (!camera->aimed) {
        camera->wanted = az_usual_turn(model);
    }
    // Choosing takes too long to do in every frame.
    if (spot && (!camera->aimed || az_length(az_subtract(spot->point, camera->aimed_at)) >
                                       AIM_AGAIN * cache->finished.radius)) {
        camera->wanted = az_turn_to_show(model, &cache->finished, &cache->mesh, *spot,
                                         camera->wanted, !camera->aimed);
        camera->aimed_at = spot->point;
    }
    if (!camera->aimed) {
        camera->turn = camera->wanted;
        camera->turn.x += camera->celebrating ? spin_after(camera->celebration_seconds) : 0;
        camera->aimed = true;
    }
}

static double thin_line(int width, int height)
{
    return az_clamp(az_min(width, height) / 640, 0.8, 4);
}

static double scale_to_fit(AzBox page, int width, int height)
{
    double margin = az_min(PAGE_MARGIN * thin_line(width, height), az_min(width, height) / 8);
    AzVec2 size = az_box_size(page);
    return az_min((width - 2 * margin) / size.x, (height - 2 * margin) / size.y);
}

AzPageView az_atlas_camera_page(const AzAtlasCamera *camera, AzBox page, int width, int height)
{
    return (AzPageView){width,
                        height,
                        az_add2(az_box_middle(page), camera->pan),
                        scale_to_fit(page, width, height) * exp(camera->zoom),
                        thin_line(width, height),
                        .stretch = {1, 1}};
}

void az_atlas_camera_zoom_page(AzAtlasCamera *camera, AzBox page, const AzPageView *view,
                               double factor, AzVec2 about)
{
    double zoom = az_clamp(camera->zoom + log(factor), 0, log(MOST_PAGE_ZOOM));
    AzVec2 out = az_subtract2(az_page_place(view, about), view->middle);
    AzVec2 pan = az_add2(camera->pan, az_scale2(out, 1 - exp(camera->zoom - zoom)));
    AzVec2 most = az_scale2(az_box_size(page), (1 - exp(-2 * zoom)) / 2);
    camera->zoom = zoom;
    camera->pan = (AzVec2){az_clamp(pan.x, -most.x, most.x), az_clamp(pan.y, -most.y, most.y)};
}

AzModelView az_atlas_camera_model(const AzAtlasCamera *camera, const AzAtlasCache *cache,
                                  const AzPosedModel *posed, const AzPageView *flat)
{
    double fold = az_atlas_camera_fold(camera);
    double margin = az_min(MODEL_MARGIN * flat->weight, az_min(flat->width, flat->height) / 4);
    AzVec2 room = {flat->width / 2.0 - margin, flat->height / 2.0 - margin};
    AzVec2 reach = az_model_reach(&cache->model, &cache->finished, camera->turn.y);
    double last = az_min(room.x / reach.x, room.y / reach.y);
    double first = scale_to_fit(cache->atlas.box, flat->width, flat->height);
    // On the way it is kept in a ball, which holds it however it is turned.
    double between = az_min(room.x, room.y) / posed->radius;
    double scale =
        first + (az_min(between, az_max(first, last)) - first) * az_smooth_step(0.05, 0.5, fold);
    scale += (last - scale) * az_smooth_step(0.75, 1, fold);
    double share = az_smooth_step(0.05, 1, fold);
    return (AzModelView){flat->width, flat->height,
                         az_model_rotation(&cache->model, camera->turn, share),
                         scale * exp(camera->zoom * share), az_smooth_step(0, 0.3, fold)};
}

void az_atlas_camera_zoom_model(AzAtlasCamera *camera, double factor)
{
    camera->zoom = az_clamp(camera->zoom + log(factor), 0, log(MOST_MODEL_ZOOM));
}
