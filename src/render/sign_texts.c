#include "render/sign_texts.h"

#include "objects/sign_text.h"
#include "sight/locate.h"

/// The text's size as a share of the disc's radius, and its limit in pixels.
#define TEXT_SHARE 0.046
#define SMALLEST_TEXT 13

/// In the text's sizes.
#define WIDEST 17
#define PADDING 0.55
#define TAIL 0.6

#define MOST_LINES 12

/// The nearest image of a place.
typedef struct Image {
    double distance; ///< AZ_FAR if it is out of sight.
    AzVec2 direction;
    double size; ///< Of the place's units, in the eye's.
} Image;

static Image nearest_image(const AzScene *scene, const AzWorld *world, const AzPose *pose)
{
    Image nearest = {.distance = AZ_FAR};
    AZ_EACH (const AzPiece, piece, scene->sight.pieces) {
        if (piece->patch != pose->patch || piece->extent.low > nearest.distance) {
            continue;
        }
        AzSighting images[2];
        int count = az_piece_locate(piece, world, pose->frame.p, AZ_COINCIDENT, images);
        for (int i = 0; i < count; i++) {
            if (images[i].distance < nearest.distance) {
                nearest = (Image){.distance = images[i].distance,
                                  .direction = az_fan_direction(&piece->fan, images[i].u),
                                  .size = pose->size / piece->fan.size};
            }
        }
    }
    return nearest;
}

// It goes on the side away from the eye, so that it never covers the player, and stays on screen.
static void draw_plate(AzCanvas *canvas, const AzView *view, const AzSignText *sign, Image image,
                       const char *text)
{
    double size = round(az_max(SMALLEST_TEXT, TEXT_SHARE * view->disc));
    double opacity = view->eye ? 1 : sign->opacity;
    AzTextStyle style = {.size = size,
                         .color = az_color_faded(AZ_CREAM, opacity),
                         .align = AZ_ALIGN_CENTRE,
                         .max_lines = MOST_LINES};
    AzTextSize extent = az_canvas_measure_text(canvas, WIDEST * size, text, style);
    AzVec2 at = az_view_point(view, az_scale2(image.direction, image.distance));
    double clear = sign->radius * image.size * az_view_scale(view, image.distance);
    double way = at.y > view->centre.y + clear ? 1 : -1;
    AzRect plate = {.width = extent.width + 2 * PADDING * size,
                    .height = extent.height + PADDING * size};
    double middle = at.y + way * (clear + TAIL * size + plate.height / 2);
    plate.x = round(az_max(0, az_min(at.x - plate.width / 2, view->width - plate.width)));
    plate.y = round(az_max(0, az_min(middle - plate.height / 2, view->height - plate.height)));

    AzColor ink = az_color_faded(AZ_INK, 0.88 * opacity);
    az_canvas_line(canvas, (AzVec2){at.x, at.y + way * clear},
                   (AzVec2){at.x, way > 0 ? plate.y : plate.y + plate.height}, size / 6, ink);
    az_canvas_box(canvas, plate, PADDING * size, ink);
    AzRect column = {.x = round(plate.x + (plate.width - WIDEST * size) / 2),
                     .y = round(plate.y + PADDING * size / 2),
                     .width = WIDEST * size};
    az_canvas_text(canvas, column, text, style);
}

void az_draw_sign_texts(AzCanvas *canvas, const AzScene *scene, const char *language)
{
    const AzLevel *level = scene->contents.level;
    AZ_EACH (const AzSignText, sign, scene->contents.gui.sign_texts) {
        const char *text = az_sign_text_in(level, sign, language);
        if (!*text || (sign->opacity == 0 && !scene->view.eye)) {
            continue;
        }
        Image image = nearest_image(scene, &level->world, &sign->pose);
        if (image.distance < scene->reach) {
            draw_plate(canvas, &scene->view, sign, image, text);
        }
    }
}
