#include "map/wires.h"

#include "document/number.h"
#include "map/lookup.h"
#include "objects/parts.h"
#include "objects/registry.h"
#include "world/route.h"

#define LONGEST_WIRE 8
#define NEAR_ENOUGH 0.2

/// In sectors, for all the wires together. Those that are left have only their pips.
#define WIRE_BUDGET 100000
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
            if (name != last &&
                !az_read_reference(loader, name, az_object_directory(loader), &object)) {
                // Links that share a shunt were compared by what they call it.
                az_document_doubt(document, AZ_FAULT_CONFLICT, document->root);
            }
            last = name;
            link->shunt = object;
        }
    }
}

// The world has a control for each shunted link, in order.
static void connect_shunts(AzLoader *loader)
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

static bool stays_put(const AzObject *object)
{
    return object->material.mass == 0 && !az_type(object->type)->portable;
}

// Returns the work that it took.
static int route_wires(AzLevel *level, const AzObject *object, const AzCondition *condition,
                       int budget)
{
    int effort = 0;
    for (int i = 0; i < condition->count && condition->wired && effort < budget; i++) {
        AzTerm *term = &level->terms.items[condition->first + i];
        const AzObject *source = &level->objects.items[term->object];
        if (stays_put(source) && stays_put(object)) {
            AzRoute route =
                az_route(&level->world, &source->pose,
                         (AzSite){object->pose.patch, object->pose.frame.p}, LONGEST_WIRE);
            // Through a lens a route may miss, and no wire is better than one that leads nowhere.
            AzPose end = source->pose;
            az_walk_by(&level->world, &end, route.offset, 0);
            bool arrives = az_route(&level->world, &end,
                                    (AzSite){object->pose.patch, object->pose.frame.p}, NEAR_ENOUGH)
                               .found;
            term->wire = arrives ? route.offset : (AzVec2){0, 0};
            effort += route.effort;
        }
    }
    return effort;
}

void az_wire_up(AzLoader *loader)
{
    AzLevel *level = loader->level;
    if (loader->document->report->errors > 0) {
        return;
    }
    connect_shunts(loader);
    level->parts_texture = AZ_NONE;
    if (level->textures.count < AZ_MAX_TEXTURES) {
        az_use_texture(&loader->textures, loader->document->root, AZ_PARTS_PICTURE,
                       &level->parts_texture);
    }
    int budget = WIRE_BUDGET;
    for (AzObjectId id = 0; id < level->objects.count && budget > 0; id++) {
        const AzObject *object = &level->objects.items[id];
        for (int i = 0; i < object->script_count; i++) {
            const AzScript *script = az_script(object->scripts[i]);
            AZ_EACH_PARAM (param, script) {
                int index = param->kind == AZ_PARAM_CONDITION
                                ? (int)az_param_get(script, param, object->data[i])
                                : AZ_NONE;
                if (index != AZ_NONE) {
                    budget -= route_wires(level, object, &level->conditions.items[index], budget);
                }
            }
        }
    }
}
