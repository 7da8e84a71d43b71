#version 330 core
// An undistorted picture of a piece, on a pale halo that veils the sliver beneath.
#include "finish.glsl"

uniform sampler2DArray pictures;

in vec2 at;
flat in vec3 form;
flat in vec4 picture;
flat in vec4 tint;

void main()
{
    float radius = form.y > 0.5 ? max(abs(at.x), abs(at.y)) : length(at);
    vec4 texel = texture(pictures, vec3(picture.xy + picture.zw * at, form.x));
    vec4 piece = (form.x < 0.0 ? vec4(1.0) : texel) * clamp((1.0 - radius) * form.z + 0.5, 0.0, 1.0);
    float halo = 0.9 * (1.0 - smoothstep(0.85, 1.45, mix(radius, length(at), 0.3))) * (1.0 - piece.a);
    finish(vec4(piece.rgb * tint.rgb + CREAM * halo, piece.a + halo), tint.a, 0.0);
}
