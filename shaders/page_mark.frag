#version 330 core
// One sector of a mark, on an atlas's page.
#include "finish.glsl"

uniform sampler2DArray pictures;

in vec3 unit;
in vec4 cuts;
flat in vec4 form;
flat in vec4 picture;
flat in vec4 tint;

const float SQUARE = 1.0;
const float TRIANGLE = 2.0;

// How many pixels there are to where a value is zero.
float pixels_to(float value)
{
    return value / (length(vec2(dFdx(value), dFdy(value))) + 1e-18);
}

void main()
{
    bool triangle = form.x == TRIANGLE;
    vec2 at = unit.xy / max(unit.z + (triangle ? 0.0 : 1.0), 1e-6);
    // A triangle's soft edge lies wholly outside it, so that a mesh shows no lines between them.
    float in_triangle = min(min(pixels_to(at.x), pixels_to(at.y)), pixels_to(1.0 - at.x - at.y)) + 0.5;
    float size = 1.0 / (length(vec2(dFdx(at.x), dFdy(at.x))) + 1e-18);
    float reach = form.x == SQUARE ? max(abs(at.x), abs(at.y)) : length(at);
    float inside = triangle ? in_triangle : (1.0 - reach) * size;

    vec4 texel = texture(pictures, vec3(form.zw + mat2(picture) * at, form.y));
    vec4 color = tint;
    if (form.y >= 0.0) {
        color *= vec4(texel.rgb / max(texel.a, 1e-3), texel.a);
    } else if (!triangle) {
        color.rgb = mix(color.rgb, ink, 0.7 * clamp(1.0 - inside + clamp(0.12 * size, 0.6, 2.0), 0.0, 1.0));
    }
    bool cut_off = any(lessThan(cuts, vec4(-1e-6)));
    finish(color.rgb, cut_off ? 0.0 : color.a * clamp(inside + 0.5, 0.0, 1.0), 0.0);
}
