#include "map/edit/board_text.h"

#include "map/build/edge.h"
#include "map/spaces/board.h"
#include "world/tiles.h"

static const char SPARE_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789!%&(),/:;<=>?[]^{|}~";

typedef struct Character {
    char text[AZ_UTF8_LONGEST + 1];
} Character;

// The rest of a row from a column on, which is empty past its end.
static const char *from_column(const char *row, int column)
{
    for (int i = 0; i < column && *row; i++) {
        az_utf8_next(&row);
    }
    return row;
}

AzBoardSize az_board_size(const cJSON *board)
{
    AzBoardSize size = {0};
    for (const cJSON *row = az_member(board, "rows")->child; row; row = row->next, size.rows++) {
        if (cJSON_IsString(row) && az_row_length(row->valuestring) > size.columns) {
            size.columns = az_row_length(row->valuestring);
        }
    }
    return size;
}

AzRowsPlace az_rows_place(const AzDocument *document, const AzLevel *level, int tile)
{
    const AzTileGrid *grid = az_tile_grid(&level->world, tile);
    cJSON *floor =
        az_item_value(document, az_item_of_patch(level, az_tile_patch(&level->world, tile)));
    return (AzRowsPlace){.board = az_is_board(floor) ? floor : NULL,
                         .column = (tile - grid->first) % grid->columns,
                         .row = (tile - grid->first) / grid->columns};
}

static cJSON *row_of(AzRowsPlace tile)
{
    return cJSON_GetArrayItem(az_member(tile.board, "rows"), tile.row);
}

static Character character_at(AzRowsPlace tile)
{
    const char *start = from_column(row_of(tile)->valuestring, tile.column);
    Character character = {"#"};
    if (*start) {
        memcpy(character.text, start, (size_t)(from_column(start, 1) - start));
    }
    return character;
}

static cJSON *entry_for(const cJSON *board, const char *character)
{
    return cJSON_GetObjectItemCaseSensitive(az_member(board, "legend"), character);
}

cJSON *az_rows_legend_entry(AzRowsPlace tile)
{
    return entry_for(tile.board, character_at(tile).text);
}

// The caller deletes it.
static cJSON *parse_sokoban_legend(void)
{
    char *text = az_sokoban_legend(1);
    cJSON *legend = az_require_memory(cJSON_Parse(text));
    free(text);
    return legend;
}

// An entry is one object, or a list of them.
static cJSON *as_list(const cJSON *entry)
{
    cJSON *copy = az_require_memory(cJSON_Duplicate(entry, true));
    if (cJSON_IsArray(copy)) {
        return copy;
    }
    cJSON *list = az_require_memory(cJSON_CreateArray());
    cJSON_AddItemToArray(list, copy);
    return list;
}

cJSON *az_rows_read(AzRowsPlace tile)
{
    cJSON *usual = parse_sokoban_legend();
    const cJSON *entry = az_rows_legend_entry(tile);
    cJSON *list =
        as_list(entry ? entry : cJSON_GetObjectItemCaseSensitive(usual, character_at(tile).text));
    cJSON_Delete(usual);
    return list;
}

// In any order.
static bool stands_for(const cJSON *entry, const cJSON *objects)
{
    cJSON *left = as_list(entry);
    bool same = cJSON_GetArraySize(left) == cJSON_GetArraySize(objects);
    for (const cJSON *object = objects->child; object && same; object = object->next) {
        cJSON *match = left->child;
        while (match && !cJSON_Compare(match, object, true)) {
            match = match->next;
        }
        same = match != NULL;
        cJSON_Delete(cJSON_DetachItemViaPointer(left, match));
    }
    cJSON_Delete(left);
    return same;
}

static bool is_in_rows(const cJSON *board, const char *character)
{
    for (const cJSON *row = az_member(board, "rows")->child; row; row = row->next) {
        if (strstr(row->valuestring, character)) {
            return true;
        }
    }
    return false;
}

// One that the rows already use is best, so that a board keeps to its own character for floor.
// NULL if there is none.
static const char *find_character(AzEdit *edit, const cJSON *board, const cJSON *objects)
{
    cJSON *usual = parse_sokoban_legend();
    const cJSON *legends[] = {usual, az_member(board, "legend")};
    const char *found = NULL;
    for (int i = 0; i < AZ_COUNT(legends) && legends[i]; i++) {
        for (const cJSON *entry = legends[i]->child; entry; entry = entry->next) {
            bool is_redefined = legends[i] == usual && entry_for(board, entry->string);
            bool is_better =
                !found || (!is_in_rows(board, found) && is_in_rows(board, entry->string));
            if (!is_redefined && is_better && stands_for(entry, objects)) {
                found = az_edit_format(edit, "%s", entry->string);
            }
        }
    }
    cJSON_Delete(usual);
    return found;
}

static void add_to_legend(AzEdit *edit, cJSON *board, const char *character, const cJSON *objects)
{
    cJSON *legend = az_member(board, "legend");
    if (!legend) {
        legend = az_splice_set(&edit->document, board, "legend", "{}", NULL);
    }
    char *json =
        az_json_print(cJSON_GetArraySize(objects) == 1 ? objects->child : objects, AZ_JSON_INLINE);
    az_splice_set(&edit->document, legend, character, json, NULL);
    free(json);
}

// A splice takes "a" and "A" for one key, so a letter that the legend has in either case is taken.
static const char *spare_character(AzEdit *edit, const cJSON *board)
{
    for (const char *spare = SPARE_CHARACTERS; *spare; spare++) {
        const char *character = az_edit_format(edit, "%c", *spare);
        if (!cJSON_HasObjectItem(az_member(board, "legend"), character)) {
            return character;
        }
    }
    return NULL;
}

// A short row is first filled up with the walls that it stands for.
static const char *padded(AzEdit *edit, const cJSON *row, int columns)
{
    const char *text = row->valuestring;
    for (int length = az_row_length(text); length < columns; length++) {
        text = az_edit_format(edit, "%s#", text);
    }
    return text;
}

// Puts `characters` in place of `count` of them from a column on.
static void splice_row(AzEdit *edit, cJSON *row, int column, int count, const char *characters)
{
    const char *text = padded(edit, row, column + count);
    const char *start = from_column(text, column);
    const char *changed = az_edit_format(edit, "%.*s%s%s", (int)(start - text), text, characters,
                                         from_column(start, count));
    az_splice_replace(&edit->document, row, az_edit_quote(edit, changed));
}

static void drop_if_unused(AzEdit *edit, cJSON *board, cJSON *entry)
{
    cJSON *legend = az_member(board, "legend");
    if (entry && !is_in_rows(board, entry->string)) {
        az_splice_remove(&edit->document, legend, entry);
        if (!legend->child) {
            az_splice_remove(&edit->document, board, legend);
        }
    }
}

bool az_rows_write(AzEdit *edit, AzRowsPlace tile, const cJSON *objects)
{
    cJSON *old_objects = az_rows_read(tile);
    bool same = stands_for(old_objects, objects);
    cJSON_Delete(old_objects);
    if (same) {
        return true;
    }
    Character old = character_at(tile);
    const char *character = find_character(edit, tile.board, objects);
    if (!character) {
        character = spare_character(edit, tile.board);
        if (!character) {
            return az_edit_refuse(edit, "this board's legend has no character left");
        }
        add_to_legend(edit, tile.board, character, objects);
    }
    splice_row(edit, row_of(tile), tile.column, 1, character);
    drop_if_unused(edit, tile.board, entry_for(tile.board, old.text));
    return true;
}

// A splice can only append, so to add a row at the top every row moves down.
static void add_row(AzEdit *edit, cJSON *rows, const char *json, bool at_top)
{
    for (cJSON *row = at_top ? rows->child : NULL; row; row = row->next) {
        const char *old = az_edit_text_of(edit, row);
        az_splice_replace(&edit->document, row, json);
        json = old;
    }
    az_splice_append(&edit->document, rows, json);
}

bool az_board_change_side(AzEdit *edit, cJSON *board, int side, bool grows)
{
    cJSON *rows = az_member(board, "rows");
    AzBoardSize size = az_board_size(board);
    bool across = side == AZ_EAST || side == AZ_WEST;
    if (!grows && (across ? size.columns : size.rows) == 1) {
        return az_edit_refuse(edit, "a board needs at least one row and one column");
    }
    const char *floor = find_character(edit, board, &(cJSON){.type = cJSON_Array});
    if (!floor) {
        return az_edit_refuse(edit, "this board's legend leaves no character for floor");
    }
    if (across) {
        int last = grows ? size.columns : size.columns - 1;
        for (cJSON *row = rows->child; row; row = row->next) {
            splice_row(edit, row, side == AZ_WEST ? 0 : last, grows ? 0 : 1, grows ? floor : "");
        }
    } else if (grows) {
        const char *line = "";
        for (int i = 0; i < size.columns; i++) {
            line = az_edit_format(edit, "%s%s", line, floor);
        }
        add_row(edit, rows, az_edit_quote(edit, line), side == AZ_NORTH);
    } else {
        az_splice_remove(&edit->document, rows,
                         cJSON_GetArrayItem(rows, side == AZ_NORTH ? 0 : size.rows - 1));
        // The row that went may have been the only one of full length.
        splice_row(edit, rows->child, size.columns, 0, "");
    }
    return true;
}

static void drop_taken_name(AzEdit *edit, cJSON *object)
{
    cJSON *name = az_member(object, "name");
    const AzStrings *taken = &edit->level->names;
    for (int i = 0; i < taken->count && cJSON_IsString(name); i++) {
        if (strcmp(taken->items[i], name->valuestring) == 0) {
            az_splice_remove(&edit->document, object, name);
        }
    }
}

static void drop_player(AzEdit *edit, const cJSON *board, cJSON *row)
{
    char *text = az_text_copy(row->valuestring);
    for (char *at = strpbrk(text, "@+"); at; at = strpbrk(at + 1, "@+")) {
        if (!entry_for(board, (char[]){*at, '\0'})) {
            *at = *at == '@' ? '-' : '.';
        }
    }
    az_splice_replace(&edit->document, row, az_edit_quote(edit, text));
    free(text);
}

void az_board_fit_copy(AzEdit *edit, cJSON *board)
{
    if (!az_is_board(board)) {
        return;
    }
    for (cJSON *row = az_member(board, "rows")->child; row; row = row->next) {
        if (cJSON_IsString(row)) {
            drop_player(edit, board, row);
        }
    }
    const cJSON *legend = az_member(board, "legend");
    for (cJSON *entry = legend ? legend->child : NULL; entry; entry = entry->next) {
        drop_taken_name(edit, entry);
        for (cJSON *object = cJSON_IsArray(entry) ? entry->child : NULL; object;
             object = object->next) {
            drop_taken_name(edit, object);
        }
    }
}
