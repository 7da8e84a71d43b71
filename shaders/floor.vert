#version 330 core
// One strip of floor: see src/render/floors.h.
#include "view_vertex.glsl"
#include "strip_vertex.glsl"
#include "tiles.glsl"

layout(location = 9) in vec4 in_paint;
layout(location = 10) in vec4 in_shade;
layout(location = 11) in vec4 in_pattern;
layout(location = 12) in vec4 in_limits;

uniform sampler2DArray pictures;
uniform float outline;

flat out vec4 paint;
flat out vec4 shade;
flat out vec4 limits;
flat out vec4 pattern;
flat out float outlined;
#if FLAT
flat out vec4 scales;
flat out vec4 details;
flat out float mipmap;
#endif

void main()
{
    place_strip(PLAIN == 1 ? 0.1 : 1.0);
    paint = in_paint;
    shade = in_shade;
    limits = vec4(in_limits.xy, max(0.2 * in_limits.z, outline), in_limits.w);
    pattern = in_pattern;
    outlined = outline;
#if FLAT
    scales = vec4(1.0 / (ray.y * in_pattern.xy), per_pixel(vec4(0, 0, 1, 0)), per_pixel(vec4(0, 0, 0, 1)));
    details = in_shade.w == 0.0 ? vec4(0.0) : details_for(ray.y * SQUARE_SCALE * in_pattern.x, 0.07);
    mipmap = mipmap_for(pictures, plane[1].xy * in_pattern.xy, plane[2].xy * in_pattern.xy);
#endif
}
