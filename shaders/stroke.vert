#version 330 core
// One straight stroke of a line: see src/render/strokes.h.
#include "view_vertex.glsl"

layout(location = 0) in vec4 in_ends;
layout(location = 1) in vec4 in_form;
layout(location = 2) in vec4 in_color;
layout(location = 3) in vec4 in_style;

out vec2 offset;
out vec3 place; // Pixels to the left of its middle, half its width there, and how far along.
flat out vec4 tint;
flat out vec2 style; // An AzLineStyle, and how far along one pixel goes.

void main()
{
    bool second = gl_VertexID >= 2;
    vec2 run = in_ends.zw - in_ends.xy;
    float pixels = length(run) + 1e-9;
    float half_width = second ? in_form.y : in_form.x;
    float left = ((gl_VertexID & 1) == 1 ? 1.0 : -1.0) * (half_width + 0.5);
    offset = (second ? in_ends.zw : in_ends.xy) + left * vec2(-run.y, run.x) / pixels;
    place_vertex(offset);
    place = vec3(left, half_width, second ? in_form.w : in_form.z);
    tint = in_color;
    style = vec2(in_style.x, abs(in_form.w - in_form.z) / pixels + 1e-9);
}
