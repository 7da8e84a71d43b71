#version 330 core
// One icon: see src/render/icons.h.
#include "view_vertex.glsl"

layout(location = 0) in vec4 in_place;
layout(location = 1) in vec4 in_axes;
layout(location = 2) in vec4 in_picture;
layout(location = 3) in vec4 in_color;

out vec2 at; // Its picture goes from −1 to 1.
flat out vec3 form; // Its texture's layer, 1 if it is square, and half its width in pixels.
flat out vec4 picture;
flat out vec4 tint;

const float WITH_HALO = 1.45;

void main()
{
    at = WITH_HALO * vec2((gl_VertexID & 1) == 1 ? 1.0 : -1.0, gl_VertexID >= 2 ? 1.0 : -1.0);
    place_vertex(in_place.xy + mat2(in_axes) * at);
    form = vec3(in_place.zw, length(in_axes.xy));
    picture = in_picture;
    tint = in_color;
}
