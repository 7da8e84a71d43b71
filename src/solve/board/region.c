#include "solve/board/region.h"

AzRegion az_region_make(const AzPuzzle *puzzle)
{
    size_t count = (size_t)puzzle->tiles.count;
    return (AzRegion){.has = az_allocate(count, sizeof(bool)),
                      .tiles = az_allocate(count, sizeof(int))};
}

void az_region_release(AzRegion *region)
{
    free(region->has);
    free(region->tiles);
    *region = (AzRegion){0};
}

void az_region_clear(AzRegion *region)
{
    for (int i = 0; i < region->count; i++) {
        region->has[region->tiles[i]] = false;
    }
    region->count = 0;
}

int *az_cover_make(const AzPuzzle *puzzle)
{
    int *cover = az_allocate((size_t)puzzle->tiles.count, sizeof *cover);
    for (int tile = 0; tile < puzzle->tiles.count; tile++) {
        cover[tile] = AZ_NONE;
    }
    return cover;
}

int az_region_flood(AzRegion *region, const AzPuzzle *puzzle, const int *cover, int start)
{
    AzRegion found = *region; // A local, so that the hottest loop of the search stays in registers.
    az_region_clear(&found);
    az_region_add(&found, start);
    int lowest = start;
    for (int i = 0; i < found.count; i++) {
        int tile = found.tiles[i];
        if (tile < lowest) {
            lowest = tile;
        }
        for (int side = 0; side < AZ_SIDES; side++) {
            int next = puzzle->tiles.items[tile].walk[side];
            if (next != AZ_NONE && cover[next] == AZ_NONE) {
                az_region_add(&found, next);
            }
        }
    }
    *region = found;
    return lowest;
}
