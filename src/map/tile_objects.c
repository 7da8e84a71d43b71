#include "map/tile_objects.h"

#include "map/tiles.h"
#include "objects/registry.h"
#include "objects/types/block.h"
#include "objects/types/plate.h"
#include "objects/types/tile_look.h"

/// An object that is nearer than this to a tile's border, in tiles, is on neither side of it.
#define BORDER 0.02

typedef AZ_ARRAY(AzObjectId) ObjectIds;

static bool is_on_border(const AzWorld *world, const AzPose *pose, int tile)
{
    const AzPatch *patch = az_world_patch(world, pose->patch);
    AzFrame inverse = az_frame_invert(patch->k, az_tile_pose(world, tile).frame);
    AzVec3 local = az_frame_apply(inverse, pose->frame.p);
    AzTrig inner = az_trig(patch->k, patch->tiles.half - BORDER * patch->tiles.edge);
    return az_max(fabs(local.x), fabs(local.y)) * inner.c > inner.s * local.z;
}

static bool check_place(AzLoader *loader, AzObjectId id, int tile)
{
    const AzObject *object = &loader->level->objects.items[id];
    const char *name = az_type(object->type)->name;
    const cJSON *source = loader->objects.items[id].source;
    const cJSON *angle = az_member(source, "angle");
    if (tile == AZ_NONE) {
        return az_document_error(loader->document, source,
                                 "this %s is not on a tile; put it on a board, or on a tiling "
                                 "with \"p\": 4",
                                 name);
    }
    if (is_on_border(&loader->level->world, &object->pose, tile)) {
        return az_document_error(loader->document, source,
                                 "this %s is not on a tile, but between two; move it to the "
                                 "centre of one",
                                 name);
    }
    if (cJSON_IsNumber(angle) && fmod(angle->valuedouble, 90) != 0) {
        return az_document_error(loader->document, angle,
                                 "a %s's angle is a multiple of 90, not %g", name,
                                 angle->valuedouble);
    }
    if (object->material.mass > 0 || object->body != AZ_BODY_NONE) {
        return az_document_error(loader->document, source,
                                 "a %s keeps to its tile; remove its \"mass\" and \"body\"", name);
    }
    return true;
}

static void put_on_tile(AzLoader *loader, AzObjectId id, ObjectIds *occupants)
{
    const AzWorld *world = &loader->level->world;
    AzObject *object = &loader->level->objects.items[id];
    const AzObjectDraft *draft = &loader->objects.items[id];
    AzCell cell = az_cell_at(world, &object->pose);
    if (!check_place(loader, id, cell.tile)) {
        return;
    }
    object->pose = az_cell_pose(world, cell);
    az_fit_to_tile(object, az_tile_grid(world, cell.tile));
    if (az_object_is(object, &az_plate_type) && !az_member(draft->source, "aimed")) {
        az_plate(object)->aimed = az_member(draft->source, "angle") != NULL;
    }
    if (az_object_is(object, &az_block_type)) {
        AzBlock *block = az_block(object);
        block->cell = (AzCell){cell.tile, cell.turns, cell.hand * block->hand};
        if (!az_member(draft->source, "piece")) {
            block->piece = draft->piece;
        }
    }
    if (!az_type(object->type)->fills_tile) {
        return;
    }
    AzObjectId other = occupants->items[cell.tile];
    if (other != AZ_NONE) {
        // What a board's rows put there is not the mistake.
        az_document_error(loader->document, loader->objects.items[other].source,
                          "this %s is on the same tile as a %s; move one of them",
                          az_type(loader->level->objects.items[other].type)->name,
                          az_type(object->type)->name);
        return;
    }
    object->tile = cell.tile;
    occupants->items[cell.tile] = id;
}

// The block beyond a side that the given one may be joined to, or NULL. Pieces are joined within a
// board, and between the tiles of a tiling, but not across a board's seams.
static AzObject *partner_of(const AzLevel *level, const ObjectIds *occupants, const AzBlock *block,
                            AzSide way)
{
    const AzWorld *world = &level->world;
    if (way.tile == AZ_NONE || way.tile == block->cell.tile ||
        occupants->items[way.tile] == AZ_NONE) {
        return NULL;
    }
    const AzTileGrid *here = az_tile_grid(world, block->cell.tile);
    const AzTileGrid *there = az_tile_grid(world, way.tile);
    bool single = here->columns * here->rows == 1 && there->columns * there->rows == 1;
    AzObject *other = &level->objects.items[occupants->items[way.tile]];
    return (way.link == AZ_NONE || single) && az_object_is(other, &az_block_type) &&
                   az_block(other)->joined && az_block(other)->piece == block->piece
               ? other
               : NULL;
}

// Joins all that can be reached from one block. They take its frame, so that they move as one.
static void join_piece(AzLoader *loader, const ObjectIds *occupants, AzObjectId first,
                       ObjectIds *cells)
{
    AzLevel *level = loader->level;
    cells->count = 0;
    AZ_PUSH(*cells, first);
    for (int i = 0; i < cells->count; i++) {
        AzBlock *block = az_block(&level->objects.items[cells->items[i]]);
        for (int direction = 0; direction < AZ_SIDES; direction++) {
            AzSide way =
                az_tile_side(&level->world, block->cell.tile, az_cell_side(block->cell, direction));
            AzObject *other = partner_of(level, occupants, block, way);
            if (!other) {
                continue;
            }
            AzBlock *partner = az_block(other);
            AzCell cell = az_cell_step(block->cell, direction, way);
            if (partner->joins == 0) {
                AZ_PUSH(*cells, occupants->items[way.tile]);
                partner->cell = cell;
                other->pose = az_cell_pose(
                    &level->world, (AzCell){cell.tile, cell.turns, cell.hand * partner->hand});
            }
            if (az_cell_equal(partner->cell, cell)) {
                block->joins |= 1U << direction;
                block->neighbours[direction] = occupants->items[way.tile];
                partner->joins |= 1U << az_side_opposite(direction);
                partner->neighbours[az_side_opposite(direction)] = cells->items[i];
            }
        }
    }
    if (cells->count > AZ_MAX_CELLS) {
        az_document_error(loader->document, loader->objects.items[first].source,
                          "a piece has at most the limit of %d cells, not %d", AZ_MAX_CELLS,
                          cells->count);
    }
}

// A bit for each direction in which a Wall has another beside it.
static unsigned walls_beside(const AzLevel *level, const ObjectIds *occupants, const AzObject *wall)
{
    AzCell cell = az_cell_at(&level->world, &wall->pose);
    unsigned joins = 0;
    for (int direction = 0; direction < AZ_SIDES; direction++) {
        int tile = az_tile_side(&level->world, cell.tile, az_cell_side(cell, direction)).tile;
        AzObjectId other = tile != AZ_NONE ? occupants->items[tile] : AZ_NONE;
        if (other != AZ_NONE && level->objects.items[other].type == wall->type) {
            joins |= 1U << direction;
        }
    }
    return joins;
}

static void join_neighbours(AzLoader *loader, const ObjectIds *occupants)
{
    AzLevel *level = loader->level;
    ObjectIds cells = {0};
    for (AzObjectId id = 0; id < level->objects.count; id++) {
        AzObject *object = &level->objects.items[id];
        if (object->type == AZ_NONE || object->tile == AZ_NONE) {
            continue;
        }
        const AzBlock *block = az_object_is(object, &az_block_type) ? az_block(object) : NULL;
        if (block && block->joined && block->joins == 0) {
            join_piece(loader, occupants, id, &cells);
        }
        if (!az_member(loader->objects.items[id].source, "texture")) {
            object->look.crop =
                az_joined_crop(block ? block->joins : walls_beside(level, occupants, object));
        }
    }
    AZ_RELEASE(cells);
}

// An unknown key may have been meant to put the object somewhere else.
static bool is_surely_placed(const AzLoader *loader, AzObjectId id)
{
    const AzObjectDraft *draft = &loader->objects.items[id];
    return draft->place_status == AZ_PLACED &&
           !az_document_has_fault(loader->document, AZ_FAULT_KEY, draft->source);
}

static void check_bodies(AzLoader *loader, const ObjectIds *occupants)
{
    const AzLevel *level = loader->level;
    for (AzObjectId id = 0; id < level->objects.count; id++) {
        const AzObject *object = &level->objects.items[id];
        int tile = object->material.mass > 0 && is_surely_placed(loader, id)
                       ? az_tile_at(&level->world, &object->pose)
                       : AZ_NONE;
        if (tile != AZ_NONE && occupants->items[tile] != AZ_NONE) {
            az_document_error(loader->document, loader->objects.items[id].source,
                              "this object is inside a %s; move it to a free tile",
                              az_type(level->objects.items[occupants->items[tile]].type)->name);
        }
    }
}

static bool belongs_on_tile(const AzLoader *loader, AzObjectId id)
{
    int type = loader->level->objects.items[id].type;
    return type != AZ_NONE && az_type(type)->tiled && is_surely_placed(loader, id);
}

void az_put_objects_on_tiles(AzLoader *loader)
{
    AzLevel *level = loader->level;
    AzObjectId first = 0;
    while (first < level->objects.count && !belongs_on_tile(loader, first)) {
        first++;
    }
    if (first == level->objects.count) {
        return;
    }
    az_add_tile_meshes(level);
    ObjectIds occupants = {0};
    AZ_RESERVE(occupants, 1);
    while (occupants.count < az_tile_count(&level->world)) {
        AZ_PUSH(occupants, AZ_NONE);
    }
    for (AzObjectId id = first; id < level->objects.count; id++) {
        int errors = loader->document->report->errors;
        if (belongs_on_tile(loader, id)) {
            put_on_tile(loader, id, &occupants);
        }
        if (id >= loader->first_board_object && loader->document->report->errors > errors) {
            break; // A legend's fault would be reported for each of its tiles.
        }
    }
    join_neighbours(loader, &occupants);
    check_bodies(loader, &occupants);
    AZ_RELEASE(occupants);
}
