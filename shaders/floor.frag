#version 330 core
// A floor between the face that its rays came in by and the one that they leave by.
#include "finish.glsl"
#include "strip_fragment.glsl"
#include "tiles.glsl"

uniform sampler2DArray pictures;

flat in vec4 paint;
flat in vec4 shade;
flat in vec4 limits;
flat in vec4 pattern;
flat in float outlined;
#if FLAT
flat in vec4 scales; // The pixels in a square's two sides, and in a unit of the entry's row and the exit's.
flat in vec4 details;
flat in float mipmap;
#endif

#if FLAT
float engraving(vec2 at, float z)
{
    Tile tile = square_at(at, pattern);
    vec2 to_sides = (0.5 - abs(fract(at * pattern.xy + pattern.zw) - 0.5)) * scales.xy;
    float across = min(to_sides.x, to_sides.y);
    return engrave(tile, tile.edge < 0.0 ? -across : across, details);
}
#else
Tile tile_at(vec2 at, float z)
{
    Tile tile = Tile(0.0, vec2(0.0), 0.0);
#if SQUARES
    tile = square_at(at, pattern);
#endif
#if TRIANGLES
    if (SQUARES == 0 || shade.w == 2.0) {
        tile = triangle_at(vec3(at * pattern.w, z), pattern.w);
    }
#endif
#if PENTAGONS
    if (SQUARES + TRIANGLES == 0 || shade.w == 4.0) {
        tile = pentagon_at(vec3(at * pattern.w, z), pattern);
    }
#endif
    return tile;
}

// What is much magnified fades.
float engraving(vec2 at, float z)
{
    Tile tile = tile_at(at, z);
    vec2 dx = dFdx(at);
    vec2 dy = dFdy(at);
    float squares = dot(dx, dx) + dot(dy, dy);
    float contrast = shade.w == 0.0 ? 0.0 : 1.0;
#if CURVED
    float over_z = 1.0 / (z + 1e-6);
    vec2 outward = vec2(dot(at, dx), dot(at, dy));
    squares = max(squares + ray.x * dot(outward, outward) * (over_z * over_z), 1e-12);
#endif
#if TRIANGLES
    contrast *= clamp(3.0 / (ray.y * ray.y) * abs(dx.x * dy.y - dx.y * dy.x) * over_z, 0.4, 1.0);
#endif
    vec4 details = details_for(sqrt(squares) * (0.70711 * tile.scale), CURVED == 1 ? 0.19 : 0.07);
    return contrast * engrave(tile, tile.edge * per_pixel(tile.edge), details);
}
#endif

// The floor's colour, shaded by its slope and engraved with its pattern.
vec3 bare_color(vec2 at)
{
#if CURVED
    float z = sqrt(max(1.0 - ray.x * dot(at, at), 0.0));
    float tint = dot(shade.xyz, vec3(at, z)) * min(1.0 / (z + 1e-6), 1.0);
#else
    float z = 1.0;
    float tint = dot(shade.xyz, vec3(at, z));
#endif
    vec3 darker = 1.25 * (0.45 * paint.rgb * paint.rgb + 0.5 * INK - paint.rgb);
    vec3 color = paint.rgb + (0.05 + 0.07 * tint) * darker + tint * vec3(-0.016, -0.004, 0.014);
#if SQUARES || TRIANGLES || PENTAGONS
    color += engraving(at, z) * darker;
#endif
    return color;
}

vec3 textured_color(vec2 at)
{
#if CURVED
    // A picture lies in a map's [x, y], which is as long as the walk from the patch's origin.
    float x = sqrt(abs(ray.x) * dot(at, at));
    float arc = ray.x > 0.0 ? asin(min(x, 1.0)) : log(x + sqrt(x * x + 1.0));
    at *= x < 0.02 ? 1.0 : arc / x;
#endif
    vec3 uv = vec3(at * pattern.xy + pattern.zw, paint.w);
#if FLAT
    vec4 texel = textureLod(pictures, uv, mipmap);
#else
    vec4 texel = texture(pictures, uv);
#endif
    return paint.rgb * texel.rgb + INK * (1.0 - texel.a);
}

// The premultiplied colour of what is drawn along the floor's edges: a seam, and a wall.
vec4 edges(float past_entry, float to_exit, float pixels)
{
    vec4 color = vec4(outlined > 0.0 ? GOLD : INK, 1.0) * (clamp(1.3 + 2.0 * outlined - past_entry, 0.0, 1.0) * limits.z);
#if WALLED
    // A wall darkens the floor at its foot, has a line of ink, and then is stone. One that points at
    // the eye does none of that before it begins.
    if (ray.w < 0.0 && pixels > limits.w + 1.6 * ray.w - 1.0) {
        float foot = clamp(1.0 + to_exit * (0.625 / ray.w), 0.0, 1.0);
        color = mix(color, vec4(INK, 1.0), max(0.16 * foot * foot, clamp(1.6 - to_exit, 0.0, 1.0)));
        color.rgb += (STONE - INK) * clamp(0.5 - to_exit, 0.0, 1.0);
    }
#endif
    return color;
}

void main()
{
    PixelRay seen = trace_pixel();
#if FLAT
    float past_entry = seen.rows.z * scales.z;
#else
    float past_entry = seen.rows.z * per_pixel(seen.rows.z);
#endif
#if FLAT && !ROUND_WALLS
    float to_exit = seen.rows.w * scales.w;
#else
    float to_exit = seen.rows.w * per_pixel(seen.rows.w);
#endif
    past_entry = seen.rows.z == 0.0 ? 1e3 : past_entry;
    float alpha = coverage(min(min(past_entry, to_exit + abs(ray.w)), min(seen.pixels - limits.x, limits.y - seen.pixels)));

    vec3 color = PLAIN == 1 ? paint.rgb : bare_color(seen.rows.xy);
#if TEXTURED
    vec3 textured = textured_color(seen.rows.xy);
    color = UNTEXTURED == 1 && paint.w < 0.0 ? color : textured;
#endif
#if PLAIN
    alpha *= step(0.0, seen.inside);
#else
    // A soft fringe lies outside the wedge. Whichever neighbour is drawn later smooths their border.
    alpha *= clamp(seen.inside + 1.0, 0.0, 1.0);
    vec4 over = edges(past_entry, to_exit, seen.pixels);
    color = color * (1.0 - over.a) + over.rgb;
#endif
    finish(vec4(color, 1.0), alpha, seen.pixels);
}
