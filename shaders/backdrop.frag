#version 330 core
// A compass rose among range rings, engraved tone on tone so that it cannot be taken for floor.
#include "finish.glsl"

in vec2 at; // In pixels from the centre.
flat in float disc; // Its radius in pixels.

const vec3 ENGRAVED = vec3(0.075, 0.085, 0.115);
const float RINGS = 8.0;

float line(float pixels)
{
    return clamp(1.0 - abs(pixels), 0.0, 1.0);
}

// How many pixels `turned` is inside a point of the rose that lies along x. Its tip is at `tip`.
float inside_point(vec2 turned, float tip)
{
    return 0.16 * (tip * disc - turned.x) - abs(turned.y);
}

void main()
{
    float pixels = length(at);

    // Turn by quarters to the nearest axis, and by an eighth from there to the nearest diagonal.
    vec2 axial = abs(at.x) > abs(at.y) ? at : vec2(at.y, -at.x);
    axial = axial.x < 0.0 ? -axial : axial;
    float way = axial.y < 0.0 ? -1.0 : 1.0;
    vec2 diagonal = 0.70711 * vec2(axial.x + way * axial.y, axial.y - way * axial.x);
    float in_long = inside_point(axial, 0.9);
    float in_short = inside_point(diagonal, 0.72);
    float inside = max(in_long, in_short);
    float across = in_long > in_short ? axial.y : diagonal.y;

    float pitch = disc / RINGS;
    float rings = line((fract(pixels * (1.0 / pitch) + 0.5) - 0.5) * pitch);
    float between = dot(vec2(axial.x, abs(axial.y)), vec2(-0.38268, 0.92388));
    float rules = max(rings, max(line(between), line(diagonal.y)));
    float facet = mix(-0.22, 0.42, clamp(across + 0.5, 0.0, 1.0));
    float tone = max(mix(0.75 * rules, facet, clamp(inside + 0.5, 0.0, 1.0)), 1.25 * line(inside) - 0.25);
    finish(vec4(SLATE + ENGRAVED * tone, 1.0), 1.0, pixels);
}
