#version 330 core
// One strip of something that lies on the floor: see src/render/marks.h.
#include "view_vertex.glsl"
#include "strip_vertex.glsl"
#include "mark_kinds.glsl"

layout(location = 9) in vec4 in_exit;
layout(location = 10) in vec4 in_sector_entry;
layout(location = 11) in vec4 in_sector_exit;
layout(location = 12) in vec4 in_sector_from;
layout(location = 13) in vec4 in_sector_to;
layout(location = 14) in vec4 in_picture;
layout(location = 15) in vec4 in_color;

uniform sampler2DArray pictures;

flat out vec4 exit;
flat out vec4 sector_entry;
flat out vec4 sector_exit;
flat out vec4 sector_from;
flat out vec4 sector_to;
flat out vec4 picture;
flat out vec4 tint;
#if FLAT
flat out vec4 scales;
flat out vec2 texturing;
#endif

void main()
{
    place_strip(0.1);
    exit = in_exit;
    sector_entry = in_sector_entry;
    sector_exit = in_sector_exit;
    sector_from = in_sector_from;
    sector_to = in_sector_to;
    picture = in_picture;
    tint = vec4(in_color.rgb * in_color.a, in_color.a);
#if FLAT
    float shrink = is_of_mesh(in_exit.w) ? 1.0 : 0.5;
    scales.xy = vec2(per_pixel(vec4(shrink, 0, 0, 0)), per_pixel(vec4(0, shrink, 0, 0)));
    scales.zw = vec2(per_pixel(vec4(1, 1, 0, 0)), in_ray.w / per_pixel(vec4(in_exit.xyz, 0)));
    mat2 uv_from_rows = shrink * mat2(in_picture);
    texturing = vec2(shrink, mipmap_for(pictures, uv_from_rows * plane[1].xy, uv_from_rows * plane[2].xy));
#endif
}
