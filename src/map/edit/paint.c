#include "map/edit/paint.h"

#include "map/edit/board_text.h"
#include "map/edit/place.h"
#include "map/edit/remove.h"
#include "map/edit/transform.h"
#include "objects/registry.h"
#include "objects/types/block.h"
#include "world/tiles.h"

/// Higher numbers of pieces are the loader's own.
#define LAST_WRITTEN_PIECE 999

static const AzObjectType *const BRUSH_TYPES[AZ_BRUSH_KINDS] = {[AZ_BRUSH_WALL] = &az_wall_type,
                                                                [AZ_BRUSH_BLOCK] = &az_block_type,
                                                                [AZ_BRUSH_PIECE] = &az_block_type,
                                                                [AZ_BRUSH_PLATE] = &az_plate_type,
                                                                [AZ_BRUSH_PLAYER] =
                                                                    &az_player_type};

// NULL for bare floor.
static char *brush_json(AzBrush brush)
{
    const AzObjectType *type = BRUSH_TYPES[brush.kind];
    if (!type) {
        return NULL;
    }
    bool is_block = type == &az_block_type;
    bool is_plate = type == &az_plate_type;
    AzJsonWriter json = {0};
    az_write_object(&json, NULL, AZ_JSON_INLINE);
    az_write_string(&json, "objectType", type->name);
    if (brush.kind == AZ_BRUSH_PIECE) {
        az_write_bool(&json, "joined", true);
        az_write_number(&json, "piece", brush.piece);
    }
    // A block's defaults are left out, but a plate that leaves them out takes any block.
    if (brush.is_aimed && (is_plate || (is_block && brush.degrees != 0))) {
        az_write_number(&json, "angle", brush.degrees);
    }
    if ((is_plate && brush.hand != 0) || (is_block && brush.hand < 0)) {
        az_write_number(&json, "hand", brush.hand);
    }
    az_write_end(&json);
    return az_write_finish(&json, "");
}

char *az_brush_picture_json(AzBrush brush)
{
    char *json = brush_json(brush);
    if (brush.kind != AZ_BRUSH_PIECE) {
        return json;
    }
    int open = (int)strlen(json) - 1; // Without its last brace.
    char *cells = az_text_format("%s, %.*s, \"at\": [1, 0]}, %.*s, \"at\": [0, 1]}", json, open,
                                 json, open, json);
    free(json);
    return cells;
}

// Whether a new object of one type leaves no room for an old one. NULL stands for bare floor.
static bool displaces(const AzObjectType *new_type, const AzObjectType *old_type)
{
    if (old_type == &az_player_type) {
        return false;
    }
    if (!new_type || new_type == &az_wall_type || old_type == &az_wall_type) {
        return true;
    }
    return new_type == &az_plate_type ? old_type == &az_plate_type : old_type == &az_block_type;
}

static int unused_piece_number(const AzLevel *level)
{
    int number = 1;
    AZ_EACH (AzObject, object, level->objects) {
        int piece = az_object_is(object, &az_block_type) ? az_block(object)->piece : 0;
        if (piece >= number && piece < LAST_WRITTEN_PIECE) {
            number = piece + 1;
        }
    }
    return number;
}

// A piece that is known only by its character would come apart if one of its tiles got another.
// Returns the number that it is given, or AZ_NONE if the tile has no such piece.
static int number_piece(AzEdit *edit, AzRowsPlace tile, int number)
{
    cJSON *entry = tile.board ? az_rows_legend_entry(tile) : NULL;
    bool several = entry && cJSON_IsArray(entry);
    for (cJSON *object = several ? entry->child : entry; object;
         object = several ? object->next : NULL) {
        if (cJSON_IsTrue(az_member(object, "joined")) && !az_member(object, "piece")) {
            az_splice_set(&edit->document, object, "piece", az_edit_number(edit, number, 0), NULL);
            return number;
        }
    }
    return AZ_NONE;
}

int az_edit_piece_number(AzEdit *edit, int tile)
{
    int unused = unused_piece_number(edit->level);
    if (number_piece(edit, az_rows_place(&edit->document, edit->level, tile), unused) != AZ_NONE) {
        return unused;
    }
    AZ_EACH (AzObject, object, edit->level->objects) {
        if (object->tile == tile && az_object_is(object, &az_block_type) &&
            az_block(object)->joined) {
            return az_block(object)->piece;
        }
    }
    return unused;
}

static void clear_listed(AzEdit *edit, int tile, const AzObjectType *new_type)
{
    const AzLevel *level = edit->level;
    AzItems deleted = {0};
    int listed = cJSON_GetArraySize(az_item_list(&edit->document, (AzItem){AZ_ITEM_OBJECT}));
    for (AzObjectId id = 0; id < listed; id++) {
        const AzObject *object = &level->objects.items[id];
        const AzObjectType *type = az_type(object->type);
        if (type->tiled && az_tile_at(&level->world, &object->pose) == tile &&
            displaces(new_type, type)) {
            AZ_PUSH(deleted, (AzItem){AZ_ITEM_OBJECT, id});
        }
    }
    if (deleted.count > 0) {
        az_edit_delete_all(edit, &deleted);
    }
    AZ_RELEASE(deleted);
}

// Makes room for that type, and adds `object`, which it takes, unless that is NULL.
static bool put_in_rows(AzEdit *edit, AzRowsPlace tile, const AzObjectType *type, cJSON *object)
{
    if (type && !displaces(type, &az_block_type)) {
        number_piece(edit, tile, unused_piece_number(edit->level));
    }
    cJSON *objects = az_rows_read(tile);
    for (cJSON *old = objects->child, *next; old; old = next) {
        next = old->next;
        if (displaces(type, az_type_of_value(old))) {
            cJSON_Delete(cJSON_DetachItemViaPointer(objects, old));
        }
    }
    cJSON_AddItemToArray(objects, object);
    bool written = az_rows_write(edit, tile, objects);
    cJSON_Delete(objects);
    return written;
}

// Takes the first object of a type off a tile, for the caller to own. With no type it takes the
// uppermost.
static cJSON *take_from_rows(AzEdit *edit, AzRowsPlace tile, const AzObjectType *type)
{
    cJSON *objects = az_rows_read(tile);
    cJSON *taken = objects->child;
    while (taken && taken->next &&
           (type ? az_type_of_value(taken) != type : az_type_of_value(taken) == &az_plate_type)) {
        taken = taken->next;
    }
    cJSON_DetachItemViaPointer(objects, taken);
    az_rows_write(edit, tile, objects);
    cJSON_Delete(objects);
    return taken;
}

// Takes `object`, which may be NULL.
static bool list_object(AzEdit *edit, int tile, cJSON *object)
{
    AzPose pose = az_tile_pose(&edit->level->world, tile);
    char *json = object ? az_json_print(object, AZ_JSON_INLINE) : NULL;
    bool placed = !json || az_edit_place_json(edit, json, &pose);
    free(json);
    cJSON_Delete(object);
    return placed;
}

// Takes `object`, and puts it in the rows or else in the list.
static bool put(AzEdit *edit, int tile, const AzObjectType *type, cJSON *object)
{
    AzRowsPlace place = az_rows_place(&edit->document, edit->level, tile);
    clear_listed(edit, tile, type);
    return place.board ? put_in_rows(edit, place, type, object) : list_object(edit, tile, object);
}

static int player_tile(const AzLevel *level)
{
    return level->player != AZ_NONE
               ? az_tile_at(&level->world, &level->objects.items[level->player].pose)
               : AZ_NONE;
}

static bool move_player(AzEdit *edit, int tile)
{
    const AzLevel *level = edit->level;
    AzItem player = {AZ_ITEM_OBJECT, level->player};
    if (!az_item_value(&edit->document, player)) {
        AzRowsPlace from = az_rows_place(&edit->document, level, player_tile(level));
        return put(edit, tile, &az_player_type, take_from_rows(edit, from, &az_player_type));
    }
    AzAnchors anchors = az_item_anchors(&edit->document, level, player);
    anchors.items[0].pose = az_tile_pose(&level->world, tile);
    return az_edit_move(edit, player, &anchors) && put(edit, tile, &az_player_type, NULL);
}

bool az_edit_paint(AzEdit *edit, int tile, AzBrush brush)
{
    const AzObjectType *type = BRUSH_TYPES[brush.kind];
    if (type == &az_player_type && edit->level->player != AZ_NONE) {
        return move_player(edit, tile);
    }
    if (type && type->fills_tile && tile == player_tile(edit->level)) {
        return az_edit_refuse(edit, "the player is on this tile; move them first");
    }
    char *json = brush_json(brush);
    bool painted = put(edit, tile, type, json ? az_require_memory(cJSON_Parse(json)) : NULL);
    free(json);
    return painted;
}

bool az_is_painted(const AzDocument *document, const AzLevel *level, int tile)
{
    AzRowsPlace place = az_rows_place(document, level, tile);
    cJSON *objects = place.board ? az_rows_read(place) : NULL;
    bool painted = objects && objects->child;
    cJSON_Delete(objects);
    return painted;
}

bool az_edit_move_painted(AzEdit *edit, int from, int to)
{
    AzRowsPlace source = az_rows_place(&edit->document, edit->level, from);
    AzRowsPlace target = az_rows_place(&edit->document, edit->level, to);
    if (!target.board) {
        return az_edit_refuse(edit, "what a board's rows hold has to stay on a board");
    }
    if (from == to) {
        return true;
    }
    cJSON *object = take_from_rows(edit, source, NULL);
    cJSON *objects = az_rows_read(target);
    bool is_free = true;
    for (const cJSON *old = objects->child; old; old = old->next) {
        is_free &= !displaces(az_type_of_value(object), az_type_of_value(old));
    }
    cJSON_AddItemToArray(objects, object);
    bool moved =
        is_free ? az_rows_write(edit, target, objects) : az_edit_refuse(edit, "that tile is taken");
    cJSON_Delete(objects);
    return moved;
}

bool az_edit_list_plate(AzEdit *edit, int tile)
{
    AzRowsPlace place = az_rows_place(&edit->document, edit->level, tile);
    cJSON *objects = place.board ? az_rows_read(place) : NULL;
    bool has_plate = false;
    for (const cJSON *object = objects ? objects->child : NULL; object; object = object->next) {
        has_plate |= az_type_of_value(object) == &az_plate_type;
    }
    cJSON_Delete(objects);
    if (has_plate) {
        number_piece(edit, place, unused_piece_number(edit->level));
        list_object(edit, tile, take_from_rows(edit, place, &az_plate_type));
    }
    return has_plate;
}
