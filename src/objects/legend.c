#include "objects/legend.h"

#include "objects/condition.h"
#include "objects/registry.h"

void az_legend_add(AzLegend *legend, const char *name)
{
    for (int i = 0; i < legend->count; i++) {
        if (strcmp(legend->items[i], name) == 0) {
            return;
        }
    }
    AZ_PUSH(*legend, name);
}

static void add_wiring(AzLegend *legend, const AzLevel *level)
{
    AZ_EACH (const AzCondition, condition, level->conditions) {
        if (condition->any_count > 1) {
            az_legend_add(legend, "any");
        }
        if (condition->dwell >= AZ_NOTICEABLE_TICKS) {
            az_legend_add(legend, "dwell");
        }
        if (condition->latch) {
            az_legend_add(legend, "latch");
        } else if (condition->hold >= AZ_NOTICEABLE_TICKS) {
            az_legend_add(legend, "hold");
        }
    }
    AZ_EACH (const AzTerm, term, level->terms) {
        if (term->wire.count > 0) {
            az_legend_add(legend, "wire");
        }
        if (term->negated && term->wire.count > 0) {
            az_legend_add(legend, "negated");
        }
    }
}

void az_level_legend(const AzLevel *level, AzLegend *legend)
{
    for (AzObjectId id = 0; id < level->objects.count; id++) {
        const AzObject *object = &level->objects.items[id];
        const AzObjectType *type = az_type(object->type);
        if (type->legend) {
            az_legend_add(legend, type->legend);
        }
        if (type->add_legend) {
            type->add_legend(legend, level, id);
        }
        for (int i = 0; i < object->script_count; i++) {
            if (az_script(object->scripts[i])->legend) {
                az_legend_add(legend, az_script(object->scripts[i])->legend);
            }
        }
    }
    add_wiring(legend, level);
    for (int i = 0; i < az_rule_count(); i++) {
        if (az_rule(i)->add_legend) {
            az_rule(i)->add_legend(legend, level);
        }
    }
}
