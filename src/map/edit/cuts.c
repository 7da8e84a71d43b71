#include "map/edit/cuts.h"

#include "map/build/edge.h"
#include "map/edit/place.h"
#include "map/edit/references.h"
#include "map/edit/seam_ends.h"
#include "map/spaces/registry.h"

#define DIGITS 3

/// Where something is to be cut.
typedef struct Site {
    cJSON *floor;
    AzAddress address;
    double k;
} Site;

static bool is_plain_rect(const cJSON *patch, double k)
{
    bool plain = k == 0 && az_member(patch, "rect");
    AzMapKeys look = az_keys_of(&az_floor_keys, patch);
    for (const cJSON *member = patch->child; member; member = member->next) {
        plain &= az_keys_find(&look, member->string) || az_text_matches(member->string, "name") ||
                 az_text_matches(member->string, "rect") ||
                 az_text_matches(member->string, "curvature");
    }
    AZ_RELEASE(look);
    return plain;
}

// A space's edges have names, but no numbers.
static void name_edges(AzEdit *edit, const cJSON *patch, const char *name)
{
    AzSeamEnds ends = az_find_seam_ends(&edit->document);
    AZ_EACH (const AzSeamEnd, end, ends) {
        if (end->floor_value == patch) {
            const char *edge =
                az_edit_format(edit, "%s.%s", name, az_compass_name(az_seam_end_index(end)));
            az_splice_replace(&edit->document, end->value, az_edit_quote(edit, edge));
        }
    }
    AZ_RELEASE(ends);
}

// Returns the space that takes the patch's place.
static cJSON *turn_into_space(AzEdit *edit, cJSON *patch)
{
    AzDocument *document = &edit->document;
    const AzSpaceKind *plainest = az_space_kind_at(0);
    az_edit_refer_by_name(edit);
    name_edges(edit, patch, az_edit_name(edit, az_item_of_value(document, patch)));
    cJSON *rect = az_member(patch, "rect");
    az_splice_set(document, patch, "kind", az_edit_quote(edit, plainest->name), "rect");
    az_splice_set(document, patch, plainest->rect.size_key, az_edit_text_of(edit, rect), "rect");
    az_splice_remove(document, patch, rect);
    az_splice_remove(document, patch, az_member(patch, "curvature"));
    cJSON *space = az_edit_add(edit, (AzItem){AZ_ITEM_SPACE}, az_edit_text_of(edit, patch));
    cJSON *patches = az_item_list(document, (AzItem){AZ_ITEM_PATCH});
    az_splice_remove(document, patches, patch);
    if (!patches->child) {
        az_splice_remove(document, document->root, patches);
    }
    edit->notice = "generated";
    return space;
}

static bool find_site(AzEdit *edit, const AzPose *pose, Site *site)
{
    const AzLevel *level = edit->level;
    AzItem floor = az_item_of_patch(level, pose->patch);
    site->floor = az_item_value(&edit->document, floor);
    site->k = az_world_curvature(az_uncut_world(level), az_uncut_pose(level, *pose).patch);
    if (floor.kind == AZ_ITEM_PATCH && !is_plain_rect(site->floor, site->k)) {
        return az_edit_refuse(edit,
                              "only a generated space can be cut, or a flat rectangle with no "
                              "links, walls or tiles of its own");
    }
    return az_edit_find_address(edit, pose, &site->address);
}

// Leaves each site on a space.
static bool find_sites(AzEdit *edit, const AzPose *poses, int count, Site *sites)
{
    for (int i = 0; i < count; i++) {
        if (!find_site(edit, &poses[i], &sites[i])) {
            return false;
        }
    }
    az_edit_name_spaces(edit);
    for (int i = 0; i < count; i++) {
        const cJSON *patch = sites[i].floor;
        cJSON *space =
            az_member(patch, "kind") ? sites[i].floor : turn_into_space(edit, sites[i].floor);
        for (int j = i; j < count; j++) {
            sites[j].floor = sites[j].floor == patch ? space : sites[j].floor;
        }
    }
    return true;
}

static AzItem item_at_site(const AzEdit *edit, const Site *site, AzItemKind kind)
{
    return (AzItem){kind, .owner = az_item_of_value(&edit->document, site->floor).index};
}

bool az_edit_add_lens(AzEdit *edit, const AzPose *centre, double radius, double strength)
{
    Site site;
    if (!find_sites(edit, centre, 1, &site)) {
        return false;
    }
    // A hemisphere whose rim is as long as the hole's has a curvature of 1 / S(radius)².
    double most = pow(az_trig(site.k, radius).s, -2);
    double curvature = site.k + strength * (most - site.k);
    az_edit_add(
        edit, item_at_site(edit, &site, AZ_ITEM_LENS),
        az_edit_format(edit, "{\"at\": %s, \"radius\": %s, \"curvature\": %s}", site.address.at,
                       az_edit_number(edit, radius, DIGITS),
                       az_edit_number(edit, floor(100 * curvature + AZ_CLOSELY) / 100, DIGITS)));
    return true;
}

bool az_edit_add_cone(AzEdit *edit, const AzPose *apex, double degrees)
{
    Site site;
    if (!find_sites(edit, apex, 1, &site)) {
        return false;
    }
    AzMapKeys keys = az_keys_of(&az_space_keys, site.floor);
    bool takes_cones = az_keys_find(&keys, az_item_list_key(AZ_ITEM_CONE)) != NULL;
    AZ_RELEASE(keys);
    if (!takes_cones) {
        return az_edit_refuse(edit, "a cone point goes in a space of the kind \"floor\"");
    }
    // A cone's place is a plain point, though a walk to it may cross another's cut.
    AzVec2 at = az_xy(az_uncut_pose(edit->level, *apex).frame.p);
    az_edit_add(edit, item_at_site(edit, &site, AZ_ITEM_CONE),
                az_edit_format(edit, "{\"at\": %s, \"angle\": %s}", az_edit_pair(edit, at, DIGITS),
                               az_edit_number(edit, degrees, DIGITS)));
    return true;
}

// Returns its rim's name, in quotes.
static const char *add_hole(AzEdit *edit, const Site *site, const char *radius)
{
    AzItem hole = item_at_site(edit, site, AZ_ITEM_HOLE);
    const char *space = az_edit_name(edit, (AzItem){AZ_ITEM_SPACE, hole.owner});
    const char *name = az_edit_fresh_name(edit, hole, "hole");
    az_edit_add(edit, hole,
                az_edit_format(edit, "{\"name\": \"%s\", \"at\": %s, \"radius\": %s}", name,
                               site->address.at, radius));
    return az_edit_quote(edit, az_edit_format(edit, "%s.%s", space, name));
}

bool az_edit_add_hole(AzEdit *edit, const AzPose *centre, double radius)
{
    Site site;
    if (!find_sites(edit, centre, 1, &site)) {
        return false;
    }
    add_hole(edit, &site, az_edit_number(edit, radius, DIGITS));
    return true;
}

bool az_edit_add_wormhole(AzEdit *edit, const AzPose centres[2], double radius)
{
    Site sites[2];
    if (!find_sites(edit, centres, 2, sites)) {
        return false;
    }
    const char *first = add_hole(edit, &sites[0], az_edit_number(edit, radius, DIGITS));
    const char *second = add_hole(edit, &sites[1], "\"auto\"");
    AzItem made = edit->made;
    az_edit_add(edit, (AzItem){AZ_ITEM_SEAM},
                az_edit_format(edit, "{\"join\": [%s, %s]}", first, second));
    edit->made = made;
    return true;
}
