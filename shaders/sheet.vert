#version 330 core
// One layer of the visibility tree, as a tilted disc: see src/render/layers_view.c.

uniform vec2 screen; // In pixels.

layout(location = 0) in vec4 in_axes;  // Where the disc's x and y go, in pixels.
layout(location = 1) in vec4 in_place; // Its centre, and then the opacity of its glass.

out vec2 local; // The disc is 1 in radius.
flat out float glass;

void main()
{
    local = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec2 at = in_place.xy + mat2(in_axes) * local;
    gl_Position = vec4(at / screen * 2.0 - 1.0, 0.0, 1.0);
    glass = in_place.z;
}
