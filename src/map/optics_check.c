#include "map/optics_check.h"

#include "objects/optics.h"
#include "objects/registry.h"
#include "objects/tick.h"

static bool uses_optics(const AzLevel *level)
{
    AZ_EACH (const AzObject, object, level->objects) {
        if (az_type(object->type)->watches) {
            return true;
        }
    }
    return false;
}

void az_check_optics(AzLoader *loader)
{
    if (!uses_optics(loader->level)) {
        return;
    }
    AzStage stage = {0};
    az_stage_start(&stage, loader->level);
    az_optics_begin_round(stage.optics);
    for (AzObjectId id = 0; id < loader->level->objects.count; id++) {
        if (az_type(az_stage_object(&stage, id)->type)->watches) {
            az_stage_update_object(&stage, id);
        }
        if (az_optics_effort(stage.optics) > AZ_OPTICS_START_EFFORT) {
            az_document_error(
                loader->document, loader->objects.items[id].source,
                "here the eyes pass the limit on light, which is about %g ms of work "
                "in a tick; shorten their \"range\", or use fewer eyes, shades or lamps",
                AZ_OPTICS_START_EFFORT / 1e6);
            break;
        }
    }
    az_stage_release(&stage);
}
