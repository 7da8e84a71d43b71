#version 330 core
// A floor between the face that its rays came in by and the one that they leave by.

#include "strip_fragment.glsl"

uniform sampler2DArray pictures;
uniform vec3 stone;
uniform vec3 bronze;

flat in vec4 paint;
flat in vec4 picture;
flat in vec3 limits;
flat in vec4 pattern;

// The distance from the patch's origin of a point with this hypot(x, y).
float distance_out(float k, float s)
{
    float root = sqrt(abs(k));
    float x = root * s;
    float arc = k > 0.0 ? asin(min(x, 1.0)) : log(x + sqrt(x * x + 1.0));
    return x < 0.02 ? s : arc / root;
}

// A wave of ±1 that flips at whole numbers, averaged over `blur`.
vec2 square_wave(vec2 at, vec2 blur)
{
    vec2 before = abs(fract((at - 0.5 * blur) * 0.5) - 0.5);
    vec2 after = abs(fract((at + 0.5 * blur) * 0.5) - 0.5);
    return 2.0 * (before - after) / blur;
}

// The distance from a one-barbed arrow of length 2, which shows any turn or flip of the world.
float arrow(vec2 at)
{
    vec2 shaft = at - vec2(clamp(at.x, -1.0, 1.0), 0.0);
    vec2 barb = at - vec2(1.0, 0.0);
    barb -= vec2(-0.8, 0.6) * clamp(dot(barb, vec2(-0.8, 0.6)), 0.0, 0.9);
    return sqrt(min(dot(shaft, shaft), dot(barb, barb)));
}

// How much to darken a bare floor: a chequer, square if flat and polar if curved, ruled in thin
// lines, with an arrow on each tile. Detail finer than a pixel averages out.
float engraving(vec2 at, float s, float distance)
{
    bool flat_floor = ray.x == 0.0;
    vec2 dx = dFdx(at);
    vec2 dy = dFdy(at);
    vec2 turn = vec2(at.x * dx.y - at.y * dx.x, at.x * dy.y - at.y * dy.x) / (s * s + 1e-12);
    vec2 cell = (flat_floor ? at : vec2(atan(at.y, at.x + 1e-12), distance)) * pattern.xy + pattern.zw;
    vec2 blur = (flat_floor ? abs(dx) + abs(dy) : vec2(abs(turn.x) + abs(turn.y), fwidth(distance)));
    blur = blur * pattern.xy + 1e-3;

    vec2 wave = square_wave(cell, blur);
    vec2 within = fract(cell) - 0.5;
    vec2 rule = clamp(1.0 - (0.5 - abs(within)) / blur, 0.0, 1.0) * clamp(1.0 - 5.0 * blur, 0.0, 1.0);

    const float arrow_size = 0.11;
    vec2 local = (flat_floor ? within / pattern.xy : at - vec2(0.36, 0.12)) / arrow_size;
    float footprint = sqrt(0.5 * (dot(dx, dx) + dot(dy, dy))) / arrow_size;
    float stroke = clamp((0.1 - arrow(local)) / footprint + 0.5, 0.0, 1.0);
    stroke *= clamp(1.2 - footprint, 0.0, 1.0);

    float chequer = (flat_floor ? 0.035 : 0.075) * (1.0 + wave.x * wave.y);
    return chequer + 0.07 * max(rule.x, rule.y) + 0.17 * stroke;
}

void main()
{
    Sighting seen = look();
    vec2 at = seen.rows.xy;
    float past_entry = seen.rows.z == 0.0 ? 1e3 : seen.rows.z / slope(seen.rows.z);
    float to_exit = seen.rows.w / slope(seen.rows.w);
    float alpha = coverage(past_entry) * coverage(to_exit + abs(ray.w));
    alpha *= coverage(min(seen.distance - limits.x, limits.y - seen.distance) / pixel);

    float s = length(at);
    float distance = distance_out(ray.x, s);
    vec2 uv = at * (distance / (s + 1e-20)) * picture.xy + picture.zw;
    vec3 color = paint.rgb;
#if !PLAIN
    float shade = engraving(at, s, distance) + 0.07 * clamp(uv.x + uv.y - 0.6, -0.6, 1.4);
    color = mix(color, 0.45 * color * color + 0.5 * ink, shade * 1.25);
#endif
#if TEXTURED
    vec4 texel = texture(pictures, vec3(uv, paint.w));
    color = paint.w < 0.0 ? color : paint.rgb * texel.rgb + ink * (1.0 - texel.a);
#endif

#if PLAIN
    alpha *= step(0.0, seen.inside);
#else
    // A soft fringe lies outside the wedge. Whichever neighbour is drawn later smooths their border.
    alpha *= clamp(seen.inside + 1.0, 0.0, 1.0);
    color = mix(color, ink, 0.22 * clamp(1.5 - past_entry, 0.0, 1.0));
    float walled = ray.w < 0.0 ? 1.0 : 0.0;
    color = mix(color, ink, walled * clamp(1.6 - to_exit, 0.0, 1.0));
    color = mix(color, mix(stone, bronze, limits.z), walled * coverage(-to_exit));
#endif
    finish(color, alpha, seen.distance);
}
