// What every shader of the world does last.

uniform vec2 centre;
uniform float rim;  // How far the tree reaches, in pixels.
uniform float fade; // One over the width of the rim's fade.
uniform float drain;
uniform vec3 ink;

out vec4 fragment;

// `pixels` is from the centre.
void finish(vec3 color, float alpha, float pixels)
{
#if PLAIN
    alpha *= step(pixels, rim);
#else
    float lit = clamp((rim - pixels) * fade, 0.0, 1.0);
    color = mix(color, vec3(dot(color, vec3(0.3, 0.55, 0.15))), drain);
    color = mix(ink, color, lit * lit * (3.0 - 2.0 * lit));
#endif
    // Written so that a NaN, from a pixel far outside a tiny piece, draws nothing.
    fragment = alpha > 0.0 ? vec4(color * alpha, alpha) : vec4(0.0);
}
