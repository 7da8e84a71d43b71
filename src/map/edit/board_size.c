#include "map/edit/board_size.h"

#include "map/build/edge.h"
#include "map/edit/board_text.h"
#include "map/edit/neighbours.h"
#include "map/edit/seam_ends.h"
#include "world/tiles.h"

#include <string.h>

#define DIGITS 6

static void shift_places(AzEdit *edit, cJSON *value, AzVec2 shift)
{
    const char *const keys[] = {az_place_key(value), "to"};
    for (int i = 0; i < (strcmp(keys[0], "from") == 0 ? 2 : 1); i++) {
        const cJSON *place = az_member(value, keys[i]);
        if (!place || cJSON_IsArray(place)) {
            az_splice_set(&edit->document, value, keys[i],
                          az_edit_pair(edit, az_add2(az_pair_of(place), shift), DIGITS), NULL);
        }
    }
}

static void shift_contents(AzEdit *edit, AzItem board, AzVec2 shift)
{
    const AzLevel *level = edit->level;
    const char *name = az_item_name(&edit->document, board);
    AzItems items = az_items_of(&edit->document);
    AZ_EACH (const AzItem, item, items) {
        cJSON *value = az_item_value(&edit->document, *item);
        const cJSON *home = az_member(value, "patch");
        bool is_listed = item->kind == AZ_ITEM_OBJECT || item->kind == AZ_ITEM_LINE;
        bool is_home = !home && board.index == 0;
        if (cJSON_IsString(home) && name) {
            is_home = strcmp(cJSON_GetStringValue(home), name) == 0;
        } else if (cJSON_IsNumber(home)) {
            is_home =
                (AzPatchId)cJSON_GetNumberValue(home) == az_uncut_first_patch(level, board.index);
        }
        bool is_inside =
            az_item_owner_kind(item->kind) == AZ_ITEM_SPACE && item->owner == board.index;
        if (is_inside || (is_listed && is_home && !az_member(value, "position") &&
                          !az_member(value, "pieces"))) {
            shift_places(edit, value, shift);
        }
    }
    AZ_RELEASE(items);
}

static AzVec2 shift_of(const cJSON *board, int side, bool grows)
{
    double half = az_number_of(board, "edge", 1) / 2;
    return az_scale2(az_bearing(90.0 * (side - AZ_EAST)), grows ? -half : half);
}

typedef struct Resizing {
    AzEdit *edit;
    bool grows;
    AzSeamEnds ends;
    AzInts done; ///< Twice a board's index for its rows, and one more for its columns.
} Resizing;

// Edges run counter-clockwise, so a side is at the start of the next edge and the end of the last.
static void resize(Resizing *resizing, AzItem board, int side)
{
    AzEdit *edit = resizing->edit;
    cJSON *value = az_item_value(&edit->document, board);
    int direction = 2 * board.index + side % 2;
    if (az_ints_contain(&resizing->done, direction) ||
        !az_board_change_side(edit, value, side, resizing->grows)) {
        return;
    }
    az_ints_insert(&resizing->done, direction);
    shift_contents(edit, board, shift_of(value, side, resizing->grows));
    for (int i = 0; i < resizing->ends.count; i++) {
        const AzSeamEnd *here = &resizing->ends.items[i];
        const AzSeamEnd *there = &resizing->ends.items[i ^ 1];
        int edge = az_seam_end_index(here);
        bool at_start = edge == (side + 1) % AZ_SIDES;
        if (here->floor_value == value && at_start) {
            az_edit_slide_part(edit, here,
                               (resizing->grows ? 1 : -1) * az_number_of(value, "edge", 1));
        }
        if (here->floor_value == value && edge != AZ_NONE && edge % 2 != side % 2 &&
            az_is_board(there->floor_value) && az_seam_end_index(there) != AZ_NONE &&
            !here->stretch && !there->stretch && !cJSON_IsTrue(az_member(here->seam, "resize"))) {
            bool at_other_start = at_start == cJSON_IsTrue(az_member(here->seam, "mirror"));
            resize(resizing, there->floor,
                   az_quarters(az_seam_end_index(there) + (at_other_start ? -1 : 1)));
        }
    }
}

bool az_edit_resize_board(AzEdit *edit, AzItem board, int side, bool grows, AzVec2 *shift)
{
    AzNeighbours neighbours = az_edit_measure_neighbours(edit);
    Resizing resizing = {.edit = edit, .grows = grows, .ends = az_find_seam_ends(&edit->document)};
    resize(&resizing, board, side);
    az_edit_fit_neighbours(edit, &neighbours, board);
    *shift = shift_of(az_item_value(&edit->document, board), side, grows);
    AZ_RELEASE(resizing.ends);
    AZ_RELEASE(resizing.done);
    return !edit->refused;
}
