#version 330 core
// An opaque picture that fills the viewport, texel for pixel: see src/render/offscreen.h.

layout(location = 0) in vec4 in_size;

out vec2 texel;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
    texel = corner * in_size.xy;
}
