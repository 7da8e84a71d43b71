// The patterns of bare floors: squares, triangles and pentagons. See src/render/floors.h.

struct Tile {
    float edge;  // The distance to its nearest side. The sign changes from each tile to the next.
    vec2 local;  // In the frame of its mark, which is nearly 2 long.
    float scale; // Those units in one of the patch's.
};

const float SQUARE_SCALE = 7.5;

Tile square_at(vec2 at, vec4 grid)
{
    vec2 cell = at * grid.xy + grid.zw;
    vec2 whole = floor(cell);
    vec2 within = cell - whole - 0.5;
    float parity = 4.0 * fract(0.5 * (whole.x + whole.y)) - 1.0;
    return Tile(parity * (0.5 - max(abs(within.x), abs(within.y))), SQUARE_SCALE * within, SQUARE_SCALE * grid.x);
}

// The 48 triangles between a cube's mirror planes, on the unit sphere. Only those of one hand have
// a mark.
Tile triangle_at(vec3 point, float root)
{
    vec3 a = abs(point);
    float parity = point.x * point.y * (a.x - a.y) * (a.z - a.x) * (a.z - a.y) < 0.0 ? -1.0 : 1.0;
    float least = min(a.x, min(a.y, a.z));
    float most = max(a.x, max(a.y, a.z));
    float middle = a.x + a.y + a.z - least - most;
    float edge = min(least, 0.7071 * min(middle - least, most - middle));
    return Tile(parity * edge, 12.0 * vec2(middle - 0.45, least - 0.16 + 9.0 * (1.0 - parity)), 12.0 * root);
}

// Right-angled pentagons, four to a corner. The point is reflected in the side that it lies beyond
// until it is in the middle one. `pentagon` is cosh and sinh of its inradius, the most folds, √−k.
Tile pentagon_at(vec3 point, vec4 pentagon)
{
    float parity = 1.0;
    float beyond;
    for (float folds = 0.0;; folds++) {
        vec2 right = vec2(abs(point.x), point.y);
        vec3 outs = vec3(-right.y, dot(right, vec2(0.95106, -0.30902)), dot(right, vec2(0.58779, 0.80902)));
        float farthest = max(outs.x, max(outs.y, outs.z));
        beyond = farthest * pentagon.x - point.z * pentagon.y;
        if (FOLDED == 0 || !(beyond > 0.0 && folds < pentagon.z)) {
            break;
        }
        vec2 side = farthest == outs.z ? vec2(0.58779, 0.80902) : vec2(0.95106, -0.30902);
        side = farthest == outs.x ? vec2(0.0, -1.0) : vec2(point.x < 0.0 ? -side.x : side.x, side.y);
        point -= 2.0 * beyond * vec3(side * pentagon.x, pentagon.y);
        parity = -parity;
    }
    float scale = max(7.0, 1.9 / pentagon.y);
    return Tile(parity * beyond, scale * vec2(point.x, parity * point.y), scale * pentagon.w);
}

// The distance from a dash with a dot beside one end, which shows any turn or flip of the world.
// Arrows are kept for pieces.
float floor_mark(vec2 at)
{
    vec2 dash = vec2(max(abs(at.x) - 0.8, 0.0), at.y);
    return min(length(dash), length(at - vec2(0.62, 0.62)) - 0.13);
}

// How dark a tile's chequer, its ruled sides and its mark are, and the pixels in one of its units.
// `footprint` is a pixel in those units. Detail finer than two pixels fades, so it cannot shimmer.
vec4 details_for(float footprint, float chequer)
{
    float fine = clamp(1.25 - footprint, 0.0, 1.0);
    return vec4(chequer * clamp(1.4 - 0.5 * footprint, 0.0, 1.0), 0.16 * fine, 0.26 * fine, 1.0 / footprint);
}

// How much to darken the floor. `across` is the tile's `edge` in pixels.
float engrave(Tile tile, float across, vec4 details)
{
    float stroke = clamp((0.11 - floor_mark(tile.local)) * details.w + 0.5, 0.0, 1.0);
    return details.x * (clamp(across + 0.5, 0.0, 1.0) - 0.5) + details.y * clamp(1.0 - abs(across), 0.0, 1.0) +
           details.z * stroke;
}
