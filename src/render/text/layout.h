// Breaking a text into lines, and each line into runs in the order that they are seen.
//
// FriBidi finds each character's direction and libunibreak where a line may end. A word that is too
// long for a line is broken between letters. Nothing here needs OpenGL.
#pragma once

#include "render/text/fonts.h"

/// A longer text ends in an ellipsis.
#define AZ_MAX_TEXT_CHARACTERS 16384

typedef struct AzTextRequest {
    int size, width; ///< In pixels.
    int max_lines;
} AzTextRequest;

/// Where a run's pixels are kept. The layout only zeroes it.
typedef struct AzTextPlace {
    unsigned generation;
    int x, y, width, height;
    int top; ///< As in az_fonts_draw.
} AzTextPlace;

typedef struct AzTextRun {
    int text; ///< Where its string starts in the layouter's `strings`.
    AzRunStyle style;
    int line;
    int x, line_width; ///< In pixels. `x` is from the line's left end.
    bool in_right_to_left_paragraph;
    AzTextPlace place;
} AzTextRun;

typedef struct AzTextLayout {
    int first_run, run_count; ///< Line by line, from left to right.
    int line_count;
    int width; ///< Of the widest line.
    bool cut;  ///< It ends in an ellipsis.
} AzTextLayout;

/// Keeps the runs of every text that it has laid out.
typedef struct AzLayouter {
    AzFonts *fonts;
    AZ_ARRAY(AzTextRun) runs;
    AzText strings;
    struct AzCharacters *characters; ///< Scratch.
} AzLayouter;

/// The fonts are borrowed.
AzLayouter az_layouter_create(AzFonts *fonts);

/// Accepts a zeroed one.
void az_layouter_release(AzLayouter *layouter);

AzTextLayout az_lay_out(AzLayouter *layouter, const char *text, AzTextRequest request);
