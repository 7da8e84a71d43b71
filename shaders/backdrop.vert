#version 330 core
// One wedge of the backdrop: see src/render/backdrop.h.
#include "view_vertex.glsl"

layout(location = 0) in vec4 in_sides;
layout(location = 1) in vec4 in_reach;

out vec2 at;
flat out float disc;

void main()
{
    vec2 side = (gl_VertexID & 1) == 1 ? in_sides.zw : in_sides.xy;
    at = side * (gl_VertexID >= 2 ? in_reach.y : in_reach.x);
    place_vertex(at);
    disc = in_reach.y;
}
