#version 330 core
// One sector of a mark, as one piece of the tree shows it.

#include "strip_fragment.glsl"

uniform sampler2DArray pictures;

flat in vec4 exit;
flat in vec4 sides;
flat in vec4 sector_entry;
flat in vec4 sector_exit;
flat in vec4 tint;
flat in vec4 shape;

const float DISC = 0.0;
const float SQUARE = 1.0;
const float GLASS = 2.0;

// Marks may be translucent, so each pixel belongs to just one piece and sector: these cuts are hard.
bool is_cut_off(Sighting seen)
{
    vec3 at = seen.rows.xyz;
    float to_exit = dot(exit.xyz, at);
    float overrun = ray.w * slope(to_exit);
    vec2 to_sides = vec2(sides.x * at.y - sides.y * at.x, at.x * sides.w - at.y * sides.z);
    float to_ends = min(min(to_exit, dot(sector_exit.xyz, at)), dot(sector_entry.xyz, at));
    return min(min(seen.inside, seen.rows.w), min(to_ends + overrun, min(to_sides.x, to_sides.y) + 1e-6)) < 0.0;
}

void main()
{
    Sighting seen = look();
    float kind = exit.w;
    vec2 at = seen.rows.xy / max(1.0 + seen.rows.z, 1e-6) / shape.xy;
    at.x = kind == GLASS ? seen.rows.x / shape.x : at.x;

    // Distances to the outline, in pixels. Derivatives are taken before abs() folds them.
    vec2 dx = dFdx(at);
    vec2 dy = dFdy(at);
    vec2 per_pixel = sqrt(dx * dx + dy * dy) + 1e-20;
    float radius = length(at) + 1e-20;
    vec2 to_sides = (1.0 - abs(at)) / per_pixel;
    float to_circle = (1.0 - radius) * radius / (length(vec2(dot(at, dx), dot(at, dy))) + 1e-20);
    float inside = kind == DISC ? to_circle : min(to_sides.x, to_sides.y);

    vec4 texel = texture(pictures, vec3(at * vec2(0.5, -0.5) + 0.5, sector_entry.w));
    vec4 color = tint;
    if (sector_entry.w >= 0.0) {
        color *= vec4(texel.rgb / max(texel.a, 1e-3), texel.a);
    }
#if !PLAIN
    else if (kind == GLASS) {
        float edge = clamp((abs(at.x) - 0.5) / per_pixel.x + 0.5, 0.0, 1.0);
        color = mix(vec4(0.9, 0.97, 1.0, 0.75), color, edge);
    } else {
        float outline = clamp(1.0 - inside + min(0.12 / per_pixel.x, 2.0), 0.0, 1.0);
        color.rgb = mix(color.rgb, ink, 0.6 * outline);
    }
#endif
    finish(color.rgb, is_cut_off(seen) ? 0.0 : color.a * coverage(inside), seen.distance);
}
