#include "ui/address.h"

#include "base/text.h"
#include "world/route.h"

#include <cJSON.h>
#include <stdio.h>

#define LONGEST_ROUTE 60

static int home_of(const AzLevel *level, int patch)
{
    int space = level->world.patches.items[patch].space;
    return space != AZ_NONE ? level->spaces.items[space].first_patch : patch;
}

AzLabel az_patch_label(const AzLevel *level, int patch)
{
    const AzPatch *patches = level->world.patches.items;
    int home = home_of(level, patch);
    int space = patches[patch].space;
    AzLabel label = {0};
    int length = patches[home].name != AZ_NONE
                     ? snprintf(label.text, sizeof label.text, "%.60s",
                                level->patch_names.items[patches[home].name])
                     : snprintf(label.text, sizeof label.text, space != AZ_NONE ? "space %d" : "%d",
                                space != AZ_NONE ? space : home);
    if (space != AZ_NONE && level->spaces.items[space].patch_count > 1) {
        snprintf(label.text + length, sizeof label.text - (size_t)length, " #%d", patch - home);
    }
    return label;
}

static double rounded(double value)
{
    return round(value * 1000) / 1000 + 0.0;
}

static void append_place(AzText *text, const AzLevel *level, const AzPose *pose)
{
    const AzPatch *patch = &level->world.patches.items[pose->patch];
    const AzSpace *space = patch->space != AZ_NONE ? &level->spaces.items[patch->space] : NULL;
    AzVec2 at = az_point_to_offset(patch->k, pose->frame.p);
    if (space && space->apex_degrees > 0) {
        double middle =
            (pose->patch - space->first_patch + 0.5) * space->apex_degrees / space->patch_count;
        double bearing = middle + remainder(atan2(at.y, at.x) * 180 / AZ_PI - middle, 360);
        az_text_append(text, "{\"go\": [[%g, %g]]}", rounded(bearing), rounded(az_length2(at)));
        return;
    }
    if (space) {
        AzPose origin = az_pose_make(space->first_patch, AZ_FRAME_ORIGIN);
        AzRoute route =
            az_route(&level->world, &origin, (AzSite){pose->patch, pose->frame.p}, LONGEST_ROUTE);
        if (!route.found) { // Hidden behind a cone point or a corner, so only legs can get there.
            az_text_append(text, "\"(no straight way from the origin)\"");
            return;
        }
        at = route.offset;
    }
    az_text_append(text, "[%.10g, %.10g]", rounded(at.x), rounded(at.y));
}

char *az_address_of(const AzLevel *level, const AzPose *pose)
{
    int home = home_of(level, pose->patch);
    int name = level->world.patches.items[home].name;
    AzText text = {0};
    if (name != AZ_NONE) {
        cJSON *string = cJSON_CreateString(level->patch_names.items[name]);
        char *quoted = az_require_memory(cJSON_PrintUnformatted(string));
        az_text_append(&text, "\"patch\": %s, ", quoted);
        cJSON_free(quoted);
        cJSON_Delete(string);
    } else if (level->world.patches.items[home].space != 0) { // The first space is the default.
        az_text_append(&text, "\"patch\": %d, ", home);
    }
    az_text_append(&text, "\"at\": ");
    append_place(&text, level, pose);
    return text.items;
}
