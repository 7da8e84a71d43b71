#include "objects/draw.h"

#include "objects/optics.h"
#include "objects/registry.h"
#include "objects/wiring.h"

/// A badge's radius is this share of the view's, within limits.
#define BADGE_SHARE 0.033
#define SMALLEST_BADGE 0.14
#define LARGEST_BADGE 0.22

bool az_stage_can_fire(const AzStage *stage)
{
    AZ_EACH (const AzObjectId, id, stage->scripted) {
        for (int i = 0; i < az_stage_object(stage, *id)->script_count; i++) {
            if (az_script(az_stage_object(stage, *id)->scripts[i])->fires) {
                return true;
            }
        }
    }
    return false;
}

void az_stage_draw(const AzStage *stage, AzGui *gui)
{
    az_gui_clear(gui);
    gui->parts_texture = stage->level->parts_texture;
    gui->badge_radius =
        az_clamp(BADGE_SHARE * stage->level->view_radius, SMALLEST_BADGE, LARGEST_BADGE);
    az_optics_begin_round(stage->optics);
    gui->can_fire = az_stage_can_fire(stage);
    AZ_EACH (const AzObjectId, id, stage->scripted) {
        const AzObject *object = az_stage_object(stage, *id);
        for (int i = 0; i < object->script_count; i++) {
            const AzScript *script = az_script(object->scripts[i]);
            if (script->draw) {
                script->draw((AzConstActor){.stage = stage,
                                            .world = &stage->level->world,
                                            .id = *id,
                                            .self = object,
                                            .data = object->data[i]},
                             gui);
            }
            if (script->gui) {
                script->gui(stage, object, object->memory[i], gui);
            }
        }
    }
    az_wiring_draw(stage, gui);
    for (int i = 0; i < az_rule_count(); i++) {
        if (az_rule(i)->draw) {
            az_rule(i)->draw(stage, gui);
        }
    }
}

AzLinkLook az_stage_link_look(const AzStage *stage, const AzLink *link)
{
    AzLinkLook look = {0};
    for (int i = 0; i < az_rule_count() && link->tags != 0; i++) {
        if (az_rule(i)->link_look && az_rule(i)->link_look(stage, link, &look)) {
            break;
        }
    }
    return look;
}

AzNib az_face_look(const AzFace *face)
{
    AzNib nib = {0};
    for (int i = 0; i < az_rule_count(); i++) {
        if (az_rule(i)->face_look && az_rule(i)->face_look(face, &nib)) {
            break;
        }
    }
    return nib;
}
