#include "map/edit/seams.h"

#include "document/number.h"
#include "map/build/seam.h"
#include "map/edit/references.h"
#include "map/edit/remove.h"
#include "map/spaces/registry.h"

/// An edge as the text names it.
typedef struct Edge {
    AzItem floor;
    const char *name;
    double length;
} Edge;

static void add_seam(AzEdit *edit, Edge first, Edge second, bool mirror)
{
    const char *names[2];
    for (int i = 0; i < 2; i++) {
        const Edge *edge = i == 0 ? &first : &second;
        bool numbered =
            edge->floor.kind == AZ_ITEM_PATCH && !az_item_name(&edit->document, edge->floor);
        const char *floor =
            numbered ? az_edit_refer(edit, edge->floor) : az_edit_name(edit, edge->floor);
        names[i] = az_edit_quote(edit, az_edit_format(edit, "%s.%s", floor, edge->name));
    }
    bool resize = !az_lengths_agree(first.length, second.length);
    if (resize) {
        edit->aside = "resized";
    }
    az_edit_add(edit, (AzItem){AZ_ITEM_SEAM},
                az_edit_format(edit, "{\"join\": [%s, %s]%s%s}", names[0], names[1],
                               mirror ? ", \"mirror\": true" : "",
                               resize ? ", \"resize\": true" : ""));
}

// Adds a written patch. Items that rely on the map having only one must first name theirs.
static AzItem add_patch(AzEdit *edit, const char *json)
{
    if (az_edit_default_home(edit).kind == AZ_ITEM_PATCH) {
        az_edit_pin_homes(edit);
    }
    az_edit_add(edit, (AzItem){AZ_ITEM_PATCH}, json);
    return edit->made;
}

// Whether a space is no more than one flat rectangle and its seams.
static bool is_plain_rect(const AzSpaceKind *kind, const cJSON *space, double k)
{
    bool plain = kind->rect.size_key && k == 0;
    AzMapKeys keys = az_keys_of(&az_space_keys, space);
    AZ_EACH (const AzMapKey, key, keys) {
        plain &= key->arity == AZ_ONE_VALUE || !az_member(space, key->name);
    }
    AZ_RELEASE(keys);
    return plain;
}

// Its size becomes a "rect". Of its other keys, only its name and its look mean the same in a
// patch.
static void turn_into_patch(AzEdit *edit, const AzSpaceKind *kind, cJSON *space)
{
    const char *size_key = kind->rect.size_key;
    const cJSON *rect = az_splice_set(&edit->document, space, "rect",
                                      az_edit_text_of(edit, az_member(space, size_key)), size_key);
    AzMapKeys look = az_keys_of(&az_floor_keys, space);
    for (cJSON *member = space->child, *next; member; member = next) {
        next = member->next;
        if (member != rect && !az_text_matches(member->string, "name") &&
            !az_keys_find(&look, member->string)) {
            az_splice_remove(&edit->document, space, member);
        }
    }
    AZ_RELEASE(look);
}

static void wrap_round(AzEdit *edit, AzItem patch, int from, int to, AzWrap wrap)
{
    if (wrap != AZ_WRAP_NONE) {
        add_seam(edit, (Edge){patch, az_compass_name(from)}, (Edge){patch, az_compass_name(to)},
                 wrap == AZ_WRAP_MIRRORED);
    }
}

static bool write_out(AzEdit *edit, AzItem space)
{
    AzDocument *document = &edit->document;
    cJSON *value = az_item_value(document, space);
    const AzPatch *patch =
        az_world_patch(&edit->level->world, az_item_first_patch(edit->level, space));
    const AzSpaceKind *kind = az_space_kind_named(cJSON_GetStringValue(az_member(value, "kind")));
    if (!is_plain_rect(kind, value, patch->k)) {
        return az_edit_refuse(edit,
                              "this is inside a generated space; change its fields, or write it "
                              "out as patches with 'azimuth expand'");
    }
    az_edit_name(edit, space);
    bool is_alone = !az_item_value(document, (AzItem){AZ_ITEM_PATCH}) &&
                    !az_item_value(document, (AzItem){AZ_ITEM_SPACE, 1});
    if (space.index == 0 && !is_alone) {
        az_edit_pin_homes(edit);
    }
    turn_into_patch(edit, kind, value);
    AzItem floor = add_patch(edit, az_edit_text_of(edit, value));
    cJSON *spaces = az_item_list(document, space);
    az_splice_remove(document, spaces, value);
    if (!spaces->child) {
        az_splice_remove(document, document->root, spaces);
    }
    wrap_round(edit, floor, AZ_EAST, AZ_WEST, kind->rect.east_west);
    wrap_round(edit, floor, AZ_SOUTH, AZ_NORTH, kind->rect.south_north);
    edit->made = floor;
    edit->aside = "writtenOut";
    return true;
}

bool az_edit_find_floors(AzEdit *edit, const int patches[2], const bool wanted[2], AzItem floors[2])
{
    az_edit_name_spaces(edit);
    floors[0] = az_item_of_patch(edit->level, patches[0]);
    floors[1] = az_item_of_patch(edit->level, patches[1]);
    // The later space goes first, so that the earlier one keeps its index.
    int later = floors[1].index > floors[0].index ? 1 : 0;
    for (int turn = 0; turn < 2; turn++) {
        int i = turn == 0 ? later : 1 - later;
        AzItem space = floors[i];
        if (!wanted[i] || space.kind != AZ_ITEM_SPACE) {
            continue;
        }
        if (!write_out(edit, space)) {
            return false;
        }
        for (int j = 0; j < 2; j++) {
            if (az_item_is(floors[j], space)) {
                floors[j] = edit->made;
            } else if (floors[j].kind == AZ_ITEM_SPACE && floors[j].index > space.index) {
                floors[j].index--;
            }
        }
    }
    return true;
}

static bool has_compass(const cJSON *patch)
{
    return !az_member(patch, "polygon") &&
           (!az_member(patch, "regular") ||
            cJSON_GetNumberValue(az_member(az_member(patch, "regular"), "sides")) == 4);
}

static Edge name_edge(AzEdit *edit, AzBorder border, AzItem floor)
{
    const AzWorld *world = &edit->level->world;
    if (floor.kind == AZ_ITEM_PATCH) {
        return (Edge){floor,
                      has_compass(az_item_value(&edit->document, floor))
                          ? az_compass_name(border.index)
                          : az_edit_format(edit, "%d", border.index),
                      2 * az_border_segment(world, border).half};
    }
    Edge edge = {floor, az_border_name(edit->level, border)};
    AzBorders run = az_border_run(edit->level, border);
    AZ_EACH (const AzBorder, part, run) {
        edge.length += 2 * az_border_segment(world, *part).half;
    }
    AZ_RELEASE(run);
    return edge;
}

static bool find_edges(AzEdit *edit, AzBorder first, AzBorder second, Edge edges[2])
{
    AzItem floors[2];
    const bool wanted[] = {!az_border_name(edit->level, first),
                           !az_border_name(edit->level, second)};
    if (!az_edit_find_floors(edit, (int[]){first.patch, second.patch}, wanted, floors)) {
        return false;
    }
    edges[0] = name_edge(edit, first, floors[0]);
    edges[1] = name_edge(edit, second, floors[1]);
    return true;
}

// Returns whether it had any.
static bool remove_seams(AzEdit *edit, Edge edge, int index)
{
    AzReferences references = az_find_references(&edit->document);
    bool any = false;
    AZ_EACH (const AzReference, reference, references) {
        if (reference->role != AZ_ROLE_EDGE || !az_item_is(reference->target, edge.floor)) {
            continue;
        }
        const char *name = strchr(reference->value->valuestring, '.') + 1;
        if (az_text_matches(name, edge.name) ||
            strcmp(name, az_edit_format(edit, "%d", index)) == 0) {
            az_splice_remove(&edit->document, reference->outer, reference->holder);
            any = true;
        }
    }
    AZ_RELEASE(references);
    return any;
}

// A square if one fits. On a small sphere, a shallower rectangle does.
static const char *shape_text(AzEdit *edit, int sides, double k, double length)
{
    if (sides != 4) {
        return az_edit_format(edit, "\"regular\": {\"sides\": %d, \"edge\": %.13g}", sides, length);
    }
    AzVec3 corners[4];
    double depth = length;
    while (depth > 0.2 && !az_polygon_rect(k, length, 1.1 * depth, corners)) {
        depth = az_round(0.7 * depth, 1);
    }
    return az_edit_format(edit, "\"rect\": [%.13g, %.13g]", length, depth);
}

bool az_edit_grow(AzEdit *edit, AzBorder border, int sides, double curvature)
{
    Edge edges[2];
    if (!find_edges(edit, border, border, edges)) {
        return false;
    }
    remove_seams(edit, edges[0], border.index);
    const char *stem = "room";
    if (curvature != 0) {
        stem = curvature > 0 ? "dome" : "saddle";
    }
    const char *name = az_edit_fresh_name(edit, (AzItem){AZ_ITEM_PATCH}, stem);
    const char *curved =
        curvature != 0 ? az_edit_format(edit, "\"curvature\": %s, ", az_number_text(curvature).text)
                       : "";
    AzItem patch =
        add_patch(edit, az_edit_format(edit, "{\"name\": \"%s\", %s%s}", name, curved,
                                       shape_text(edit, sides, curvature, edges[0].length)));
    add_seam(edit, edges[0],
             (Edge){patch, sides == 4 ? az_compass_name(AZ_SOUTH) : "0", edges[0].length}, false);
    edit->made = patch;
    return true;
}

bool az_edit_join(AzEdit *edit, AzBorder first, AzBorder second, bool mirror)
{
    Edge edges[2];
    if (!find_edges(edit, first, second, edges)) {
        return false;
    }
    remove_seams(edit, edges[0], first.index);
    remove_seams(edit, edges[1], second.index);
    add_seam(edit, edges[0], edges[1], mirror);
    return true;
}

// The written link that lies on an edge, or the map if there is none.
static AzItem link_on(const AzEdit *edit, AzBorder border)
{
    const AzWorld *world = &edit->level->world;
    const AzPatch *patch = az_world_patch(world, border.patch);
    AZ_EACH_FACE (i, patch) {
        const AzFace *face = az_world_face(world, i);
        AzPose middle = az_pose_make(border.patch, face->segment.frame);
        AzItem item = az_item_at(&edit->document, face->source);
        if (face->outer && item.kind == AZ_ITEM_LINK &&
            az_border_nearest(world, &middle).index == border.index) {
            return item;
        }
    }
    return (AzItem){0};
}

bool az_edit_unjoin(AzEdit *edit, AzBorder border)
{
    AzItem link = link_on(edit, border);
    if (link.kind == AZ_ITEM_LINK) {
        return az_edit_delete(edit, link);
    }
    Edge edges[2];
    return find_edges(edit, border, border, edges) &&
           (remove_seams(edit, edges[0], border.index) ||
            az_edit_refuse(edit, "this edge is not sewn to anything"));
}

void az_edit_add_floor(AzEdit *edit, AzNewFloor kind)
{
    const AzSpaceKind *plainest = az_space_kind_at(0);
    const char *const shapes[AZ_NEW_FLOORS] = {
        [AZ_NEW_RECT] = "\"rect\": [4, 4]",
        [AZ_NEW_REGULAR] = "\"regular\": {\"sides\": 6, \"radius\": 3}",
        [AZ_NEW_SPACE] = az_edit_format(edit, "\"kind\": \"%s\", \"%s\": [4, 4]", plainest->name,
                                        plainest->rect.size_key),
        [AZ_NEW_BOARD] = az_edit_format(edit, "\"kind\": \"%s\", %s", az_board_space.name,
                                        az_board_space.starter.keys)};
    static const char *const stems[AZ_NEW_FLOORS] = {"room", "room", "space", "board"};
    az_edit_name_spaces(edit);
    if (az_edit_default_home(edit).kind == AZ_ITEM_PATCH) {
        az_edit_pin_homes(edit);
    }
    AzItem item = {kind >= AZ_NEW_SPACE ? AZ_ITEM_SPACE : AZ_ITEM_PATCH};
    const char *name = az_edit_fresh_name(edit, item, stems[kind]);
    az_edit_add(edit, item, az_edit_format(edit, "{\"name\": \"%s\", %s}", name, shapes[kind]));
}
