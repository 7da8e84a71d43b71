#version 330 core
// A floor on an atlas's page. It is painted once, so it need not be quick.
#include "finish.glsl"
#include "tiles.glsl"

uniform sampler2DArray pictures;

in vec2 offset;
in vec4 point; // w is its patch's k.
flat in vec4 paint;
flat in vec4 shade;
flat in vec4 pattern;

// How much to darken the floor. Detail that is finer than a few pixels fades out.
float engraving(vec3 at)
{
    vec3 scaled = vec3(at.xy * pattern.w, at.z);
    Tile tile = square_at(at.xy, pattern);
    if (shade.w == 2.0) {
        tile = triangle_at(scaled, pattern.w);
    } else if (shade.w == 4.0) {
        tile = pentagon_at(scaled, pattern);
    }
    vec3 dx = dFdx(at);
    vec3 dy = dFdy(at);
    float pixel = sqrt(abs(dx.x * dy.y - dx.y * dy.x) / max(at.z, 1e-3));
    float footprint = max(pixel * tile.scale, 1e-6);
    float across = tile.edge / (length(vec2(dFdx(tile.edge), dFdy(tile.edge))) + 1e-18);
    float chequer = clamp(across, -0.5, 0.5) * clamp(1.4 - 0.5 * footprint, 0.0, 1.0);
    float lines = 0.16 * clamp(1.0 - abs(across), 0.0, 1.0) +
                  0.22 * clamp((0.11 - floor_mark(tile.local)) / footprint + 0.5, 0.0, 1.0);
    return (point.w == 0.0 ? 0.1 : 0.17) * chequer + clamp(1.25 - footprint, 0.0, 1.0) * lines;
}

void main()
{
    vec3 at = point.xyz * inversesqrt(max(point.w * dot(point.xy, point.xy) + point.z * point.z, 1e-6));
    float engraved = engraving(at);
    float dark = 0.05 + (shade.w == 0.0 ? 0.0 : engraved);
    vec3 color = mix(paint.rgb, 0.45 * paint.rgb * paint.rgb + 0.5 * INK, 1.25 * dark);
    vec4 texel = texture(pictures, vec3(offset * pattern.xy + pattern.zw, paint.w));
    finish(vec4(paint.w < 0.0 ? color : paint.rgb * texel.rgb + INK * (1.0 - texel.a), 1.0), 1.0, 0.0);
}
