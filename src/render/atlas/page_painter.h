// Painting an atlas's page into a picture, which is then shown flat or laid on the model.
//
// Floors, walls and seams are painted once and kept. Each frame copies those and paints the rest
// over them, only where any of that has changed.
#pragma once

#include "game/game.h"
#include "render/atlas/damage.h"
#include "render/atlas/page_view.h"
#include "render/offscreen.h"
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

/// Both are borrowed, and the copier need not exist until it paints. Shaders are compiled when they
/// are first needed.
AzPagePainter *az_page_painter_create(const char *shader_folder, const AzBatch *copier);

/// Needs the OpenGL context that it drew with. Accepts NULL.
void az_page_painter_destroy(AzPagePainter *painter);

/// Call it when the layout has changed, and with `other_game` when the game has been replaced.
void az_page_painter_forget(AzPagePainter *painter, bool other_game);

/// Returns the picture, or NULL on failure. It binds another framebuffer.
const AzOffscreen *az_page_paint(AzPagePainter *painter, const AzPageDesc *desc, AzError *error);

/// Where that picture differs from the one before it.
const AzDamage *az_page_damage(const AzPagePainter *painter);
