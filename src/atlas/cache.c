#include "atlas/cache.h"

#include "base/hash.h"
#include "world/relink.h"

enum {
    /// Outlines then show no corners. More would be slow: software renderers pay dearly for small
    /// triangles.
    MESH_VERTICES = 2400,
    /// The focus has strayed once it is no longer among this share of the patches that are nearest
    /// to where it was.
    STRAYED_ONE_IN = 6,
};

// The spare pair is laid in the middle of the floor, so it never moves a patch.
static uint64_t hash_open_links(const AzWorld *world)
{
    AzHash hash = {0};
    int count = world->links.count - (world->has_spare_pair ? AZ_SPARE_LINKS : 0);
    for (AzLinkId id = 0; id < count; id++) {
        az_hash_bits(&hash, az_world_is_open(world, id) ? 1 : 0);
    }
    return hash.value;
}

static bool has_strayed(const AzAtlasCache *cache, AzPatchId focus)
{
    const AzAtlas *atlas = &cache->atlas;
    int place = atlas->placement_of_patch.items[focus];
    return atlas->partial && focus != cache->focus &&
           (place == AZ_NONE || place > atlas->placements.count / STRAYED_ONE_IN);
}

static void stop_building(AzAtlasCache *cache)
{
    az_model_builder_destroy(cache->builder);
    cache->builder = NULL;
}

AzAtlasChange az_atlas_cache_update(AzAtlasCache *cache, const AzStage *stage, AzPatchId focus)
{
    const AzWorld *world = &stage->level->world;
    bool lay_out = !cache->laid_out || has_strayed(cache, focus);
    if (!lay_out && cache->layout == stage->layout) {
        return AZ_ATLAS_SAME;
    }
    uint64_t open_links = hash_open_links(world);
    lay_out = lay_out || open_links != cache->open_links;
    if (lay_out) {
        stop_building(cache);
        az_atlas_build(&cache->atlas, stage->level, focus);
        az_floor_mesh_build(&cache->mesh, &cache->atlas, stage->level, MESH_VERTICES);
        az_mesh_index_build(&cache->index, &cache->mesh, world);
        cache->laid_out = true;
        cache->modelled = false;
        cache->open_links = open_links;
        cache->focus = focus;
    }
    az_edge_pairs_find(&cache->pairs, &cache->atlas, world);
    cache->layout = stage->layout;
    return lay_out ? AZ_ATLAS_NEW_LAYOUT : AZ_ATLAS_NEW_FACES;
}

void az_atlas_cache_step(AzAtlasCache *cache, const AzLevel *level)
{
    if (cache->modelled) {
        return;
    }
    if (!cache->builder) {
        cache->builder = az_model_builder_create(&cache->model, &cache->mesh, &cache->atlas, level);
    } else if (az_model_builder_step(cache->builder)) {
        stop_building(cache);
        cache->modelled = true;
        if (cache->model.kind != AZ_MODEL_NONE) {
            az_model_pose(&cache->finished, &cache->model, &cache->mesh, 1);
            cache->stretch = az_posed_stretch(&cache->finished, &cache->mesh);
        }
    }
}

const AzModel *az_atlas_cache_model(AzAtlasCache *cache, const AzLevel *level)
{
    while (!cache->modelled) {
        az_atlas_cache_step(cache, level);
    }
    return cache->model.kind != AZ_MODEL_NONE ? &cache->model : NULL;
}

void az_atlas_cache_release(AzAtlasCache *cache)
{
    stop_building(cache);
    az_atlas_release(&cache->atlas);
    az_edge_pairs_release(&cache->pairs);
    az_floor_mesh_release(&cache->mesh);
    az_mesh_index_release(&cache->index);
    az_model_release(&cache->model);
    az_posed_release(&cache->finished);
    *cache = (AzAtlasCache){0};
}
