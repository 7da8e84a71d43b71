// The fragment half of a strip: from a pixel back along its ray. See src/geometry/fan.h.
//
// A software renderer is held up less by how many steps there are than by how many wait for one
// another. So sums are grouped to keep those chains short.

uniform float projection_scale; // As in src/render/view.h, but in pixels at the centre.

flat in vec4 wedge;
flat in vec4 ray;
#if FLAT
flat in mat3x4 plane;
#else
flat in mat3x4 point;
flat in mat3x4 heading;
#endif
#if FLAT && ROUND_WALLS
flat in mat2x3 curve;
#endif

struct PixelRay {
    vec4 rows;    // The strip's four rows, at the point that this pixel shows.
    float pixels; // From the centre.
    float inside; // Pixels to the nearer side of the wedge; negative outside it.
};

// C(t) and S(t) for any k, with no branch: a series for an eighth of t, doubled three times. `s` is
// kept multiplied by the doublings that are still to come.
vec2 trig(float k, float t)
{
    float x = (k / 64.0) * (t * t);
    float x2 = x * x;
    float c = (1.0 - x / 2.0) + x2 * ((1.0 / 24.0 - x * (1.0 / 720.0)) + x2 * (1.0 / 40320.0));
    float s = t * ((1.0 - x * (1.0 / 6.0)) + x2 * ((1.0 / 120.0 - x * (1.0 / 5040.0)) + x2 * (1.0 / 362880.0)));
    vec2 cs = vec2(1.0 - (k / 32.0) * (s * s), s * c);
    cs = vec2(1.0 - (k / 8.0) * (cs.y * cs.y), cs.y * cs.x);
    return vec2(1.0 - (k / 2.0) * (cs.y * cs.y), cs.y * cs.x);
}

PixelRay trace_pixel()
{
    // The nudge gives the pixel at the very centre a direction.
    vec2 offset = gl_FragCoord.xy - centre + vec2(1e-6, 0.0);
    vec2 at = vec2(dot(offset, wedge.xy), offset.y * wedge.x - offset.x * wedge.y);
    float r = length(offset);
    float over_r = 1.0 / r;
    // 1 − cos δ, in a form that keeps its digits in a thin wedge.
    vec2 off = vec2(r - at.x, at.y) * over_r;
    vec3 basis = vec3(1.0, off.y, 0.5 * dot(off, off));
#if PROJECTED
    float t = projection_scale * atanh(min(r / projection_scale, 0.99999)) * ray.y + ray.z;
#else
    float t = r * ray.y + ray.z;
#endif
#if CURVED
    vec2 cs = trig(ray.x, t);
#else
    vec2 cs = vec2(1.0, t);
#endif
#if FLAT
    vec4 rows = plane * vec3(1.0, at);
#else
    vec4 rows = cs.x * (point * basis) + cs.y * (heading * basis);
#endif
#if FLAT && ROUND_WALLS
    rows.w = dot(cs, basis * curve); // A round wall's row is not linear.
#endif
    return PixelRay(rows, r, min(at.y - at.x * wedge.z, at.x * wedge.w - at.y));
}

// How many pixels it takes for a value to change by 1, along its steepest way.
float per_pixel(float value)
{
    vec2 slope = vec2(dFdx(value), dFdy(value));
    return inversesqrt(dot(slope, slope) + 1e-36);
}

// The share of a pixel that is covered by a shape whose edge is `pixels` away, positive inside.
float coverage(float pixels)
{
#if PLAIN
    return step(0.0, pixels);
#else
    return clamp(pixels + 0.5, 0.0, 1.0);
#endif
}
