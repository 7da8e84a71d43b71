// Numbers and colours as shaders take them: four floats.
#pragma once

#include "objects/colors.h"

#include <cglm/cglm.h>

static inline void az_store4(vec4 out, double x, double y, double z, double w)
{
    glm_vec4_copy((vec4){(float)x, (float)y, (float)z, (float)w}, out);
}

static inline void az_color_store(AzColor color, vec4 out)
{
    glm_vec4_divs((vec4){color.red, color.green, color.blue, color.alpha}, 255, out);
}
