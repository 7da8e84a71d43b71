// The vertex half of a strip: see src/render/strip.h.

uniform vec2 screen; // In pixels.
uniform vec2 centre;


layout(location = 0) in vec4 in_reach;
layout(location = 1) in vec4 in_wedge;
layout(location = 2) in vec4 in_ray;
layout(location = 3) in mat3x4 in_point;
layout(location = 6) in mat3x4 in_heading;

flat out vec4 wedge;
flat out vec4 ray;
flat out mat3x4 point;
flat out mat3x4 heading;

// `pad` widens the quad at its sides, in pixels. The fragment half finds the true sides.
void place_strip(float pad)
{
    mat2 screen_from_wedge = mat2(in_wedge.xy, -in_wedge.y, in_wedge.x);
    vec2 first = normalize(vec2(1.0, in_wedge.z));
    vec2 last = normalize(vec2(1.0, in_wedge.w));
    vec2 before = pad * vec2(first.y, -first.x);
    vec2 after = pad * vec2(-last.y, last.x);
    vec4 reach = in_reach;
    mat4x2 vertex_matrix = screen_from_wedge * mat4x2(first * reach.x + before, last * reach.y + after,
                                                      first * reach.z + before, last * reach.w + after);

    vec4 corner = vec4(equal(ivec4(gl_VertexID), ivec4(0, 1, 2, 3)));
    gl_Position = vec4((centre + vertex_matrix * corner) / screen * 2.0 - 1.0, 0.0, 1.0);
    wedge = in_wedge;
    ray = in_ray;
    point = in_point;
    heading = in_heading;
}
