#include "physics/tile_contact.h"

#include "world/tiles.h"

/// A tile's corner is often on the very edge of the sectors that reach it.
#define CORNER_SLACK 1e-6

static void find_tile(AzContacts *contacts, const AzWorld *world, const AzSector *sector,
                      const AzProbe *probe, int tile)
{
    const AzPatch *patch = az_world_patch(world, sector->patch);
    AzVec3 nearest;
    double distance = az_tile_distance(world, tile, sector->frame.p, &nearest) / sector->size;
    if (distance > 0 && distance - probe->radius <= probe->range &&
        az_sector_admits(sector, world, nearest, CORNER_SLACK)) {
        // Every wall's contact names a face. A patch's first is part of its outline, with no owner.
        AZ_PUSH(*contacts,
                (AzContact){
                    .normal = az_unit2(az_frame_offset_to(patch->k, sector->frame, nearest)),
                    .gap = distance - probe->radius,
                    .k = patch->k * sector->size * sector->size,
                    .face = patch->first_face,
                    .other = AZ_NONE,
                });
    }
}

// The tile that holds the point at that offset from the sector's centre, or the nearest to it.
static int tile_near(const AzWorld *world, const AzSector *sector, AzVec2 offset)
{
    AzPose pose = az_pose_make(sector->patch, sector->frame);
    pose.frame.p = az_add(pose.frame.p, (AzVec3){offset.x, offset.y, 0});
    return az_tile_at(world, &pose);
}

void az_find_filled_tiles(AzContacts *contacts, const AzWorld *world, const AzSector *sector,
                          const AzProbe *probe)
{
    int columns = az_world_patch(world, sector->patch)->tiles.columns;
    if (columns == 0 || world->occupants.count == 0) {
        return;
    }
    double reach = (probe->radius + probe->range) * sector->size;
    int north_west = tile_near(world, sector, (AzVec2){-reach, reach});
    int south_west = tile_near(world, sector, (AzVec2){-reach, -reach});
    int width = tile_near(world, sector, (AzVec2){reach, reach}) - north_west + 1;
    for (int row = north_west; row <= south_west; row += columns) {
        for (int tile = row; tile < row + width; tile++) {
            if (az_tile_occupant(world, tile) != AZ_NONE) {
                find_tile(contacts, world, sector, probe, tile);
            }
        }
    }
}
