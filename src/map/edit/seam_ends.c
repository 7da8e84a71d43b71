#include "map/edit/seam_ends.h"

#include "map/build/edge.h"
#include "map/edit/references.h"
#include "map/values.h"

#include <string.h>

typedef AZ_ARRAY(cJSON *) Values;

static Values values_in(const cJSON *list)
{
    Values values = {0};
    for (cJSON *entry = list ? list->child : NULL; entry; entry = entry->next) {
        AZ_PUSH(values, entry);
    }
    return values;
}

AzSeamEnds az_find_seam_ends(const AzDocument *document)
{
    Values patches = values_in(az_item_list(document, (AzItem){AZ_ITEM_PATCH}));
    Values spaces = values_in(az_item_list(document, (AzItem){AZ_ITEM_SPACE}));
    AzReferences references = az_find_references(document);
    AzSeamEnds ends = {0};
    cJSON *seam = az_item_value(document, (AzItem){AZ_ITEM_SEAM});
    AZ_EACH (const AzReference, reference, references) {
        if (reference->role != AZ_ROLE_EDGE) {
            continue;
        }
        const Values *floors = reference->target.kind == AZ_ITEM_PATCH ? &patches : &spaces;
        int index = reference->target.index;
        AZ_PUSH(ends, (AzSeamEnd){
                          .seam = seam,
                          .stretch = reference->holder != seam ? reference->holder : NULL,
                          .value = reference->value,
                          .floor = reference->target,
                          .floor_value =
                              index >= 0 && index < floors->count ? floors->items[index] : NULL,
                      });
        if (ends.count % 2 == 0) {
            seam = seam->next;
        }
    }
    AZ_RELEASE(references);
    AZ_RELEASE(spaces);
    AZ_RELEASE(patches);
    return ends;
}

const char *az_seam_end_edge(const AzSeamEnd *end)
{
    return strchr(end->value->valuestring, '.') + 1;
}

int az_seam_end_index(const AzSeamEnd *end)
{
    for (int side = AZ_SOUTH; side <= AZ_WEST; side++) {
        if (az_text_matches(az_seam_end_edge(end), az_compass_name(side))) {
            return side;
        }
    }
    return az_parse_index(az_seam_end_edge(end));
}

bool az_seam_end_is_rim_of(const AzSeamEnd *end, const AzDocument *document, AzItem hole)
{
    const char *name = az_item_name(document, hole);
    return name && az_item_is(end->floor, (AzItem){AZ_ITEM_SPACE, hole.owner}) &&
           strcmp(az_seam_end_edge(end), name) == 0;
}

cJSON *az_seam_end_hole(const AzSeamEnd *end)
{
    const cJSON *holes = az_member(end->floor_value, "holes");
    for (cJSON *hole = holes ? holes->child : NULL; hole; hole = hole->next) {
        const char *name = cJSON_GetStringValue(az_member(hole, "name"));
        if (name && strcmp(name, az_seam_end_edge(end)) == 0) {
            return hole;
        }
    }
    return NULL;
}
