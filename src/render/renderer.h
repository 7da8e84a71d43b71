// Drawing a scene with OpenGL 3.3: one call for every layer of floor, and one for all the marks.
#pragma once

#include "render/pictures.h"
#include "render/scene.h"

typedef struct AzRenderer AzRenderer;

/// Needs a current OpenGL context. It will draw plain views, or else the others. NULL on failure.
AzRenderer *az_renderer_create(const char *shader_folder, bool plain, AzError *error);

/// Accepts NULL.
void az_renderer_destroy(AzRenderer *renderer);

/// Clears the bound framebuffer to the colour of what is unseen.
void az_renderer_clear(const AzRenderer *renderer, int width, int height);

void az_renderer_draw(const AzRenderer *renderer, const AzScene *scene, const AzPictures *pictures);
