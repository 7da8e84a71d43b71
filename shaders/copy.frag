#version 330 core
// One texel of a picture, unchanged.

uniform sampler2D picture;

in vec2 texel;

out vec4 fragment;

void main()
{
    fragment = vec4(texelFetch(picture, ivec2(texel), 0).rgb, 1.0);
}
