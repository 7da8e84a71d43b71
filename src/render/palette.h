// Colours as shaders take them.
#pragma once

#include "objects/colors.h"

#include <cglm/cglm.h>

static inline void az_color_store(AzColor color, vec4 out)
{
    glm_vec4_divs((vec4){color.red, color.green, color.blue, color.alpha}, 255, out);
}
