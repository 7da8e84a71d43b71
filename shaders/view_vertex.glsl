// What every vertex shader of the world does last.
//
// The view goes on to the fragment shader as flat outputs. As uniforms it would take a quarter of a
// software renderer's time, which loads a uniform once for each pixel.

uniform vec2 screen; // In pixels.
uniform vec2 view_centre;
uniform vec3 view_fading;

flat out vec2 centre;
flat out vec3 fading;

// `offset` is in pixels from the centre.
void place_vertex(vec2 offset)
{
    gl_Position = vec4((view_centre + offset) / screen * 2.0 - 1.0, 0.0, 1.0);
    centre = view_centre;
    fading = view_fading;
}
