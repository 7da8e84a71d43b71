#version 330 core
// A model's mesh, in perspective: see src/render/atlas/model_renderer.h. It is lit here, since its
// triangles are small and a software renderer pays far more for pixels.

uniform vec3 turn[3];
uniform vec2 size;          // Of the model's radius, as a share of half the picture.
uniform float eye_distance; // In that radius.
uniform float light;

layout(location = 0) in vec4 in_position;
layout(location = 1) in vec4 in_normal;

out vec2 uv;
out vec3 lighting; // The share of the floor's colour that shows, a gleam, and how squarely it is seen.

const vec3 KEY = vec3(-0.42, 0.66, 0.62);

void main()
{
    mat3 rotation = mat3(turn[0], turn[1], turn[2]);
    vec3 at = rotation * in_position.xyz;
    vec3 to_eye = normalize(vec3(0.0, 0.0, eye_distance) - at);
    vec3 normal = rotation * in_normal.xyz;
    float facing = dot(normal, to_eye);
    normal *= facing < 0.0 ? -1.0 : 1.0; // Both sides are floor.

    float lit = 0.5 + 0.5 * dot(normal, KEY);
    float near = 0.5 + 0.5 * at.z;
    float shown = (0.3 + 0.56 * lit * lit + 0.26 * abs(facing)) * (0.8 + 0.26 * near);
    float gleam = 0.1 * pow(max(dot(normal, normalize(KEY + to_eye)), 0.0), 18.0);
    lighting = vec3(mix(1.0, shown, light), gleam * light, facing);
    uv = vec2(in_position.w, in_normal.w);
    float depth = 1.0 - at.z / eye_distance;
    gl_Position = vec4(at.xy * size, -0.2 * at.z, depth);
}
