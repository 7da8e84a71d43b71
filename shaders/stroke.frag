#version 330 core
// One straight stroke of a line, in one of the styles of src/objects/gui.h.
#include "finish.glsl"

in vec3 place;
flat in vec4 tint;
flat in vec2 style;

const float EDGED = 1.0;
const float BEAM = 2.0;
const float GLASS = 3.0;
const float DASHED = 4.0;
const float DOTTED = 5.0;
const float STITCHED = 6.0;
const float CROSSED = 7.0;
const float SHADOW = 8.0;

const float PERIOD = 0.17;

// How much of a pixel the dashes cover. Where they are too fine to see, it is their average.
float dashes(float kind)
{
    float period = PERIOD / style.y; // In pixels.
    float along = abs(fract(place.z / PERIOD) - 0.5) * period;
    float across = abs(place.x) / place.y;
    float outside = along - 0.3 * period;
    outside = kind == DOTTED ? length(vec2(along, 0.33 * period * across)) - 0.33 * period : outside;
    outside = kind >= STITCHED ? abs(along - (kind == CROSSED ? 0.38 * period * across : 0.0)) - 0.07 * period : outside;
    return mix(kind == STITCHED ? 0.2 : 0.5, clamp(0.5 - outside, 0.0, 1.0), clamp(0.5 * period - 1.5, 0.0, 1.0));
}

void main()
{
    float kind = style.x;
    float inside = place.y - abs(place.x);
    float alpha = tint.a * clamp(inside + 0.5, 0.0, 1.0);
    // A narrow line is all border, and keeps its own colour.
    float core = clamp(inside - max(0.3 * place.y, 0.5), 0.0, 1.0);
    float roomy = clamp(place.y - 0.7, 0.0, 1.0);
    vec3 color = mix(tint.rgb, ink, kind == EDGED ? 0.85 * roomy * (1.0 - core) : 0.0);
    color = mix(color, vec3(0.93, 0.97, 0.98), kind == GLASS ? core * roomy : 0.0);
    alpha *= kind == BEAM ? 0.3 + 0.7 * clamp(inside - 0.55 * place.y + 1.0, 0.0, 1.0) : 1.0;
    float dark = clamp(0.5 + 0.5 * place.x / place.y, 0.0, 1.0);
    alpha *= kind == SHADOW ? dark * dark * (3.0 - 2.0 * dark) : kind >= DASHED ? dashes(kind) : 1.0;
    finish(color, alpha, length(gl_FragCoord.xy - centre));
}
