// What every fragment shader of the world does last.

// `fading` is how far the tree reaches in pixels, one over the width of the rim's fade, and how much
// of the colour is drained.
#ifdef NO_SPARE_INPUTS
uniform vec2 view_centre;
uniform vec3 view_fading;
#define centre view_centre
#define fading view_fading
#else
flat in vec2 centre;
flat in vec3 fading;
#endif

out vec4 fragment;

// The colour is premultiplied, and is drawn over `covered` of the pixel. `pixels` is from the centre.
void finish(vec4 color, float covered, float pixels)
{
#if PLAIN
    color *= covered * step(pixels, fading.x);
#else
    // The colour comes in last, since it is ready last.
    float lit = clamp((fading.x - pixels) * fading.y, 0.0, 1.0);
    float shown = lit * lit * (3.0 - 2.0 * lit) * covered;
    float drained = shown * fading.z;
    float grey = dot(color.rgb, vec3(0.3, 0.55, 0.15));
    color = vec4(color.rgb * (shown - drained) + (grey * drained + INK * ((covered - shown) * color.a)),
                 color.a * covered);
#endif
    // Written so that a NaN, from a pixel far outside a tiny piece, draws nothing.
    fragment = color.a > 0.0 ? color : vec4(0.0);
}
