#include "render/icons.h"

#include "objects/registry.h"

/// Half an icon's width: a share of the disc's radius, and its least in pixels.
#define ICON_SHARE 0.05
#define SMALLEST_ICON 6

/// An icon fades in as an image narrows between these shares of its undistorted width,
static const AzRange SQUEEZES = {0.64, 0.69};

/// and between these shares of the icon's.
static const AzRange WIDTHS = {0.8, 0.9};

/// It fades out over this share of the rim.
#define RIM_FADE 0.02

static double half_width_of(const AzObject *object)
{
    return object->look.side > 0 ? object->look.side / 2 : az_picture_radius(object);
}

double az_image_half_width(const AzPieceImage *image, const AzStage *stage, const AzView *view)
{
    double along = image->size * az_view_scale(view, image->distance);
    double pixels = az_view_pixels(view, image->distance);
    return half_width_of(az_stage_object(stage, image->object)) *
           (pixels > 1 ? az_min(along, image->width * pixels) : along);
}

// 1 below the range, and 0 above it.
static double share_below(double value, AzRange range)
{
    return az_clamp((range.high - value) / (range.high - range.low), 0, 1);
}

static void add_icon(AzIcons *icons, const AzPieceImage *image, const AzStage *stage,
                     const AzView *view, double rim)
{
    const AzObject *object = az_stage_object(stage, image->object);
    const AzLook *look = &object->look;
    bool tiled = az_type(object->type)->tiled;
    double undistorted = half_width_of(object) * image->size / az_view_pixel(view);
    double half = az_max(SMALLEST_ICON, az_min(ICON_SHARE * view->disc, undistorted));
    double drawn = az_image_half_width(image, stage, view);
    double pixels = az_view_pixels(view, image->distance);
    double opacity = share_below(drawn / undistorted, SQUEEZES) *
                     share_below(drawn / half, WIDTHS) *
                     share_below(pixels, (AzRange){(1 - RIM_FADE) * rim, rim});
    // A mesh of the map's own may be of any shape.
    if (!(opacity > 0) || (look->mesh != AZ_NONE && !tiled)) {
        return;
    }
    AzVec2 centre = az_scale2(image->direction, az_min(pixels, az_max(0, view->disc - half)));
    AzIcon *icon = AZ_APPEND(*icons);
    az_store4(icon->place, centre.x, centre.y, look->texture, tiled || look->side > 0);
    az_store4(icon->axes, half * image->v1.x, half * image->v1.y, half * image->v2.x,
              half * image->v2.y);
    // Textures are stored from the top down.
    AzVec2 reach = az_scale2(look->crop.size, 0.5);
    az_store4(icon->picture, look->crop.offset.x + reach.x, 1 - look->crop.offset.y - reach.y,
              reach.x, -reach.y);
    AzColor color = az_color_or(look->color, look->texture != AZ_NONE ? AZ_WHITE : AZ_STONE);
    az_color_store(az_color_faded(color, opacity), icon->color);
}

// What can move lies on what cannot, and a load on its carrier.
static int height_of(const AzObject *object)
{
    if (object->grip.carrier != AZ_NONE) {
        return 2;
    }
    return az_type(object->type)->portable || object->material.mass > 0;
}

void az_icons_choose(AzIcons *icons, const AzPieceImages *images, const AzStage *stage,
                     const AzView *view, double rim)
{
    icons->count = 0;
    for (int height = 0; height <= 2; height++) {
        // By object, so that icons which overlap keep their order as the eye moves.
        AZ_EACH (const int, slot, images->slots) {
            const AzPieceImage *image = *slot != AZ_NONE ? &images->nearest.items[*slot] : NULL;
            if (image && height_of(az_stage_object(stage, image->object)) == height) {
                add_icon(icons, image, stage, view, rim);
            }
        }
    }
}
