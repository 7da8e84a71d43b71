#include "physics/index.h"

/// The grid's pitch, in average radii. Discs of up to a third of a cell count as small.
#define RADII_PER_CELL 6
#define SMALL (1.0 / 3)

// Coordinates in which no two points are farther apart than they really are.
static AzVec2 chart(double k, AzVec3 point)
{
    return k < 0 ? az_point_to_offset(k, point) : az_xy(point);
}

static int64_t cell_of(const AzBodyIndex *index, double coordinate)
{
    return (int64_t)floor(az_clamp(coordinate / index->cell, -1e15, 1e15));
}

static int bucket_of(const AzBodyIndex *index, AzPatchId patch, int64_t x, int64_t y)
{
    // Cells of a row stay neighbours in memory.
    uint64_t row = ((uint64_t)patch * 1000003U + (uint64_t)y) * 0x9E3779B97F4A7C15U >> 32;
    return index->patch_count + (int)((row + (uint64_t)x) & (uint64_t)(index->table_size - 1));
}

void az_index_file(AzBodyIndex *index, const AzWorld *world, const AzObject *body, AzObjectId id,
                   const AzSpread *spread)
{
    az_presences_remove(&index->presences, id);
    AZ_EACH (const AzSector, sector, spread->sectors) {
        int bucket = sector->patch;
        if (az_body_radius(body) * sector->size <= SMALL * index->cell) {
            AzVec2 at = chart(az_world_curvature(world, sector->patch), sector->frame.p);
            bucket = bucket_of(index, sector->patch, cell_of(index, at.x), cell_of(index, at.y));
        }
        az_presences_add(&index->presences, id, sector, bucket);
    }
}

void az_index_update(AzBodyIndex *index, const AzWorld *world, const AzObjects *objects,
                     AzObjectId id)
{
    const AzObject *object = &objects->items[id];
    index->spread.sectors.count = 0;
    index->spread.limit = AZ_MAX_BODY_SECTORS;
    if (az_object_is_body(object)) {
        az_spread(&index->spread, world, &object->pose,
                  az_body_radius(object) + az_touch_gap(object), AZ_BLOCKS_BODIES);
    }
    az_index_file(index, world, object, id, &index->spread);
}

void az_index_rebuild(AzBodyIndex *index, const AzWorld *world, const AzObjects *objects)
{
    double radii = 0;
    int count = 0;
    AZ_EACH (const AzObject, object, *objects) {
        if (az_object_is_body(object)) {
            radii += az_body_radius(object) * object->pose.size;
            count++;
        }
    }
    index->cell = az_max(0.05, RADII_PER_CELL * radii / az_max(count, 1));
    index->patch_count = world->patches.count;
    index->table_size = 256;
    while (index->table_size < 4 * count) {
        index->table_size *= 2;
    }
    az_presences_clear(&index->presences);
    for (AzObjectId id = 0; id < objects->count; id++) {
        az_index_update(index, world, objects, id);
    }
}

static void take_bucket(AzBodyIndex *index, int bucket, AzPatchId patch)
{
    for (const AzPresence *presence = az_presences_first(&index->presences, bucket); presence;
         presence = az_presences_next(&index->presences, presence)) {
        if (presence->sector.patch == patch) {
            AZ_PUSH(index->found, presence);
            index->comparisons++;
        }
    }
}

void az_index_search(AzBodyIndex *index, const AzWorld *world, AzPatchId patch, AzVec3 point,
                     double reach)
{
    index->found.count = 0;
    take_bucket(index, patch, patch);

    double margin = reach + SMALL * index->cell;
    double across = 2 * margin / index->cell + 1;
    if (across * across > index->table_size) {
        for (int i = 0; i < index->table_size; i++) {
            take_bucket(index, index->patch_count + i, patch);
        }
        return;
    }
    AzVec2 at = chart(az_world_curvature(world, patch), point);
    int64_t first_x = cell_of(index, at.x - margin);
    int64_t last_x = cell_of(index, at.x + margin);
    int64_t last_y = cell_of(index, at.y + margin);
    for (int64_t y = cell_of(index, at.y - margin); y <= last_y; y++) {
        for (int64_t x = first_x; x <= last_x; x++) {
            take_bucket(index, bucket_of(index, patch, x, y), patch);
        }
    }
}

void az_index_release(AzBodyIndex *index)
{
    az_presences_release(&index->presences);
    az_spread_release(&index->spread);
    AZ_RELEASE(index->found);
}
