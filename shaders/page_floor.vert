#version 330 core
// The floors of an atlas's page: see src/render/atlas/page_painter.c.
#include "view_vertex.glsl"

layout(location = 0) in vec4 in_place;
layout(location = 1) in vec4 in_point;
layout(location = 2) in vec4 in_paint;
layout(location = 3) in vec4 in_shade;
layout(location = 4) in vec4 in_pattern;

out vec2 offset;
out vec4 point;
flat out vec4 paint;
flat out vec4 shade;
flat out vec4 pattern;

void main()
{
    place_vertex(in_place.xy);
    offset = in_place.zw;
    point = in_point;
    paint = in_paint;
    shade = in_shade;
    pattern = in_pattern;
}
