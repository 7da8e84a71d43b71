// Painting tiles.
//
// On a board this changes the `rows` and the `legend`. Other tiles get objects in `objects`.
#pragma once

#include "map/edit/edit.h"

typedef enum AzBrushKind {
    AZ_BRUSH_FLOOR,
    AZ_BRUSH_WALL,
    AZ_BRUSH_BLOCK,
    AZ_BRUSH_PIECE, ///< A block that is joined to its neighbours of the same number.
    AZ_BRUSH_PLATE,
    AZ_BRUSH_PLAYER, ///< Moves the player there.
    AZ_BRUSH_KINDS
} AzBrushKind;

typedef struct AzBrush {
    AzBrushKind kind;
    bool is_aimed;
    int degrees; ///< If so, a multiple of 90.
    int hand;    ///< 1 or −1, or 0 to leave it out.
    int piece;
} AzBrush;

/// Objects that show what it paints, as JSON for the caller to free. NULL for bare floor.
char *az_brush_picture_json(AzBrush brush);

/// The number of the joined piece on a tile, which is given one if need be; or else a new number.
int az_edit_piece_number(AzEdit *edit, int tile);

/// A plate lies under a block or the player, and anything else takes the place of what is there.
/// Nothing takes the place of the player.
bool az_edit_paint(AzEdit *edit, int tile, AzBrush brush);

/// Whether a board's rows put anything on that tile.
bool az_is_painted(const AzDocument *document, const AzLevel *level, int tile);

/// Moves the uppermost thing that the rows put on one tile of a board to another.
bool az_edit_move_painted(AzEdit *edit, int from, int to);

/// Moves a plate from a board's rows to `objects`, where it can have a name and be wired. Returns
/// false, and does nothing, if the rows put none on that tile.
bool az_edit_list_plate(AzEdit *edit, int tile);
