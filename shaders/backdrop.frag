#version 330 core
// A compass rose among range rings, engraved tone on tone so that it cannot be taken for floor.
#include "finish.glsl"

uniform vec3 slate;

flat in float disc; // Its radius in pixels.

const vec3 ENGRAVED = vec3(0.075, 0.085, 0.115);
const float RINGS = 8.0;

float line(float pixels)
{
    return clamp(1.0 - abs(pixels), 0.0, 1.0);
}

// How many pixels `at` is inside a point of the rose that lies along x. Its tip is at `tip`.
float inside_point(vec2 at, float tip)
{
    return 0.16 * (tip * disc - at.x) - abs(at.y);
}

void main()
{
    vec2 at = gl_FragCoord.xy - centre;
    float pixels = length(at);

    // Turn by quarters to the nearest axis, and by an eighth from there to the nearest diagonal.
    vec2 axial = abs(at.x) > abs(at.y) ? at * sign(at.x) : vec2(at.y, -at.x) * sign(at.y);
    float way = axial.y < 0.0 ? -1.0 : 1.0;
    vec2 diagonal = 0.70711 * vec2(axial.x + way * axial.y, axial.y - way * axial.x);
    float in_long = inside_point(axial, 0.9);
    float in_short = inside_point(diagonal, 0.72);
    float inside = max(in_long, in_short);
    float across = in_long > in_short ? axial.y : diagonal.y;

    float pitch = disc / RINGS;
    float rings = line((fract(pixels / pitch + 0.5) - 0.5) * pitch);
    float between = dot(vec2(axial.x, abs(axial.y)), vec2(-0.38268, 0.92388));
    float rules = max(rings, max(line(between), line(diagonal.y)));
    float facet = mix(-0.22, 0.42, clamp(across + 0.5, 0.0, 1.0));
    float tone = max(mix(0.75 * rules, facet, clamp(inside + 0.5, 0.0, 1.0)), 1.25 * line(inside) - 0.25);
    finish(slate + ENGRAVED * tone, 1.0, pixels);
}
