#include "map/edit/presets.h"

#include "map/edit/place.h"
#include "objects/registry.h"

/// Each follows its type in the palette, or takes its place if it has the same name.
static const AzPreset READY_MADE[] = {
    {"Lamp", &az_key_type, ", \"beam\": true"},
    {"Shade", &az_key_type, ", \"shade\": 0.4"},
    {"Mirror", &az_key_type, ", \"mirror\": true, \"radius\": 0.3"},
    {"Target", &az_eye_type, ", \"sees\": \"beam\""},
    {"Pad", &az_switch_type, ", \"trigger\": \"step\""},
    {"Sign", &az_sign_type, ", \"text\": \"...\""},
    {"Patrol", &az_hazard_type, ", \"script\": \"Patrol\", \"path\": [[0, 2]]"},
};

// Counts the presets, and gives the one at `wanted` if there is one.
static int list_presets(int wanted, AzPreset *found)
{
    int count = 0;
    for (int i = 0; i < az_type_count(); i++) {
        const AzObjectType *type = az_type(i);
        int plain = count++;
        if (plain == wanted) {
            *found = (AzPreset){.name = type->name, .type = type, .keys = ""};
        }
        for (const AzPreset *made = READY_MADE; made < READY_MADE + AZ_COUNT(READY_MADE); made++) {
            if (made->type == type &&
                (strcmp(made->name, type->name) == 0 ? plain : count++) == wanted) {
                *found = *made;
            }
        }
    }
    return count;
}

int az_preset_count(void)
{
    return list_presets(AZ_NONE, &(AzPreset){0});
}

AzPreset az_preset(int index)
{
    AzPreset preset = {0};
    list_presets(index, &preset);
    return preset;
}

bool az_edit_place_preset(AzEdit *edit, AzPreset preset, const AzPose *pose)
{
    if (preset.type->shape == AZ_SHAPE_SEGMENT) {
        return az_edit_place(edit, preset.type, pose);
    }
    const char *name = az_edit_fresh_name(edit, (AzItem){AZ_ITEM_OBJECT}, preset.name);
    return az_edit_place_json(edit,
                              az_edit_format(edit, "{\"name\": \"%s\", \"objectType\": \"%s\"%s}",
                                             name, preset.type->name, preset.keys),
                              pose);
}
