// Drawing a scene with OpenGL 3.3. Floors take one instanced call for each layer of the visibility
// tree, from the eye's own patch outwards. Lines, marks and shadows then take one call each.
#pragma once

#include "base/error.h"
#include "render/pictures.h"
#include "render/scene.h"

typedef struct AzRenderer AzRenderer;

/// The folder is borrowed. Shaders are compiled when a scene first needs them.
AzRenderer *az_renderer_create(const char *shader_folder);

/// Needs the OpenGL context that it drew with. Accepts NULL.
void az_renderer_destroy(AzRenderer *renderer);

/// Clears the bound framebuffer to the colour of what is unseen.
void az_renderer_clear(int width, int height, bool plain);

/// Fails if a shader does not compile.
bool az_renderer_draw(AzRenderer *renderer, const AzScene *scene, const AzPictures *pictures,
                      AzError *error);

/// How many draw calls the last scene took.
int az_renderer_draw_calls(const AzRenderer *renderer);
