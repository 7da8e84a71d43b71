#include "map/tiles.h"

#include "objects/colors.h"
#include "world/tiles.h"

static bool is_whole(double number, int most)
{
    return number >= 1 && number <= most && number == floor(number);
}

// Whether the patch is the rectangle about its origin that those square tiles fill.
static bool is_filled_by(const AzPatchDraft *patch, int columns, int rows)
{
    if (patch->corners.count != 4 || (patch->k != 0 && columns * rows > 1)) {
        return false;
    }
    AzVec2 first = az_xy(patch->corners.items[0]);
    const AzVec2 wanted[] = {first, {-first.x, first.y}, {-first.x, -first.y}, {first.x, -first.y}};
    for (int i = 0; i < 4; i++) {
        if (az_length2(az_subtract2(az_xy(patch->corners.items[i]), wanted[i])) > AZ_COINCIDENT) {
            return false;
        }
    }
    return first.x < 0 && fabs(first.x / columns - first.y / rows) < AZ_COINCIDENT;
}

void az_read_tiles(AzLoader *loader, const cJSON *value, AzPatchDraft *patch)
{
    double size[2];
    if (!az_read_numbers(loader->document, value, "[columns, rows]", 2, AZ_FAR, size) ||
        patch->corners.count == 0) {
        return;
    }
    if (!is_whole(size[0], AZ_MAX_BOARD_SIDE) || !is_whole(size[1], AZ_MAX_BOARD_SIDE)) {
        az_document_error(loader->document, value,
                          "columns and rows are whole numbers, from 1 to the limit of %d",
                          AZ_MAX_BOARD_SIDE);
    } else if (!is_filled_by(patch, (int)size[0], (int)size[1])) {
        az_document_error(loader->document, value,
                          "square tiles cannot fill this patch; it must be a \"rect\" of the same "
                          "proportions, and a curved one is a single tile");
    } else {
        patch->columns = (int)size[0];
        patch->rows = (int)size[1];
    }
}

void az_texture_boards(AzLoader *loader)
{
    int count = 0;
    AZ_EACH (AzPatchDraft, patch, loader->draft.patches) {
        count += patch->columns * patch->rows;
        if (count > AZ_MAX_TILES) {
            az_document_error(loader->document, patch->source,
                              "here the map passes the limit of %d tiles", AZ_MAX_TILES);
            patch->corners.count = 0;
            return;
        }
        AzFloor *floor = &patch->floor;
        bool is_board = patch->columns * patch->rows > 1 ||
                        (patch->columns > 0 && patch->space != AZ_NONE &&
                         !loader->draft.spaces.items[patch->space].shows_tiles);
        if (is_board && floor->texture == AZ_NONE && floor->mesh == AZ_NONE) {
            az_use_texture(&loader->textures, patch->source, "sprites/tile", &floor->texture);
            floor->tile = -2 * patch->corners.items[0].x / patch->columns;
            floor->color = az_color_or(floor->color, AZ_BONE);
        }
    }
}

// The quad that covers a curved tile.
static int add_tile_mesh(AzLevel *level, const AzPatch *patch)
{
    AzVec3 corners[AZ_SIDES];
    az_tile_corners(&level->world, patch->tiles.first, corners);
    AzTriangle half = {{az_point_to_offset(patch->k, corners[0]),
                        az_point_to_offset(patch->k, corners[1]),
                        az_point_to_offset(patch->k, corners[3])},
                       {{0, 0}, {1, 0}, {0, 1}},
                       .is_doubled = true};
    AZ_PUSH(level->meshes, (AzMesh){.first = level->triangles.count,
                                    .count = 1,
                                    .reach = az_length2(half.corners[0])});
    AZ_PUSH(level->triangles, half);
    return level->meshes.count - 1;
}

void az_add_tile_meshes(AzLevel *level)
{
    const AzPatch *last = NULL;
    AZ_EACH (AzPatch, patch, level->world.patches) {
        if (patch->tiles.columns > 0 && patch->k != 0) {
            bool alike = last && last->k == patch->k && last->tiles.edge == patch->tiles.edge;
            patch->tiles.mesh = alike ? last->tiles.mesh : add_tile_mesh(level, patch);
            last = patch;
        }
    }
}
