#version 330 core
// Something that lies on an atlas's page: see src/render/atlas/page_marks.h.
#include "view_vertex.glsl"

layout(location = 0) in vec4 in_place;
layout(location = 1) in vec4 in_unit;
layout(location = 2) in vec4 in_cuts;
layout(location = 3) in vec4 in_picture;
layout(location = 4) in vec4 in_origin;
layout(location = 5) in vec4 in_color;

out vec3 unit;
out vec4 cuts;
flat out vec4 form; // The kind, the texture's layer, and u and v at the shape's origin.
flat out vec4 picture;
flat out vec4 tint;

void main()
{
    place_vertex(in_place.xy);
    unit = in_unit.xyz;
    cuts = in_cuts;
    form = vec4(in_place.zw, in_origin.xy);
    picture = in_picture;
    tint = vec4(in_color.rgb * in_color.a, in_color.a);
}
