#version 330 core
// One sector of a mark, as one piece of the tree shows it.

#if !FLAT
#define NO_SPARE_INPUTS
#endif
#include "finish.glsl"
#include "strip_fragment.glsl"
#include "mark_kinds.glsl"

uniform sampler2DArray pictures;

flat in vec4 exit;
flat in vec4 sector_entry;
flat in vec4 sector_exit;
flat in vec4 sector_from;
flat in vec4 sector_to;
flat in vec4 picture;
flat in vec4 tint; // Premultiplied.
#if FLAT
flat in vec4 scales;    // `sizes`, `diagonal` and `overrun` below.
flat in vec2 texturing; // From the rows to the unit shape, and the mipmap.
#endif

// Where a pixel is in the unit shape, and how large that is drawn there.
struct Place {
    vec2 at;
    vec2 sizes;     // The pixels in a unit of x, and of y.
    float radial;   // The pixels in a unit of length(at).
    float diagonal; // The pixels in a unit of x + y.
    float overrun;  // How far the mark runs past the exit, in the units of that line.
};

Place place_of(vec3 rows, float kind)
{
#if FLAT
    return Place(rows.xy * texturing.x, scales.xy, scales.x, scales.z, scales.w);
#else
    vec2 at = rows.xy * (1.0 / max(rows.z + (is_of_mesh(kind) ? 0.0 : 1.0), 1e-6));
    vec2 dx = dFdx(at);
    vec2 dy = dFdy(at);
    vec2 outward = vec2(dot(at, dx), dot(at, dy));
    return Place(at, inversesqrt(dx * dx + dy * dy + 1e-36),
                 sqrt((dot(at, at) + 1e-36) / (dot(outward, outward) + 1e-36)), per_pixel(at.x + at.y),
                 ray.w * length(vec2(dFdx(dot(exit.xyz, rows)), dFdy(dot(exit.xyz, rows)))));
#endif
}

// Marks may be translucent, so each pixel belongs to just one piece and sector: these cuts are hard.
bool is_cut_off(PixelRay seen, float overrun)
{
    vec3 at = vec3(seen.rows.xy, FLAT == 1 ? 1.0 : seen.rows.z);
    float to_ends = min(dot(exit.xyz, at), min(dot(sector_exit.xyz, at), dot(sector_entry.xyz, at)));
    float to_sides = min(dot(sector_from.xyz, at), dot(sector_to.xyz, at));
    float past_entry = seen.rows.w;
#if MESHES && CURVED
    float entry_overrun = ray.w * length(vec2(dFdx(past_entry), dFdy(past_entry)));
    past_entry += exit.w == QUAD ? entry_overrun : 0.0;
#endif
    return min(min(seen.inside, past_entry), min(to_ends + overrun, to_sides + 1e-6)) < 0.0;
}

// The pixels to the outline, positive inside.
float depth_in_shape(Place place, float radius, float kind)
{
    vec2 to_sides = (1.0 - abs(place.at)) * place.sizes;
    float inside = kind == SQUARE ? min(to_sides.x, to_sides.y) : (1.0 - radius) * place.radial;
    vec2 to_first = place.at * place.sizes;
    vec2 to_last = kind == QUAD ? place.sizes - to_first : vec2((1.0 - place.at.x - place.at.y) * place.diagonal);
    to_sides = min(to_first, to_last);
    // A mesh's soft edges lie wholly outside its parts, so that it shows no lines between them.
    return is_of_mesh(kind) ? min(to_sides.x, to_sides.y) + (PLAIN == 1 ? 0.01 : 0.5) : inside;
}

// A pillar's collar spans the angle round it: a ring with a gap, or one that laps itself. The middle
// of each lap is towards the eye.
vec3 pillar_color(Place place, float radius)
{
    float turns = sector_exit.w;
    float facing = -place.at.x / (radius + 1e-20);
    vec2 laps = clamp(vec2(turns, turns - 1.0), 0.0, 1.0);
    vec2 ends = 1.0 - 2.0 * laps * laps * (3.0 - 2.0 * laps); // Close to cos(π × laps).
    vec2 spans = step(ends - vec2(0.001, -0.001), vec2(facing));
    vec2 bands = clamp((0.11 - abs(radius - vec2(0.68, 0.34))) * place.radial + 0.5, 0.0, 1.0);
    vec3 color = mix(STONE, INK, clamp(1.5 - (1.0 - radius) * place.radial, 0.0, 1.0));
    return mix(color, GOLD, abs(turns - 1.0) < 0.001 ? 0.0 : dot(spans, bands));
}

void main()
{
    PixelRay seen = trace_pixel();
    float kind = exit.w;
    Place place = place_of(seen.rows.xyz, kind);
    float radius = length(place.at);
    float inside = depth_in_shape(place, radius, kind);

    vec3 uv = vec3(vec2(sector_from.w, sector_to.w) + mat2(picture) * place.at, sector_entry.w);
#if FLAT
    vec4 texel = textureLod(pictures, uv, texturing.y);
#else
    vec4 texel = texture(pictures, uv);
#endif
    vec3 bare = tint.rgb;
#if !PLAIN
    float border = clamp(1.0 - inside + clamp(0.12 * place.sizes.x, 0.6, 2.0), 0.0, 1.0);
    bare = mix(bare, INK * tint.a, is_of_mesh(kind) ? 0.0 : 0.7 * border);
    bare = PILLARS == 1 && kind == PILLAR ? pillar_color(place, radius) : bare;
#endif
    vec4 color = sector_entry.w >= 0.0 ? tint * texel : vec4(bare, tint.a);
    finish(color, is_cut_off(seen, place.overrun) ? 0.0 : coverage(inside), seen.pixels);
}
