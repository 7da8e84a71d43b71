#version 330 core
// A floor between the face that its rays came in by and the one that they leave by.
#include "finish.glsl"
#include "strip_fragment.glsl"
#include "tiles.glsl"

uniform sampler2DArray pictures;
uniform vec3 stone;
uniform vec3 seam_color;
uniform float outline;

flat in vec4 paint;
flat in vec4 shade;
flat in vec4 limits;
flat in vec4 pattern;

#if SQUARES || TRIANGLES || PENTAGONS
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

// How much to darken the floor: a chequer, ruled in thin lines, with marks. Detail that is finer
// than two pixels fades out, so that it cannot shimmer, and so does what is much magnified.
float engraving(vec2 at, float z)
{
    Tile tile = tile_at(at, z);
    vec2 dx = dFdx(at);
    vec2 dy = dFdy(at);
    float squares = dot(dx, dx) + dot(dy, dy);
    float contrast = 1.0;
#if CURVED
    float over_z = 1.0 / (z + 1e-6);
    vec2 outward = vec2(dot(at, dx), dot(at, dy)) * over_z;
    squares = max(squares + ray.x * dot(outward, outward), 1e-12);
#endif
#if TRIANGLES
    float unmagnified = pixel * ray.z;
    contrast = clamp(3.0 * abs(dx.x * dy.y - dx.y * dy.x) * over_z / (unmagnified * unmagnified), 0.4, 1.0);
#endif
    float footprint = sqrt(0.5 * squares) * tile.scale; // A tile is about 8 across.
    float across = tile.edge * per_pixel(tile.edge);
    float chequer = clamp(across + 0.5, 0.0, 1.0) - 0.5;
    float rule = clamp(1.0 - abs(across), 0.0, 1.0);
    float stroke = clamp((0.11 - floor_mark(tile.local)) / footprint + 0.5, 0.0, 1.0);
    float fine = clamp(1.25 - footprint, 0.0, 1.0);
    return contrast * ((CURVED == 1 ? 0.19 : 0.07) * chequer * clamp(1.4 - 0.5 * footprint, 0.0, 1.0) + fine * (0.16 * rule + 0.26 * stroke));
}
#endif

#if TEXTURED
// A map's [x, y], which is as long as the walk from the patch's origin.
vec2 offset_of(vec2 at)
{
    float root = sqrt(abs(ray.x));
    float x = root * length(at);
    float arc = ray.x > 0.0 ? asin(min(x, 1.0)) : log(x + sqrt(x * x + 1.0));
    return x < 0.02 ? at : at * arc / x;
}
#endif

void main()
{
    PixelRay seen = trace_pixel();
    vec2 at = seen.rows.xy;
    float past_entry = seen.rows.z == 0.0 ? 1e3 : seen.rows.z * per_pixel(seen.rows.z);
    float to_exit = seen.rows.w * per_pixel(seen.rows.w);
    float alpha = coverage(min(min(past_entry, to_exit + abs(ray.w)), min(seen.pixels - limits.x, limits.y - seen.pixels)));
    vec3 color = paint.rgb;

#if !PLAIN
#if CURVED
    float z = sqrt(max(1.0 - ray.x * dot(at, at), 0.0));
#else
    float z = 1.0;
#endif
    float tint = dot(shade.xyz, vec3(at, z));
#if CURVED
    tint *= min(1.0 / (z + 1e-6), 1.0);
#endif
    float dark = 0.05 + 0.07 * tint;
#if SQUARES || TRIANGLES || PENTAGONS
    float engraved = engraving(at, z);
    dark += shade.w == 0.0 ? 0.0 : engraved;
#endif
    color += dark * (0.45 * color * color + 0.5 * ink - color) * 1.25 + tint * vec3(-0.016, -0.004, 0.014);
#endif
#if TEXTURED
    vec4 texel = texture(pictures, vec3(offset_of(at) * pattern.xy + pattern.zw, paint.w));
    color = paint.w < 0.0 ? color : paint.rgb * texel.rgb + ink * (1.0 - texel.a);
#endif

#if PLAIN
    alpha *= step(0.0, seen.inside);
#else
    // A soft fringe lies outside the wedge. Whichever neighbour is drawn later smooths their border.
    alpha *= clamp(seen.inside + 1.0, 0.0, 1.0);
    float seam = clamp(1.3 + 2.0 * outline - past_entry, 0.0, 1.0);
    color = mix(color, seam_color, seam * limits.z);
#if WALLED
    // A wall darkens the floor at its foot, has a line of ink, and then is stone. One that points at
    // the eye does none of that before it begins.
    if (ray.w < 0.0 && seen.pixels > limits.w + 1.6 * ray.w - 1.0) {
        float foot = clamp(1.0 + to_exit / (1.6 * ray.w), 0.0, 1.0);
        color = mix(color, ink, max(0.16 * foot * foot, clamp(1.6 - to_exit, 0.0, 1.0)));
        color = mix(color, stone, clamp(0.5 - to_exit, 0.0, 1.0));
    }
#endif
#endif
    finish(color, alpha, seen.pixels);
}
