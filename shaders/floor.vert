#version 330 core
// One strip of floor: see src/render/floors.h.
#include "strip_vertex.glsl"

layout(location = 9) in vec4 in_paint;
layout(location = 10) in vec4 in_shade;
layout(location = 11) in vec4 in_limits;
layout(location = 12) in vec4 in_pattern;

flat out vec4 paint;
flat out vec4 shade;
flat out vec3 limits;
flat out vec4 pattern;

void main()
{
    place_strip(PLAIN == 1 ? 0.1 : 1.0);
    paint = in_paint;
    shade = in_shade;
    limits = in_limits.xyz;
    pattern = in_pattern;
}
