#version 330 core
// One sector of a mark, on an atlas's page.
#include "finish.glsl"
#include "mark_kinds.glsl"

uniform sampler2DArray pictures;

in vec3 unit;
in vec4 cuts;
flat in vec4 form;
flat in vec4 picture;
flat in vec4 tint; // Premultiplied.

// How many pixels it takes for a value to change by 1, along its steepest way.
float per_pixel(float value)
{
    return 1.0 / (length(vec2(dFdx(value), dFdy(value))) + 1e-18);
}

void main()
{
    bool of_mesh = is_of_mesh(form.x);
    vec2 at = unit.xy / max(unit.z + (of_mesh ? 0.0 : 1.0), 1e-6);
    vec2 sizes = vec2(per_pixel(at.x), per_pixel(at.y));
    float to_third = (1.0 - at.x - at.y) * per_pixel(at.x + at.y);
    vec2 to_sides = min(at * sizes, form.x == QUAD ? (1.0 - at) * sizes : vec2(to_third));
    // A mesh's soft edges lie wholly outside its parts, so that it shows no lines between them.
    float in_mesh = min(to_sides.x, to_sides.y) + 0.5;
    float reach = form.x == SQUARE ? max(abs(at.x), abs(at.y)) : length(at);
    float inside = of_mesh ? in_mesh : (1.0 - reach) * sizes.x;

    vec4 texel = texture(pictures, vec3(form.zw + mat2(picture) * at, form.y));
    vec4 color = tint;
    if (form.y >= 0.0) {
        color *= texel;
    } else if (!of_mesh) {
        color.rgb = mix(color.rgb, INK * color.a, 0.7 * clamp(1.0 - inside + clamp(0.12 * sizes.x, 0.6, 2.0), 0.0, 1.0));
    }
    bool cut_off = any(lessThan(cuts, vec4(-1e-6)));
    finish(color, cut_off ? 0.0 : clamp(inside + 0.5, 0.0, 1.0), 0.0);
}
