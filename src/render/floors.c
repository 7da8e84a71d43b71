#include "render/floors.h"

#include "render/palette.h"

/// A wall's drawn thickness, all of it behind the wall's line, in its patch's units.
#define WALL_THICKNESS 0.1
#define THICKEST_WALL_PIXELS 24
#define STEEPEST_SLANT 3
#define AT_CORNER 1e-3

/// How far a floor runs past a link, in pixels: under the next one's soft edge, or just past its
/// hard one.
#define OVERRUN 1.0
#define PLAIN_OVERRUN 0.1

/// With less curvature than this, a triangle or a pentagon would be larger than the view.
#define NEARLY_FLAT 0.04

/// A hyperbolic patch that reaches less far than this, in radii of curvature, is one tile.
#define ONE_TILE 1.15

/// The inradius of the right-angled pentagon, whose cosh is cos 45° / sin 36°.
#define PENTAGON_INRADIUS 0.6268696629

#define MOST_FOLDS 12

/// A line that every point is well in front of.
#define NO_EXIT ((AzVec3){0, 0, 1})

static bool has_texture(const AzFloor *floor)
{
    return floor->texture != AZ_NONE && floor->mesh == AZ_NONE;
}

static unsigned pattern_of(double k)
{
    if (fabs(k) < NEARLY_FLAT) {
        return AZ_FLOORS_SQUARES;
    }
    return k > 0 ? AZ_FLOORS_TRIANGLES : AZ_FLOORS_PENTAGONS;
}

// A small hyperbolic patch has one pentagon in its middle. A large one is tiled with them.
static bool is_one_tile(const AzPatch *patch)
{
    const AzFloor *floor = &patch->floor;
    double span = az_max(floor->high.x - floor->low.x, floor->high.y - floor->low.y);
    return sqrt(-patch->k) * span < 2 * ONE_TILE && floor->low.x < 0 && floor->low.y < 0 &&
           floor->high.x > 0 && floor->high.y > 0;
}

unsigned az_floor_kinds(const AzWorld *world)
{
    unsigned kinds = 0;
    AZ_EACH (const AzPatch, patch, world->patches) {
        kinds |= has_texture(&patch->floor) ? AZ_FLOORS_TEXTURED : pattern_of(patch->k);
        kinds |= patch->k != 0 ? AZ_FLOORS_CURVED : 0;
        kinds |= pattern_of(patch->k) == AZ_FLOORS_PENTAGONS && !is_one_tile(patch)
                     ? AZ_FLOORS_FOLDED
                     : 0;
    }
    AZ_EACH (const AzFace, face, world->faces) {
        bool may_hide = face->blocks & AZ_BLOCKS_SIGHT || face->owner != AZ_NONE;
        kinds |= may_hide ? AZ_FLOORS_WALLED : 0;
    }
    AZ_EACH (const AzLink, link, world->links) {
        kinds |= link->closable ? AZ_FLOORS_WALLED : 0;
    }
    return kinds;
}

static void set_paint(vec4 paint, const AzPatch *patch, bool plain)
{
    const AzFloor *floor = &patch->floor;
    bool textured = has_texture(floor) && !(plain && floor->color.alpha > 0);
    if (textured || floor->color.alpha > 0) {
        az_color_store(az_color_or(floor->color, AZ_WHITE), paint);
    } else {
        vec4 curved;
        az_color_store(AZ_BONE, paint);
        az_color_store(patch->k > 0 ? AZ_AMBER : AZ_TEAL, curved);
        glm_vec4_lerp(paint, curved, (float)az_min(1, 0.95 * sqrt(sqrt(fabs(patch->k)))), paint);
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

static void set_squares(vec4 pattern, const AzPatch *patch)
{
    const AzFloor *floor = &patch->floor;
    if (patch->corner_count != 4) {
        az_store4(pattern, 1, 1, 0, 0);
        return;
    }
    // An even number of near-unit squares, so that the chequer carries on over a seam.
    AzVec2 span = {floor->high.x - floor->low.x, floor->high.y - floor->low.y};
    double x = 2 * az_max(1, round(span.x / 2 + 0.01)) / az_max(span.x, 0.5);
    double y = 2 * az_max(1, round(span.y / 2 + 0.01)) / az_max(span.y, 0.5);
    az_store4(pattern, x, y, -floor->low.x * x, -floor->low.y * y);
}

static void set_pentagons(vec4 pattern, const AzPatch *patch)
{
    const AzFloor *floor = &patch->floor;
    double root = sqrt(-patch->k);
    AzVec2 half = {root * (floor->high.x - floor->low.x) / 2,
                   root * (floor->high.y - floor->low.y) / 2};
    bool one_tile = is_one_tile(patch);
    double inradius = one_tile ? 0.42 * az_min(half.x, half.y) : PENTAGON_INRADIUS;
    az_store4(pattern, cosh(inradius), sinh(inradius), one_tile ? 0 : MOST_FOLDS, root);
}

AzFloorLook az_floor_look(const AzPatch *patch, bool plain)
{
    AzFloorLook look = {0};
    set_paint(look.paint, patch, plain);
    unsigned kind = pattern_of(patch->k);
    AzVec3 slope = patch->floor.slope;
    az_store4(look.shade, slope.x, slope.y, slope.z, kind);
    if (look.paint[3] >= 0) {
        set_picture(look.pattern, &patch->floor);
    } else if (kind == AZ_FLOORS_SQUARES) {
        set_squares(look.pattern, patch);
    } else if (kind == AZ_FLOORS_PENTAGONS) {
        set_pentagons(look.pattern, patch);
    } else {
        az_store4(look.pattern, 0, 0, 0, sqrt(patch->k));
    }
    return look;
}

// Whether the pattern runs on unbroken through the piece's entry, so that no line is wanted there.
static bool runs_on(const AzWorld *world, const AzPiece *piece)
{
    if (piece->entry == AZ_NONE) {
        return true;
    }
    const AzLink *link = &world->links.items[world->faces.items[piece->entry].link];
    return link->quiet && (piece->fan.k > 0 || az_length2(az_xy(link->matrix.p)) < 1e-6);
}

// A wall that is seen at a slant is this many times deeper along a ray than it is thick.
static double slant_of(const AzPiece *piece, const AzView *view)
{
    const AzFan *fan = &piece->fan;
    AzQuadratic s = piece->exit_curve.s;
    AzQuadratic c = piece->exit_curve.c;
    double steepest = 0;
    for (int side = -1; side <= 1; side += 2) {
        double u = side * fan->half;
        AzTrig at = {az_quadratic_at(c, u), az_quadratic_at(s, u)};
        double change = (s.c1 + 2 * u * s.c2) * at.c - at.s * (c.c1 + 2 * u * c.c2);
        steepest =
            az_max(steepest, fabs(change) / (fabs(at.c * at.c + fan->k * at.s * at.s) + 1e-30));
    }
    double slope = steepest * az_view_scale(view, piece->extent.high) /
                   (2 * fan->size * az_view_pixels(view, piece->extent.high) + 1e-30);
    return az_min(sqrt(1 + slope * slope), STEEPEST_SLANT);
}

// Whether the piece's far side is at a corner with another wall, past which its own must not stick.
static bool ends_in_corner(const AzWorld *world, const AzPiece *piece)
{
    const AzFan *fan = &piece->fan;
    const AzSegment *wall = &world->faces.items[piece->exit].segment;
    double u = az_piece_exit_at(piece, fan->half) > az_piece_exit_at(piece, -fan->half)
                   ? fan->half
                   : -fan->half;
    const AzPatch *patch = &world->patches.items[piece->patch];
    for (int i = 2 * patch->first_face; i < 2 * (patch->first_face + patch->face_count); i++) {
        AzVec3 end = az_world_end(world, i);
        if (world->faces.items[i / 2].blocks & AZ_BLOCKS_SIGHT &&
            fabs(az_dot(wall->normal, end)) < AT_CORNER &&
            az_dot(wall->normal, az_world_end(world, i ^ 1)) >
                0.5 * world->faces.items[i / 2].segment.half &&
            fabs(az_quadratic_at(az_fan_form(&fan->line, end), u)) < AT_CORNER) {
            return true;
        }
    }
    return false;
}

// The part of the piece that is within `extent`.
static void add_floor(AzFloorStrips *strips, AzQuads *quads, const AzWorld *world,
                      const AzPiece *piece, AzRange extent, const AzFloorLook *look,
                      const AzView *view)
{
    const AzFan *fan = &piece->fan;
    const AzFace *exit = az_piece_exit(piece, world);
    bool walled = piece->exit != AZ_NONE && exit->link == AZ_NONE;
    double overrun = view->plain ? PLAIN_OVERRUN : OVERRUN;
    if (walled) {
        double thickness = az_clamp(WALL_THICKNESS * az_view_scale(view, extent.high) / fan->size,
                                    1, THICKEST_WALL_PIXELS);
        bool covered = exit->pillar != AZ_NONE || exit->owner != AZ_NONE;
        overrun = view->plain
                      ? 0
                      : -(covered ? 1 : thickness); // The sign tells the shader that it is a wall.
    }
    bool entered = piece->entry != AZ_NONE;
    double deeper = overrun < -1 ? -overrun * (slant_of(piece, view) - 1) : 0;
    deeper = deeper > 1 && ends_in_corner(world, piece) ? 0 : deeper;
    AzBoundary inner = {entered ? &piece->entry_curve : NULL,
                        {extent.low, az_clamp(piece->entry_extent.high, extent.low, extent.high)},
                        1.5};
    AzBoundary outer = {piece->exit != AZ_NONE ? &piece->exit_curve : NULL,
                        {az_clamp(piece->exit_extent.low, 0, extent.high),
                         extent.high + deeper / az_view_scale(view, extent.high)},
                        1.5 + fabs(overrun)};
    az_cover(quads, fan, (AzRange){-fan->half, fan->half}, inner, outer, view);

    AzFloorStrip *floor = AZ_APPEND(*strips);
    AzVec3 entry = entered ? world->faces.items[piece->entry].segment.normal : (AzVec3){0, 0, 0};
    const AzVec3 rows[] = {{1, 0, 0}, {0, 1, 0}, entry, NO_EXIT};
    az_strip_set_rows(&floor->strip, fan, rows, overrun);
    if (piece->exit != AZ_NONE) {
        az_strip_set_curve(&floor->strip, &piece->exit_curve);
    }
    floor->look = *look;
    if (view->inspect) {
        set_layer_paint(floor->look.paint, piece);
    }
    // An edge that points nearly at the eye would otherwise run on past its corner.
    double farthest =
        view->plain && walled ? AZ_FAR : az_view_pixels(view, extent.high) + fabs(overrun) + deeper;
    az_store4(floor->limits, az_view_pixels(view, extent.low) - 1, farthest, !runs_on(world, piece),
              walled ? az_view_pixels(view, piece->exit_extent.low) : 0);
    az_strip_set_quad(&floor->strip, fan, quads->items);
    for (int i = 1; i < quads->count; i++) {
        AZ_RESERVE(*strips, strips->count + 1);
        floor = &strips->items[strips->count++];
        *floor = floor[-1];
        az_strip_set_quad(&floor->strip, fan, &quads->items[i]);
    }
}

void az_add_floors(AzFloorStrips *strips, AzQuads *quads, const AzWorld *world,
                   const AzSheaf *sheaf, const AzFloorLook *look, const AzView *view)
{
    if (sheaf->smooth) {
        add_floor(strips, quads, world, &sheaf->wall, sheaf->wall.extent, look, view);
        return;
    }
    double clear = sheaf->count > 1 ? sheaf->clear : 0;
    if (sheaf->count > 1) {
        add_floor(strips, quads, world, &sheaf->whole, (AzRange){sheaf->whole.extent.low, clear},
                  look, view);
    }
    for (const AzPiece *piece = sheaf->pieces; piece < sheaf->pieces + sheaf->count; piece++) {
        add_floor(strips, quads, world, piece,
                  (AzRange){az_max(piece->extent.low, clear), piece->extent.high}, look, view);
    }
}
