#version 330 core
// One straight stroke of a line, in one of the styles of src/objects/gui.h.
#include "finish.glsl"

in vec2 offset;
in vec3 place;
flat in vec4 tint;
flat in vec2 style;

const bool RARE = RARE_STYLES == 1;

const float EDGED = 1.0;
const float BEAM = 2.0;
const float GLASS = 3.0;
const float DASHED = 4.0;
const float DOTTED = 5.0;
const float STITCHED = 6.0;
const float CROSSED = 7.0;
const float SHADOW = 8.0;
const float RAILS = 9.0;
const float WARNING = 10.0;
const float PAINT = 11.0;
const float ROPE = 12.0;
const float WIRE = 13.0;
const float TAGGED_BEAM = 14.0;

const float PERIOD = 0.17;

const float BEAD_PITCH = 0.34;
const float BEAD_RADIUS = 0.055;

// From one glyph on a beam to the next, and half a glyph's length.
const float GLYPH_PITCH = 0.62;
const float GLYPH_HALF = 0.1;

// How much of a pixel a pattern covers, from how many pixels outside it that is. Where the pattern is
// too fine to see, it is its average.
float pattern(float outside, float period, float average)
{
    return mix(average, clamp(0.5 - outside, 0.0, 1.0), clamp(0.5 * period - 1.5, 0.0, 1.0));
}

float dashes(float kind, float across)
{
    float period = PERIOD / style.y; // In pixels.
    float slant = RARE && (kind == WARNING || kind == ROPE) ? 0.4 * across : 0.0;
    float along = abs(fract(place.z / PERIOD + slant) - 0.5) * period;
    float wide = abs(across);
    float outside = along - (RARE && kind == ROPE ? 0.12 : 0.28) * period;
    if (kind == DOTTED) {
        outside = length(vec2(along, 0.33 * period * wide)) - 0.33 * period;
    } else if (kind == STITCHED || kind == CROSSED) {
        outside = abs(along - (kind == CROSSED ? 0.38 * period * wide : 0.0)) - 0.07 * period;
    } else if (RARE && kind == RAILS) {
        outside = min(along - 0.08 * period, (abs(wide - 0.6) - 0.15) * place.y);
    }
    return pattern(outside, period, kind == STITCHED || (RARE && kind == ROPE) ? 0.2 : 0.5);
}

// How far a pixel is outside a disc, a triangle, a square or a cross, in half-widths of the beam.
float outside_glyph(float tag, float across)
{
    vec2 at = vec2((fract(place.z / GLYPH_PITCH) - 0.5) * GLYPH_PITCH / GLYPH_HALF, across);
    vec2 folded = abs(at);
    float square = max(folded.x, folded.y);
    float triangle = max(-at.x - 0.8, 0.45 * at.x + 0.89 * folded.y - 0.5);
    float plus = max(square - 0.95, min(folded.x, folded.y) - 0.34);
    return tag < 0.5 ? length(at) - 0.8 : tag < 1.5 ? triangle : tag < 2.5 ? square - 0.68 : plus;
}

// A thin line with beads, both edged with ink.
vec4 wire(float across)
{
    vec2 at = vec2((fract(place.z / BEAD_PITCH) - 0.5) * BEAD_PITCH / BEAD_RADIUS, across);
    float inside = max(max(0.48 * place.y, 0.6) - abs(place.x), (1.0 - length(at)) * place.y);
    float edge = clamp(1.3 - inside, 0.0, 1.0) * clamp(place.y - 1.5, 0.0, 0.85);
    return vec4(mix(tint.rgb, INK, edge), clamp(inside + 0.5, 0.0, 1.0));
}

// A glow, a line with a bright core, and its tag's glyphs.
vec4 tagged_beam(float tag, float across)
{
    float wide = abs(across);
    float glyph = pattern(outside_glyph(tag, across) * place.y, 2.0 * place.y, 0.0);
    float line = clamp(0.5 - (wide - 0.3) * place.y, 0.0, 1.0);
    float core = clamp(0.5 - (wide - 0.06) * place.y, 0.0, 1.0) * clamp(place.y - 2.5, 0.0, 1.0);
    float glow = 0.5 * clamp(1.0 - wide, 0.0, 1.0);
    return vec4(mix(tint.rgb, vec3(1.0), 0.85 * core * (1.0 - glyph)), max(max(glyph, line), glow));
}

void main()
{
    float kind = style.x;
    float across = place.x / place.y;
    float inside = place.y - abs(place.x);
    // A narrow line is all border, and keeps its own colour.
    float core = clamp(inside - max(0.3 * place.y, 0.5), 0.0, 1.0);
    float roomy = clamp(place.y - 0.7, 0.0, 1.0);
    float covered = dashes(kind, across);
    vec4 color = vec4(tint.rgb, 1.0);
    if (kind == EDGED || (RARE && (kind == ROPE || kind == WARNING))) {
        color.rgb = mix(color.rgb, vec3(1.0), RARE && kind == ROPE ? 0.55 * covered : 0.0);
        color.rgb = mix(color.rgb, INK, RARE && kind == WARNING ? 1.0 - covered : 0.0);
        color.rgb = mix(color.rgb, INK, 0.85 * roomy * (1.0 - core));
    } else if (kind == GLASS) {
        color.rgb = mix(color.rgb, vec3(0.93, 0.97, 0.98), core * roomy);
    } else if (kind == BEAM) {
        color.a = 0.3 + 0.7 * clamp(inside - 0.55 * place.y + 1.0, 0.0, 1.0);
    } else if (RARE && kind == PAINT) {
        color.a = 0.62 * clamp(2.2 * (inside + 0.5) / place.y, 0.0, 1.0);
    } else if (kind == SHADOW) {
        color.a = smoothstep(-1.0, 1.0, across);
    } else if (WIRES == 1 && kind == WIRE) {
        color = wire(across);
    } else if (TAGGED_BEAMS == 1 && kind >= TAGGED_BEAM) {
        color = tagged_beam(kind - TAGGED_BEAM, across);
    } else if (kind >= DASHED) {
        color.a = covered;
    }
    float alpha = color.a * tint.a * clamp(inside + 0.5, 0.0, 1.0);
    finish(vec4(color.rgb, 1.0), alpha, length(offset));
}
