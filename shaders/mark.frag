#version 330 core
// One sector of a mark, as one piece of the tree shows it.

#include "finish.glsl"
#include "strip_fragment.glsl"

uniform sampler2DArray pictures;
uniform vec3 stone;
uniform vec3 gold;

flat in vec4 exit;
flat in vec4 sector_entry;
flat in vec4 sector_exit;
flat in vec4 sector_from;
flat in vec4 sector_to;
flat in vec4 picture;
flat in vec4 tint;

const float DISC = 0.0;
const float SQUARE = 1.0;
const float TRIANGLE = 2.0;
const float PILLAR = 3.0;

// Marks may be translucent, so each pixel belongs to just one piece and sector: these cuts are hard.
bool is_cut_off(PixelRay seen)
{
    vec3 at = seen.rows.xyz;
    float to_exit = dot(exit.xyz, at);
    float to_ends = min(to_exit, min(dot(sector_exit.xyz, at), dot(sector_entry.xyz, at)));
    float to_sides = min(dot(sector_from.xyz, at), dot(sector_to.xyz, at));
    float in_sector = min(to_ends + ray.w / per_pixel(to_exit), to_sides + 1e-6);
    return min(min(seen.inside, seen.rows.w), in_sector) < 0.0;
}

// A pillar's collar spans the angle round it: a ring with a gap, or one that laps itself. The middle
// of each lap is towards the eye. `size` is the pixels in its radius.
vec3 pillar_color(vec2 at, float radius, float size)
{
    float turns = sector_exit.w;
    float facing = -at.x / radius;
    vec2 laps = clamp(vec2(turns, turns - 1.0), 0.0, 1.0);
    vec2 ends = 1.0 - 2.0 * laps * laps * (3.0 - 2.0 * laps); // Close to cos(π × laps).
    vec2 spans = step(ends - vec2(0.001, -0.001), vec2(facing));
    vec2 bands = clamp((0.11 - abs(radius - vec2(0.68, 0.34))) * size + 0.5, 0.0, 1.0);
    vec3 color = mix(stone, ink, clamp(1.5 - (1.0 - radius) * size, 0.0, 1.0));
    return mix(color, gold, abs(turns - 1.0) < 0.001 ? 0.0 : dot(spans, bands));
}

void main()
{
    PixelRay seen = trace_pixel();
    float kind = exit.w;
    // The place in the unit shape: barycentric for a triangle, and stereographic for the rest.
    vec2 at = seen.rows.xy / max(seen.rows.z + (kind == TRIANGLE ? 0.0 : 1.0), 1e-6);

    // Distances to the outline, in pixels. Derivatives are taken before abs() folds them.
    vec2 dx = dFdx(at);
    vec2 dy = dFdy(at);
    vec2 sizes = inversesqrt(dx * dx + dy * dy + 1e-36);
    float radius = length(at) + 1e-20;
    float size = radius / (length(vec2(dot(at, dx), dot(at, dy))) + 1e-20);
    vec2 to_sides = (kind == TRIANGLE ? at : 1.0 - abs(at)) * sizes;
    float inside = kind == DISC || kind == PILLAR ? (1.0 - radius) * size : min(to_sides.x, to_sides.y);
    // A triangle's soft edge lies wholly outside it, so that a mesh shows no lines between them.
    float to_third_side = (1.0 - at.x - at.y) * per_pixel(at.x + at.y);
    inside = kind == TRIANGLE ? min(inside, to_third_side) + (PLAIN == 1 ? 0.01 : 0.5) : inside;

    vec2 uv = vec2(sector_from.w, sector_to.w) + mat2(picture) * at;
    vec4 texel = texture(pictures, vec3(uv, sector_entry.w));
    vec4 color = tint;
    if (sector_entry.w >= 0.0) {
        color *= vec4(texel.rgb / max(texel.a, 1e-3), texel.a);
    }
#if !PLAIN
    else if (kind == PILLAR) {
        color.rgb = pillar_color(at, radius, size);
    } else if (kind != TRIANGLE) {
        color.rgb = mix(color.rgb, ink, 0.7 * clamp(1.0 - inside + clamp(0.12 * sizes.x, 0.6, 2.0), 0.0, 1.0));
    }
#endif
    finish(color.rgb, is_cut_off(seen) ? 0.0 : color.a * coverage(inside), seen.pixels);
}
