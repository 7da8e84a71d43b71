#include "editor/swatches.h"

#include "map/map.h"
#include "render/gl.h"

/// The view's radius, in radii of the object that it shows.
#define OBJECT_MARGIN 2.4
#define SMALLEST_VIEW 0.4
#define TILE_VIEW 1.1

/// The disc is so much wider than the square that its faded rim is out of sight.
#define DISC_SHARE 0.9

/// Off the centre, where a wall or a pillar would hide everything.
#define EYE_OFFSET 0.001

#define LONGEST_MAP 1024

/// What a swatch's map has. The texts are JSON, and may be NULL.
typedef struct Subject {
    double view_radius;
    bool has_tiles;
    const char *object, *line;
} Subject;

void az_swatches_begin_frame(AzSwatches *swatches, AzRenderer *renderer, const AzOpenMap *map,
                             AzWindowSize screen)
{
    swatches->renderer = renderer;
    swatches->map = map;
    swatches->screen = screen;
    swatches->has_painted = false;
}

static GLuint bound_framebuffer(void)
{
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    return (GLuint)framebuffer;
}

// Takes ownership of the level.
static void draw_level(const AzSwatches *swatches, AzLevel *level, int side)
{
    AzPictures pictures = {0};
    AzError error;
    AzGame *game = az_game_create(level);
    AzPose eye = az_pose_make(0, az_frame_advance(0, AZ_FRAME_ORIGIN, EYE_OFFSET));
    AzScene scene = {0};
    az_scene_build(&scene, game,
                   &(AzView){.width = side,
                             .height = side,
                             .centre = {side / 2.0, side / 2.0},
                             .disc = DISC_SHARE * side,
                             .radius = level->view_radius,
                             .bare_floors = true,
                             .eye = &eye});
    if (az_pictures_create(&pictures, level, true, &error)) {
        az_renderer_draw(swatches->renderer, &scene, &pictures, &error);
    }
    az_pictures_destroy(&pictures);
    az_scene_release(&scene);
    az_game_destroy(game);
}

static void forget(AzSwatch *swatch)
{
    az_target_destroy(&swatch->target);
    free(swatch->map);
    *swatch = (AzSwatch){0};
}

// The new swatch takes the place of the oldest. A map that does not load leaves it empty.
static const AzSwatch *paint(AzSwatches *swatches, const char *map, int side)
{
    AzSwatch *swatch = &swatches->items[swatches->oldest];
    swatches->oldest = (swatches->oldest + 1) % AZ_COUNT(swatches->items);
    swatches->has_painted = true;
    forget(swatch);
    swatch->map = az_text_copy(map);
    GLuint output = bound_framebuffer();
    if (az_target_create(&swatch->target, side, side, &(AzError){0})) {
        az_renderer_clear(side, side, false);
        AzReport report = {0};
        AzLevel *level = az_map_parse(swatches->map->file.path, (AzBytes){swatch->map, strlen(map)},
                                      swatches->map->assets, &report);
        az_report_release(&report);
        if (level) {
            draw_level(swatches, level, side);
        }
    }
    glBindFramebuffer(GL_FRAMEBUFFER, output);
    glViewport(0, 0, swatches->screen.width, swatches->screen.height);
    return swatch;
}

static const AzSwatch *find(const AzSwatches *swatches, const char *map, int side)
{
    for (int i = 0; i < AZ_COUNT(swatches->items); i++) {
        const AzSwatch *swatch = &swatches->items[i];
        if (swatch->map && swatch->target.width == side && strcmp(swatch->map, map) == 0) {
            return swatch;
        }
    }
    return NULL;
}

// Returns false if it does not fit.
static bool write_map(char map[LONGEST_MAP], Subject subject)
{
    return snprintf(
               map, LONGEST_MAP,
               "{\"view\": {\"radius\": %g}, \"patches\": [{\"rect\": [9, 9]%s}], \"objects\": "
               "[{\"objectType\": \"Player\", \"at\": [4, 4]}%s%s], \"lines\": [%s]}",
               subject.view_radius, subject.has_tiles ? ", \"tiles\": [9, 9]" : "",
               subject.object ? ", " : "", subject.object ? subject.object : "",
               subject.line ? subject.line : "") < LONGEST_MAP;
}

static void draw(AzSwatches *swatches, Subject subject, AzRect square)
{
    char map[LONGEST_MAP];
    int side = (int)square.width;
    if (side <= 0 || !write_map(map, subject)) {
        return;
    }
    const AzSwatch *swatch = find(swatches, map, side);
    if (!swatch && !swatches->has_painted) {
        swatch = paint(swatches, map, side);
    }
    if (swatch) {
        GLuint output = bound_framebuffer();
        int left = (int)square.x;
        int bottom = swatches->screen.height - (int)square.y - side;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, swatch->target.framebuffer);
        glBlitFramebuffer(0, 0, side, side, left, bottom, left + side, bottom + side,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, output);
    }
}

void az_swatch_tile(AzSwatches *swatches, const char *object_json, AzRect square)
{
    draw(swatches, (Subject){TILE_VIEW, .has_tiles = true, .object = object_json}, square);
}

void az_swatch_object(AzSwatches *swatches, const AzObjectType *type, const char *keys,
                      AzRect square)
{
    if (!type) {
        draw(swatches, (Subject){1, .line = "{\"start\": [0, 0.3], \"ring\": 0.2}"}, square);
        return;
    }
    char object[LONGEST_MAP];
    bool is_segment = type->shape == AZ_SHAPE_SEGMENT;
    snprintf(object, sizeof object, "{\"objectType\": \"%s\"%s%s}", type->name, keys,
             is_segment ? ", \"from\": [-0.3, 0.1], \"to\": [0.3, 0.1]" : "");
    if (type->tiled) {
        az_swatch_tile(swatches, object, square);
    } else {
        double radius = is_segment ? 1 : az_max(OBJECT_MARGIN * type->radius, SMALLEST_VIEW);
        draw(swatches, (Subject){radius, .object = object}, square);
    }
}

void az_swatch_texture(AzSwatches *swatches, const char *quoted_name, AzRect square)
{
    char object[LONGEST_MAP];
    snprintf(object, sizeof object, "{\"objectType\": \"Decal\", \"radius\": 1, \"texture\": %s}",
             quoted_name);
    draw(swatches, (Subject){2 * DISC_SHARE, .object = object}, square);
}

void az_swatches_release(AzSwatches *swatches)
{
    for (int i = 0; i < AZ_COUNT(swatches->items); i++) {
        forget(&swatches->items[i]);
    }
}
