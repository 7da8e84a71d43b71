// Painting an atlas's page into a picture, which is then shown flat or laid on the model.
//
// Floors, walls and seams are painted once and kept. Each frame copies those and paints the rest
// over them, unless none of it has changed.
#pragma once

#include "game/game.h"
#include "render/atlas/offscreen.h"
#include "render/atlas/page_view.h"
#include "render/pictures.h"
#include "render/view.h"

typedef struct AzPagePainter AzPagePainter;

/// All is borrowed.
typedef struct AzPageDesc {
    const AzGame *game;
    const AzPictures *pictures;
    const AzAtlasCache *cache;
    const AzView *look; ///< The game's own view, for all but where things are.
    AzPageView view;
    double route; ///< How much of the player's route to draw, from 0 to 1.
} AzPageDesc;

/// The folder is borrowed. Shaders are compiled when they are first needed.
AzPagePainter *az_page_painter_create(const char *shader_folder);

/// Needs the OpenGL context that it drew with. Accepts NULL.
void az_page_painter_destroy(AzPagePainter *painter);

/// Call it when the layout has changed, and with `other_game` when the game has been replaced.
void az_page_painter_forget(AzPagePainter *painter, bool other_game);

/// Returns the picture, or NULL on failure, and says whether it differs from the last. It may bind
/// another framebuffer.
const AzOffscreen *az_page_paint(AzPagePainter *painter, const AzPageDesc *desc, bool *changed,
                                 AzError *error);
