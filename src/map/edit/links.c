#include "map/edit/links.h"

#include "map/edit/seams.h"

static const char *point_text(AzEdit *edit, AzPatchId patch, AzVec3 point)
{
    AzVec2 at = az_point_to_offset(az_world_curvature(&edit->level->world, patch), point);
    return az_edit_pair(edit, at, 6);
}

static void add_pair(AzEdit *edit, const AzDoorway ends[2], const AzItem floors[2], bool back,
                     AzLinkStyle style)
{
    cJSON *links[2];
    const char *names[2];
    for (int i = 0; i < 2; i++) {
        AzItem kind = {AZ_ITEM_LINK, .owner = floors[i].index};
        names[i] = az_edit_fresh_name(edit, kind, "link");
        const char *left = point_text(edit, ends[i].patch, back ? ends[i].right : ends[i].left);
        const char *right = point_text(edit, ends[i].patch, back ? ends[i].left : ends[i].right);
        links[i] =
            az_edit_add(edit, kind,
                        az_edit_format(edit, "{\"name\": \"%s\", \"left\": %s, \"right\": %s}",
                                       names[i], left, right));
    }
    for (int i = 0; i < 2; i++) {
        az_splice_set(
            &edit->document, links[i], "dest",
            az_edit_format(edit, "[%s, \"%s\"]", az_edit_refer(edit, floors[1 - i]), names[1 - i]),
            NULL);
        if (style.mirror) {
            az_splice_set(&edit->document, links[i], "mirror", "true", NULL);
        }
        if (style.resize) {
            az_splice_set(&edit->document, links[i], "resize", "true", NULL);
        }
    }
}

bool az_edit_link(AzEdit *edit, const AzDoorway ends[2], AzLinkStyle style)
{
    AzItem floors[2];
    if (!az_edit_find_floors(edit, (AzPatchId[]){ends[0].patch, ends[1].patch},
                             (bool[]){true, true}, floors)) {
        return false;
    }
    add_pair(edit, ends, floors, false, style);
    if (style.two_sided) {
        add_pair(edit, ends, floors, true, style);
    }
    return true;
}
