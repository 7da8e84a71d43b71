#version 330 core
// The picture of a page, on its model.

uniform sampler2D page;

in vec2 uv;
in vec3 lighting;

out vec4 fragment;

void main()
{
    // The page changes in most frames, so it has no mipmaps. Two samples along the way that it is
    // most squeezed keep it from shimmering.
    vec2 dx = dFdx(uv);
    vec2 dy = dFdy(uv);
    vec2 along = 0.27 * (dot(dx, dx) > dot(dy, dy) ? dx : dy);
    vec3 color = 0.5 * (texture(page, uv + along).rgb + texture(page, uv - along).rgb);
    color = mix(INK, color, lighting.x) + lighting.y;
    // Where the surface turns away it goes to ink, which outlines it and smooths its silhouette.
    // A flat face that is merely seen aslant does not.
    float facing = abs(lighting.z);
    float outline = max(smoothstep(0.02, 0.2, facing), smoothstep(0.5, 4.0, facing / (fwidth(lighting.z) + 1e-6)));
    fragment = vec4(mix(INK, color, outline), 1.0);
}
