#version 330 core
// The floors of an atlas's page: see src/render/atlas/page_painter.c.

uniform vec2 screen; // In pixels.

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
    gl_Position = vec4(in_place.xy / screen * 2.0 - 1.0, 0.0, 1.0);
    offset = in_place.zw;
    point = in_point;
    paint = in_paint;
    shade = in_shade;
    pattern = in_pattern;
}
