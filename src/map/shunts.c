#include "map/shunts.h"

#include "document/number.h"
#include "map/lookup.h"

#define MOST_SHUNTED_LINKS 1000

void az_read_shunts(AzLoader *loader)
{
    AzDocument *document = loader->document;
    const cJSON *last = NULL;
    AzObjectId object = AZ_NONE;
    int count = 0;
    AZ_EACH (const AzPatchDraft, patch, loader->draft.patches) {
        AZ_EACH (AzLinkDraft, link, patch->links) {
            const cJSON *name = link->options.shunt;
            if (!name) {
                continue;
            }
            if (count++ == MOST_SHUNTED_LINKS) {
                az_document_error(document, name,
                                  "a map has at most the limit of %s links with a shunt",
                                  az_count_text(MOST_SHUNTED_LINKS).text);
                return;
            }
            if (name != last) { // All the links of a seam share its value.
                object = az_read_object_id(loader, name);
            }
            if (name != last && object == AZ_NONE) {
                // Links that share a shunt were compared by what they call it.
                az_document_doubt(document, AZ_FAULT_CONFLICT, document->root);
            }
            last = name;
            link->shunt = object;
        }
    }
}

// The world has a control for each shunted link, in order.
void az_connect_shunts(AzLoader *loader)
{
    AzLevel *level = loader->level;
    int count = 0;
    AZ_EACH (const AzPatchDraft, patch, loader->draft.patches) {
        AZ_EACH (const AzLinkDraft, link, patch->links) {
            if (link->options.shunt) {
                az_ints_insert(&level->link_controllers, link->shunt);
                level->link_controls.items[count++].object = link->shunt;
            }
        }
    }
}
