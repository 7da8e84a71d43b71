// The texts of signs.
//
// A text that lay on the floor would be bent, mirrored or upside down. So each is drawn upright on
// the canvas, beside the nearest image of its place.
#pragma once

#include "render/canvas.h"
#include "render/scene.h"

/// `language` is a code, such as "es". A view that is not from the game's own eye shows them all.
void az_draw_sign_texts(AzCanvas *canvas, const AzScene *scene, const char *language);
