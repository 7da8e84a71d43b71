#include "render/floors.h"

#include "render/palette.h"

/// A wall's drawn thickness, all of it behind the wall's line, in its patch's units.
#define WALL_THICKNESS 0.07
#define THICKEST_WALL_PIXELS 24

/// How far a floor runs past a link, in pixels: under the next one's soft edge, or just past its
/// hard one.
#define OVERRUN 1.0
#define PLAIN_OVERRUN 0.1

static void set_paint(vec4 paint, const AzPatch *patch, bool plain)
{
    const AzFloor *floor = &patch->floor;
    bool textured =
        floor->texture != AZ_NONE && floor->mesh == AZ_NONE && !(plain && floor->color.alpha > 0);
    if (textured || floor->color.alpha > 0) {
        az_color_store(az_color_or(floor->color, AZ_WHITE), paint);
    } else {
        vec4 curved;
        az_color_store(AZ_BONE, paint);
        az_color_store(patch->k > 0 ? AZ_AMBER : AZ_TEAL, curved);
        glm_vec4_lerp(paint, curved, (float)az_min(1, 1.1 * sqrt(sqrt(fabs(patch->k)))), paint);
    }
    paint[3] = textured ? (float)floor->texture : -1;
}

// The hue tells the layer. Pieces that are neighbours in one layer mostly differ in shade.
static void set_layer_paint(vec4 paint, const AzPiece *piece)
{
    static const AzColor hues[] = {{235, 225, 190}, {240, 170, 120}, {150, 205, 140},
                                   {125, 175, 230}, {205, 150, 215}, {225, 130, 140}};
    az_color_store(hues[piece->layer % AZ_COUNT(hues)], paint);
    glm_vec4_scale(paint, 1 - 0.08F * (float)((piece->exit + piece->entry + 1) % 3), paint);
    paint[3] = -1;
}

static void set_picture(vec4 picture, const AzFloor *floor)
{
    AzVec2 span = {floor->high.x - floor->low.x, floor->high.y - floor->low.y};
    span = floor->tile > 0 ? (AzVec2){floor->tile, floor->tile} : span;
    // Textures are stored from the top down.
    AzVec2 scale = {floor->crop.size.x / span.x, -floor->crop.size.y / span.y};
    az_store4(picture, scale.x, scale.y, floor->crop.offset.x - floor->low.x * scale.x,
              1 - floor->crop.offset.y - floor->low.y * scale.y);
}

static void set_pattern(vec4 pattern, const AzPatch *patch)
{
    const AzFloor *floor = &patch->floor;
    AzVec2 span = {floor->high.x - floor->low.x, floor->high.y - floor->low.y};
    if (patch->k == 0 && patch->corner_count != 4) {
        az_store4(pattern, 1, 1, 0, 0);
        return;
    }
    if (patch->k == 0) {
        // An even number of near-unit squares, so that the chequer carries on over a seam.
        double x = 2 * az_max(1, round(span.x / 2)) / az_max(span.x, 0.5);
        double y = 2 * az_max(1, round(span.y / 2)) / az_max(span.y, 0.5);
        az_store4(pattern, x, y, -floor->low.x * x, -floor->low.y * y);
        return;
    }
    // Two sectors to each edge: a regular patch shows its mirror lines. A large one has rings too.
    double sectors = 2 * (patch->corner_count <= 12 ? patch->corner_count : 8);
    double rings = az_max(span.x, span.y) > 3.6 ? 1 : 1e-3;
    az_store4(pattern, sectors / (2 * AZ_PI), rings, sectors / 4, rings < 1 ? 0.5 : 0);
}

void az_add_floor(AzFloorStrips *strips, AzQuads *quads, const AzWorld *world, const AzPiece *piece,
                  const AzView *view)
{
    const AzFan *fan = &piece->fan;
    const AzFace *exit = &world->faces.items[piece->exit];
    double pixel = az_view_pixel(view);
    double overrun = view->plain ? PLAIN_OVERRUN : OVERRUN;
    if (exit->link == AZ_NONE) {
        double thickness = az_min(WALL_THICKNESS / (fan->size * pixel), THICKEST_WALL_PIXELS);
        overrun = view->plain ? 0 : -thickness; // The sign tells the shader that it is a wall.
    }

    bool entered = piece->entry != AZ_NONE;
    AzBoundary inner = {entered ? &piece->entry_curve : NULL,
                        {piece->extent.low, az_min(piece->entry_extent.high, piece->extent.high)},
                        2};
    AzBoundary outer = {
        &piece->exit_curve,
        {az_clamp(piece->exit_extent.low, 0, piece->extent.high), piece->extent.high},
        2 + fabs(overrun)};
    az_cover(quads, fan, (AzRange){-fan->half, fan->half}, inner, outer, pixel);

    AzFloorStrip floor = {0};
    AzVec3 entry = entered ? world->faces.items[piece->entry].segment.normal : (AzVec3){0, 0, 0};
    const AzVec3 rows[] = {{1, 0, 0}, {0, 1, 0}, entry, exit->segment.normal};
    const AzPatch *patch = &world->patches.items[piece->patch];
    az_strip_set_rows(&floor.strip, fan, rows, overrun);
    if (view->inspect) {
        set_layer_paint(floor.paint, piece);
    } else {
        set_paint(floor.paint, patch, view->plain);
    }
    set_picture(floor.picture, &patch->floor);
    set_pattern(floor.pattern, patch);
    // A soft edge along a link that points nearly at the eye would run on past the corner.
    az_store4(floor.limits, piece->extent.low - pixel,
              exit->link != AZ_NONE ? piece->extent.high + overrun * pixel : AZ_FAR,
              exit->owner != AZ_NONE, 0);
    AZ_EACH (const AzQuad, quad, *quads) {
        az_strip_set_quad(&floor.strip, fan, quad);
        AZ_PUSH(*strips, floor);
    }
}
