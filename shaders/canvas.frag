#version 330 core
// A rounded box with a smooth edge, or the coverage of a run of text.

uniform sampler2D glyphs;

in vec2 local;
flat in vec4 form;
flat in vec2 texel_centre;
flat in vec4 color;

out vec4 fragment;

void main()
{
    vec2 corner = abs(local) - form.xy + form.z;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - form.z;
    float covered = form.w > 0.0 ? texelFetch(glyphs, ivec2(texel_centre + local), 0).r
                                 : clamp(0.5 - outside, 0.0, 1.0);
    fragment = vec4(color.rgb, 1.0) * color.a * covered;
}
