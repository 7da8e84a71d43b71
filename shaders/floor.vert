#version 330 core
// One strip of floor: see src/render/floors.h.
#include "strip_vertex.glsl"

layout(location = 9) in vec4 in_paint;
layout(location = 10) in vec4 in_shade;
layout(location = 11) in vec4 in_pattern;
layout(location = 12) in vec4 in_limits;

uniform float outline;

flat out vec4 paint;
flat out vec4 shade;
flat out vec4 limits;
flat out vec4 pattern;

void main()
{
    place_strip(PLAIN == 1 ? 0.1 : 1.0);
    paint = in_paint;
    shade = in_shade;
    limits = vec4(in_limits.xy, max(0.2 * in_limits.z, outline), in_limits.w);
    pattern = in_pattern;
}
