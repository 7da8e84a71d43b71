#version 330 core
// One wedge of the backdrop: see src/render/backdrop.h.

uniform vec2 screen; // In pixels.
uniform vec2 centre;

layout(location = 0) in vec4 in_sides;
layout(location = 1) in vec4 in_reach;

flat out float disc;

void main()
{
    vec2 side = (gl_VertexID & 1) == 1 ? in_sides.zw : in_sides.xy;
    vec2 at = side * (gl_VertexID >= 2 ? in_reach.y : in_reach.x);
    gl_Position = vec4((centre + at) / screen * 2.0 - 1.0, 0.0, 1.0);
    disc = in_reach.y;
}
