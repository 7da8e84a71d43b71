// The vertex half of a strip: see src/render/strip.h.

uniform float pixel; // In the eye's units, at the centre.

layout(location = 0) in vec4 in_reach;
layout(location = 1) in vec4 in_wedge;
layout(location = 2) in vec4 in_ray;
layout(location = 3) in mat3x4 in_point;
layout(location = 6) in mat3x4 in_heading;

flat out vec4 wedge;
flat out vec4 ray; // k; t for each pixel, and at the eye; the pixels to run past the exit.
#if !FLAT
flat out mat3x4 point;
flat out mat3x4 heading;
#else
flat out mat3x4 plane; // The rows at the eye, and their change along the wedge and across it.
flat out mat2x3 curve; // The last row of the point's matrix and of the heading's.

// How many pixels it takes for a weighted sum of the rows to change by 1, along its steepest way.
float per_pixel(vec4 weights)
{
    vec2 slope = (weights * plane).yz;
    return inversesqrt(dot(slope, slope) + 1e-36);
}

// The mipmap for a texture whose u and v change by these for each pixel along the wedge and across
// it. Blending two takes twice as long, and is no nearer to the true picture than the finer alone.
float mipmap_for(sampler2DArray textures, vec2 along, vec2 across)
{
    float texels = max(length(along), length(across)) * float(textureSize(textures, 0).x);
    return floor(log2(max(1.125 * texels, 1.0)));
}
#endif

// `pad` widens the quad at its sides, in pixels. The fragment half finds the true sides.
void place_strip(float pad)
{
    bool is_last = (gl_VertexID & 1) == 1;
    vec2 side = normalize(vec2(1.0, is_last ? in_wedge.w : in_wedge.z));
    vec2 corner = side * in_reach[gl_VertexID] + (is_last ? pad : -pad) * vec2(-side.y, side.x);
    place_vertex(mat2(in_wedge.xy, -in_wedge.y, in_wedge.x) * corner);

    wedge = in_wedge;
    ray = vec4(in_ray.x, pixel * in_ray.z, -in_ray.y * in_ray.z, in_ray.w);
#if FLAT
    plane = mat3x4(in_point[0] + ray.z * in_heading[0], ray.y * in_heading[0], ray.y * in_heading[1]);
    curve = mat2x3(vec4(0, 0, 0, 1) * in_point, vec4(0, 0, 0, 1) * in_heading);
#else
    point = in_point;
    heading = in_heading;
#endif
}
