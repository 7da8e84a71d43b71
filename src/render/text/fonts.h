// The game's font, and the installed ones that stand in for the characters that it lacks.
#pragma once

#include "base/error.h"

#include <SDL_surface.h>
#include <stdio.h>

/// Larger text is drawn at this size.
#define AZ_LARGEST_TEXT 400

/// The face that is the game's own font.
#define AZ_OWN_FACE 0

typedef struct AzFonts AzFonts;

/// A stretch of text with one face, script and direction is shaped as a whole.
typedef struct AzRunStyle {
    int face;
    int size;        ///< In pixels.
    uint32_t script; ///< A HarfBuzz script.
    bool right_to_left;
} AzRunStyle;

/// Needs no display. Characters that no font has are reported to `warnings`. NULL on failure.
AzFonts *az_fonts_create(const char *path, FILE *warnings, AzError *error);

/// Accepts NULL.
void az_fonts_destroy(AzFonts *fonts);

/// The face to draw a character with. A mark stays with `previous`, the face of the character
/// before, if it can. Where no font has it, this warns once for its script, and it shows as a box.
int az_fonts_choose(AzFonts *fonts, uint32_t character, int previous);

/// Whether some font has each of the text's characters. It gives no warning.
bool az_fonts_cover(AzFonts *fonts, const char *text);

int az_fonts_measure(AzFonts *fonts, const char *text, AzRunStyle style);

/// Returns one byte of coverage for each pixel, for the caller to free, or NULL if the text has no
/// width. `top` gets how far below the top of a line of the game's font it belongs.
SDL_Surface *az_fonts_draw(AzFonts *fonts, const char *text, AzRunStyle style, int *top);

/// Whether a character only modifies the one before it: an accent, a vowel sign, a joiner.
bool az_is_mark(uint32_t character);
