#version 330 core
// The part of the whole view that one layer's floors cover, on a disc of faint glass.

uniform sampler2D whole;
uniform sampler2D mask;
uniform vec3 glass_color;

in vec2 local;
flat in float glass;

out vec4 fragment;

void main()
{
    vec2 at = 0.5 + 0.5 * local;
    float radius = length(local);
    float inside = (1.0 - radius) / fwidth(radius); // In pixels.
    float pane = glass * (0.07 + 0.6 * clamp(2.5 - inside, 0.0, 1.0));
    float covered = texture(mask, at).a * (1.0 - smoothstep(0.9, 0.99, radius)); // As the view fades.
    vec4 color = mix(pane * vec4(glass_color, 1.0), vec4(texture(whole, at).rgb, 1.0), covered);
    fragment = color * clamp(inside, 0.0, 1.0);
}
