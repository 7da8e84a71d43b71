#version 330 core
// One strip of something that lies on the floor: see src/render/marks.h.

#include "strip_vertex.glsl"

layout(location = 9) in vec4 in_exit;
layout(location = 10) in vec4 in_sides;
layout(location = 11) in vec4 in_sector_entry;
layout(location = 12) in vec4 in_sector_exit;
layout(location = 13) in vec4 in_color;
layout(location = 14) in vec4 in_shape;

flat out vec4 exit;
flat out vec4 sides;
flat out vec4 sector_entry;
flat out vec4 sector_exit;
flat out vec4 tint;
flat out vec4 shape;

void main()
{
    place_strip(0.1);
    exit = in_exit;
    sides = in_sides;
    sector_entry = in_sector_entry;
    sector_exit = in_sector_exit;
    tint = in_color;
    shape = in_shape;
}
