// A scene with the layers of its visibility tree pulled apart: a stack of tilted discs, with the
// eye's own patch on the top one, and what lies one link farther on each below.
#pragma once

#include "render/canvas.h"
#include "render/renderer.h"

/// The lowest disc also has all the layers that lie deeper.
#define AZ_MOST_SHEETS 6

typedef struct AzLayersView AzLayersView;

/// All is borrowed.
typedef struct AzLayersFrame {
    const AzScene *scene; ///< The stack takes the place of its disc.
    const AzPictures *pictures;
    AzRenderer *renderer;
    AzCanvas *canvas; ///< It gets each disc's number.
    double spread;    ///< From 0 for the usual view, to 1 for the whole way apart.
    double degrees;   ///< How much further than usual the stack is turned about its axis.
} AzLayersFrame;

/// The folder is borrowed, and the shader is compiled when it is first needed.
AzLayersView *az_layers_view_create(const char *shader_folder);

/// Needs the OpenGL context that it drew with. Accepts NULL.
void az_layers_view_destroy(AzLayersView *view);

/// Draws into the bound framebuffer, in place of az_renderer_draw. Fails if a shader does not
/// compile.
bool az_layers_view_draw(AzLayersView *view, const AzLayersFrame *frame, AzError *error);
