#version 330 core
// One rounded box or run of text of the interface: see src/render/canvas.c.

uniform mat4 projection;

layout(location = 0) in vec4 in_box;
layout(location = 1) in vec4 in_form;
layout(location = 2) in vec4 in_texel;
layout(location = 3) in vec4 in_color;

out vec2 local;
flat out vec4 form; // Half extents, corner radius, and 1 for text.
flat out vec2 texel_centre;
flat out vec4 color;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    local = corner * (in_box.zw + 1.0 - in_form.w); // A box has a pixel more, for its soft edge.
    vec2 at = in_box.xy + mat2(in_form.xy, -in_form.y, in_form.x) * local;
    gl_Position = projection * vec4(at, 0.0, 1.0);
    form = vec4(in_box.zw, in_form.zw);
    texel_centre = in_texel.xy;
    color = in_color;
}
