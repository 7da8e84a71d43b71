#version 330 core
// One sector of a mark, as one piece of the tree shows it.

#include "strip_fragment.glsl"

uniform sampler2DArray pictures;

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
const float BAR = 3.0;
const float GLASS = 4.0;

// Marks may be translucent, so each pixel belongs to just one piece and sector: these cuts are hard.
bool is_cut_off(Sighting seen)
{
    vec3 at = seen.rows.xyz;
    float to_exit = dot(exit.xyz, at);
    float to_ends = min(to_exit, min(dot(sector_exit.xyz, at), dot(sector_entry.xyz, at)));
    float to_sides = min(dot(sector_from.xyz, at), dot(sector_to.xyz, at));
    float in_sector = min(to_ends + ray.w * slope(to_exit), to_sides + 1e-6);
    return min(min(seen.inside, seen.rows.w), in_sector) < 0.0;
}

// The place in the unit shape. Discs and squares are stereographic, a triangle is barycentric, and a
// bar's x is S(distance from its line).
vec2 unit_place(float kind, vec3 rows)
{
    vec2 at = rows.xy / max(rows.z + (kind == TRIANGLE ? 0.0 : 1.0), 1e-6);
    return kind >= BAR ? vec2(rows.x, at.y) : at;
}

void main()
{
    Sighting seen = look();
    float kind = exit.w;
    vec2 at = unit_place(kind, seen.rows.xyz);

    // Distances to the outline, in pixels. Derivatives are taken before abs() folds them.
    vec2 dx = dFdx(at);
    vec2 dy = dFdy(at);
    vec2 per_pixel = sqrt(dx * dx + dy * dy) + 1e-20;
    float radius = length(at) + 1e-20;
    float to_circle = (1.0 - radius) * radius / (length(vec2(dot(at, dx), dot(at, dy))) + 1e-20);
    vec2 to_sides = (kind == TRIANGLE ? at : 1.0 - abs(at)) / per_pixel;
    float inside = kind == DISC ? to_circle : min(to_sides.x, to_sides.y);
    // A triangle's soft edge lies wholly outside it, so that a mesh shows no lines between them.
    float to_third_side = (1.0 - at.x - at.y) / slope(at.x + at.y);
    inside = kind == TRIANGLE ? min(inside, to_third_side) + (PLAIN == 1 ? 0.01 : 0.5) : inside;

    vec2 uv = vec2(sector_from.w, sector_to.w) + mat2(picture) * at;
    vec4 texel = texture(pictures, vec3(uv, sector_entry.w));
    vec4 color = tint;
    if (sector_entry.w >= 0.0) {
        color *= vec4(texel.rgb / max(texel.a, 1e-3), texel.a);
    }
#if !PLAIN
    else if (kind == GLASS) {
        float edge = clamp((abs(at.x) - 0.5) / per_pixel.x + 0.5, 0.0, 1.0);
        color = mix(vec4(0.9, 0.97, 1.0, 0.75), color, edge);
    } else if (kind <= SQUARE) {
        float outline = clamp(1.0 - inside + min(0.12 / per_pixel.x, 2.0), 0.0, 1.0);
        color.rgb = mix(color.rgb, ink, 0.6 * outline);
    }
#endif
    finish(color.rgb, is_cut_off(seen) ? 0.0 : color.a * coverage(inside), seen.distance);
}
