#include "map/build/crowding.h"

#include "physics/contact.h"

/// Each is about half a second's work. A hundred thousand objects that are well spread use less.
#define MOST_SECTORS 1000000
#define MOST_COMPARISONS 10000000

/// What sorting and answering a contact costs, in comparisons.
#define CONTACT_COST 10

static double picture_reach(const AzLevel *level, const AzObject *object)
{
    double mesh = object->look.mesh != AZ_NONE ? level->meshes.items[object->look.mesh].reach : 0;
    return az_max(az_max(object->radius, object->look.side), mesh);
}

static bool check_sizes(AzLoader *loader, AzSpread *spread)
{
    const AzLevel *level = loader->level;
    int sectors = 0;
    for (int id = 0; id < level->objects.count; id++) {
        const AzObject *object = &level->objects.items[id];
        az_spread(spread, &level->world, &object->pose, picture_reach(level, object),
                  AZ_BLOCKS_SIGHT);
        sectors += spread->sectors.count;
        if (sectors > MOST_SECTORS) {
            return az_document_error(
                loader->document, loader->objects.items[id].source,
                "here the objects pass the limit of 1,000,000 parts, counting one for each patch "
                "that each lies in; make them smaller or fewer");
        }
    }
    return true;
}

void az_check_crowding(AzLoader *loader)
{
    const AzLevel *level = loader->level;
    AzSurroundings surroundings = {0};
    AzBodyIndex index = {0};
    if (check_sizes(loader, &surroundings.spread)) {
        az_index_rebuild(&index, &level->world, &level->objects);
        surroundings.spread.limit = AZ_MAX_BODY_SECTORS;
        for (int id = 0; id < level->objects.count; id++) {
            const AzObject *object = &level->objects.items[id];
            if (!az_object_is_body(object)) {
                continue;
            }
            az_survey(&surroundings, &level->world, &level->objects, &index,
                      &(AzProbe){object->pose, az_body_radius(object), .self = id});
            index.comparisons += CONTACT_COST * (double)surroundings.contacts.count;
            if (index.comparisons > MOST_COMPARISONS) {
                az_document_error(loader->document, loader->objects.items[id].source,
                                  "the bodies here are heaped up past the limit of 10,000,000 "
                                  "comparisons; spread them out");
                break;
            }
        }
    }
    az_index_release(&index);
    az_surroundings_release(&surroundings);
}
