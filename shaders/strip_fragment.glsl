// The fragment half of a strip: from a pixel back along its ray. See src/geometry/fan.h.

uniform float pixel; // In the eye's units, at the centre.
uniform float projection_scale;  // As in src/render/view.h.

flat in vec4 wedge;
flat in vec4 ray;
flat in mat3x4 point;
flat in mat3x4 heading;

struct PixelRay {
    vec4 rows;    // The strip's four rows, at the point that this pixel shows.
    float pixels; // From the centre.
    float inside; // Pixels to the nearer side of the wedge; negative outside it.
};

// C(t) and S(t) for any k, with no branch: a series for an eighth of t, doubled three times.
vec2 trig(float k, float t)
{
    float s = t * 0.125;
    float x = k * s * s;
    float versine = x * (1.0 / 2.0 - x * (1.0 / 24.0 - x * (1.0 / 720.0 - x * (1.0 / 40320.0))));
    s *= 1.0 - x * (1.0 / 6.0 - x * (1.0 / 120.0 - x * (1.0 / 5040.0 - x * (1.0 / 362880.0))));
    for (int i = 0; i < 3; i++) {
        float doubled = 2.0 * s * (1.0 - versine);
        versine = 2.0 * k * s * s;
        s = doubled;
    }
    return vec2(1.0 - versine, s);
}

PixelRay trace_pixel()
{
    // The nudge gives the pixel at the very centre a direction.
    vec2 offset = gl_FragCoord.xy - centre + vec2(1e-6, 0.0);
    vec2 at = vec2(dot(offset, wedge.xy), offset.y * wedge.x - offset.x * wedge.y);
    float over_r = inversesqrt(dot(at, at));
    float r = dot(at, at) * over_r;
    // 1 − cos δ, in a form that keeps its digits in a thin wedge.
    vec2 off = vec2(1.0 - at.x * over_r, at.y * over_r);
    vec3 basis = vec3(1.0, off.y, 0.5 * dot(off, off));
#if PROJECTED
    float distance = projection_scale * atanh(min(r * pixel / projection_scale, 0.99999));
#else
    float distance = r * pixel;
#endif
    float t = (distance - ray.y) * ray.z;
#if CURVED
    vec2 cs = trig(ray.x, t);
#else
    vec2 cs = vec2(1.0, t);
#endif
    return PixelRay(point * (cs.x * basis) + heading * (cs.y * basis), r,
                    min(at.y - at.x * wedge.z, at.x * wedge.w - at.y));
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
