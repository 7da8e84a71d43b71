#version 330 core
// One strip of something that lies on the floor: see src/render/marks.h.

#include "strip_vertex.glsl"

layout(location = 9) in vec4 in_exit;
layout(location = 10) in vec4 in_sector_entry;
layout(location = 11) in vec4 in_sector_exit;
layout(location = 12) in vec4 in_sector_from;
layout(location = 13) in vec4 in_sector_to;
layout(location = 14) in vec4 in_picture;
layout(location = 15) in vec4 in_color;

flat out vec4 exit;
flat out vec4 sector_entry;
flat out vec4 sector_exit;
flat out vec4 sector_from;
flat out vec4 sector_to;
flat out vec4 picture;
flat out vec4 tint;

void main()
{
    place_strip(0.1);
    exit = in_exit;
    sector_entry = in_sector_entry;
    sector_exit = in_sector_exit;
    sector_from = in_sector_from;
    sector_to = in_sector_to;
    picture = in_picture;
    tint = in_color;
}
