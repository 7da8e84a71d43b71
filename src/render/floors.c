#include "render/floors.h"

#include "render/features.h"
#include "render/gpu_values.h"

/// A wall's drawn thickness, all of it behind the wall's line, in its patch's units.
#define WALL_THICKNESS 0.1
#define THICKEST_WALL_PIXELS 24
#define STEEPEST_SLANT 3
#define STEEPEST_SLANT_AT_LINK 9 ///< It mostly runs on beyond, and would have a notch.
#define AT_CORNER 1e-3

/// How far a floor runs past a link, in pixels. It must lie under the next floor's soft edge, or
/// in a plain picture just pass its hard one.
#define OVERRUN 1.0
#define PLAIN_OVERRUN 0.1

/// With less curvature than this, a triangle or a pentagon would be larger than the view.
#define NEARLY_FLAT 0.04

/// A hyperbolic patch that reaches less far than this, in radii of curvature, is one tile.
#define ONE_TILE 1.15

/// The inradius of the right-angled pentagon, whose cosh is cos 45° / sin 36°.
#define PENTAGON_INRADIUS 0.6268696629

/// How often the shader may reflect a point to bring it into the middle pentagon.
#define MOST_FOLDS 12

/// A line that every point is well in front of.
#define NO_EXIT ((AzVec3){0, 0, 1})

static bool has_texture(const AzFloor *floor)
{
    return floor->texture != AZ_NONE && floor->mesh == AZ_NONE;
}

static unsigned pattern_of(const AzPatch *patch)
{
    if (patch->floor.blank) {
        return 0;
    }
    if (fabs(patch->k) < NEARLY_FLAT) {
        return AZ_FEATURE_SQUARES;
    }
    return patch->k > 0 ? AZ_FEATURE_TRIANGLES : AZ_FEATURE_PENTAGONS;
}

// A small hyperbolic patch has one pentagon in its middle. A large one is tiled with them.
static bool is_one_tile(const AzPatch *patch)
{
    const AzFloor *floor = &patch->floor;
    double span = az_max(floor->high.x - floor->low.x, floor->high.y - floor->low.y);
    return sqrt(-patch->k) * span < 2 * ONE_TILE && floor->low.x < 0 && floor->low.y < 0 &&
           floor->high.x > 0 && floor->high.y > 0;
}

unsigned az_floor_features(const AzPatch *patch)
{
    if (has_texture(&patch->floor)) {
        return AZ_FEATURE_TEXTURED;
    }
    unsigned pattern = pattern_of(patch);
    bool folded = pattern == AZ_FEATURE_PENTAGONS && !is_one_tile(patch);
    return AZ_FEATURE_UNTEXTURED | pattern | (folded ? AZ_FEATURE_FOLDED : 0);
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
    if (floor->tile > 0) {
        span = (AzVec2){floor->tile, floor->tile};
    }
    // Textures are stored from the top down.
    AzVec2 scale = {floor->crop.size.x / span.x, -floor->crop.size.y / span.y};
    az_store4(picture, scale.x, scale.y, floor->crop.offset.x - floor->low.x * scale.x,
              1 - floor->crop.offset.y - floor->low.y * scale.y);
}

static void set_squares(vec4 pattern, const AzPatch *patch)
{
    const AzFloor *floor = &patch->floor;
    if (!floor->fitted) {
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
    unsigned kind = pattern_of(patch);
    AzVec3 slope = patch->floor.slope;
    az_store4(look.shade, slope.x, slope.y, slope.z, kind);
    if (look.paint[3] >= 0) {
        set_picture(look.pattern, &patch->floor);
    } else if (kind == AZ_FEATURE_SQUARES) {
        set_squares(look.pattern, patch);
    } else if (kind == AZ_FEATURE_PENTAGONS) {
        set_pentagons(look.pattern, patch);
    } else if (kind == AZ_FEATURE_TRIANGLES) {
        az_store4(look.pattern, 0, 0, 0, sqrt(patch->k));
    }
    return look;
}

// Whether the pattern runs on unbroken through the piece's entry, so that no line is wanted there.
static bool pattern_continues(const AzWorld *world, const AzPiece *piece)
{
    if (piece->entry == AZ_NONE) {
        return true;
    }
    const AzLink *link = az_world_link(world, az_world_face(world, piece->entry)->link);
    bool beside_blank =
        az_world_patch(world, link->patch)->floor.blank ||
        az_world_patch(world, az_world_link(world, link->partner)->patch)->floor.blank;
    return beside_blank ||
           (link->quiet && (piece->fan.k > 0 || az_length2(az_xy(link->matrix.p)) < 1e-6));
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
    return sqrt(1 + slope * slope);
}

// Whether the piece's far side is at a corner with a link, or else with another wall.
static bool ends_in_corner(const AzWorld *world, const AzPiece *piece, bool with_link)
{
    const AzFan *fan = &piece->fan;
    const AzSegment *wall = &az_world_face(world, piece->exit)->segment;
    double u = az_piece_exit_at(piece, fan->half) > az_piece_exit_at(piece, -fan->half)
                   ? fan->half
                   : -fan->half;
    const AzPatch *patch = az_world_patch(world, piece->patch);
    AZ_EACH_FACE (id, patch) {
        const AzFace *face = az_world_face(world, id);
        const AzVec3 *ends[] = {&face->segment.left, &face->segment.right};
        bool counts = with_link ? face->link != AZ_NONE : (face->blocks & AZ_BLOCKS_SIGHT) != 0;
        for (int i = 0; i < 2 && counts; i++) {
            if (fabs(az_dot(wall->normal, *ends[i])) < AT_CORNER &&
                az_dot(wall->normal, *ends[1 - i]) > 0.5 * face->segment.half &&
                fabs(az_quadratic_at(az_fan_form(&fan->line, *ends[i]), u)) < AT_CORNER) {
                return true;
            }
        }
    }
    return false;
}

// In pixels: how much more than its thickness a wall needs. It must not stick out past a corner.
static double extra_depth(const AzWorld *world, const AzPiece *piece, double thickness,
                          const AzView *view)
{
    double slant = slant_of(piece, view);
    bool runs_on = slant > STEEPEST_SLANT && ends_in_corner(world, piece, true);
    double depth =
        thickness * (az_min(slant, runs_on ? STEEPEST_SLANT_AT_LINK : STEEPEST_SLANT) - 1);
    return depth > 1 && ends_in_corner(world, piece, false) ? 0 : depth;
}

// Returns the first of `count` new strips, to be filled in.
static AzFloorStrip *append_strips(AzFloors *floors, int count, int layer)
{
    uint8_t drawn_layer = (uint8_t)(layer < AZ_LAST_FLOOR_LAYER ? layer : AZ_LAST_FLOOR_LAYER);
    for (int i = 0; i < count; i++) {
        AZ_PUSH(floors->added_layers, drawn_layer);
    }
    AZ_RESERVE(floors->added, floors->added.count + count);
    floors->added.count += count;
    return floors->added.items + floors->added.count - count;
}

// Adds the part of the piece's floor that is within `extent`.
static void add_floor(AzFloors *floors, AzQuads *quads, const AzWorld *world, const AzPiece *piece,
                      AzRange extent, const AzFloorLook *look, const AzView *view)
{
    const AzFan *fan = &piece->fan;
    const AzFace *exit = az_piece_exit(piece, world);
    bool walled = piece->exit != AZ_NONE && exit->link == AZ_NONE;
    double overrun = view->plain ? PLAIN_OVERRUN : OVERRUN;
    if (walled) {
        double thickness = az_clamp(WALL_THICKNESS * az_view_scale(view, extent.high) / fan->size,
                                    1, THICKEST_WALL_PIXELS);
        bool covered = exit->pillar != AZ_NONE || exit->owner != AZ_NONE;
        // A negative overrun tells the shader that it is a wall.
        overrun = view->plain ? 0 : -(covered ? 1 : thickness);
    }
    bool entered = piece->entry != AZ_NONE;
    double deeper = overrun < -1 ? extra_depth(world, piece, -overrun, view) : 0;
    AzBoundary inner = {entered ? &piece->entry_curve : NULL,
                        {extent.low, az_clamp(piece->entry_extent.high, extent.low, extent.high)},
                        1.5};
    AzBoundary outer = {piece->exit != AZ_NONE ? &piece->exit_curve : NULL,
                        {az_clamp(piece->exit_extent.low, 0, extent.high),
                         extent.high + deeper / az_view_scale(view, extent.high)},
                        1.5 + fabs(overrun)};
    az_cover(quads, fan, (AzRange){-fan->half, fan->half}, inner, outer, view);

    AzFloorStrip *floor = append_strips(floors, quads->count, piece->layer);
    AzVec3 entry = entered ? az_world_face(world, piece->entry)->segment.normal : (AzVec3){0, 0, 0};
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
    az_store4(floor->limits, az_view_pixels(view, extent.low) - 1, farthest,
              pattern_continues(world, piece) ? 0 : 1,
              walled ? az_view_pixels(view, piece->exit_extent.low) : 0);
    az_strip_set_quad(&floor->strip, fan, quads->items);
    for (int i = 1; i < quads->count; i++) {
        floor[i] = floor[0];
        az_strip_set_quad(&floor[i].strip, fan, &quads->items[i]);
    }
}

void az_add_floors(AzFloors *floors, AzQuads *quads, const AzWorld *world,
                   const AzPieceGroup *group, const AzFloorLook *look, const AzView *view)
{
    if (group->smooth) {
        add_floor(floors, quads, world, &group->wall, group->wall.extent, look, view);
        return;
    }
    double clear = group->count > 1 ? group->clear : 0;
    if (group->count > 1) {
        add_floor(floors, quads, world, &group->whole, (AzRange){group->whole.extent.low, clear},
                  look, view);
    }
    for (const AzPiece *piece = group->pieces; piece < group->pieces + group->count; piece++) {
        add_floor(floors, quads, world, piece,
                  (AzRange){az_max(piece->extent.low, clear), piece->extent.high}, look, view);
    }
}

// A counting sort, which keeps the order within each layer.
void az_floors_sort(AzFloors *floors)
{
    int counts[AZ_LAST_FLOOR_LAYER + 1] = {0};
    AZ_EACH (const uint8_t, layer, floors->added_layers) {
        counts[*layer]++;
    }
    int next[AZ_LAST_FLOOR_LAYER + 1];
    int layer = 0;
    for (int total = 0; total < floors->added.count; layer++) {
        next[layer] = total;
        total += counts[layer];
        floors->layer_starts[layer + 1] = total;
    }
    floors->layer_count = layer;

    AZ_RESERVE(floors->strips, floors->added.count);
    floors->strips.count = floors->added.count;
    for (int i = 0; i < floors->added.count; i++) {
        floors->strips.items[next[floors->added_layers.items[i]]++] = floors->added.items[i];
    }
    floors->added.count = floors->added_layers.count = 0;
}

void az_floors_release(AzFloors *floors)
{
    AZ_RELEASE(floors->strips);
    AZ_RELEASE(floors->added);
    AZ_RELEASE(floors->added_layers);
    floors->layer_count = 0;
}
