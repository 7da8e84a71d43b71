#include "map/edit/seams.h"

#include "document/number.h"
#include "map/edit/references.h"
#include "map/edit/remove.h"

/// As the loader has it.
#define LENGTH_TOLERANCE 0.001

static const char *const COMPASS[] = {"south", "east", "north", "west"};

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
    bool resize =
        fabs(first.length - second.length) > LENGTH_TOLERANCE * az_max(first.length, second.length);
    edit->aside = resize ? "resized" : edit->aside;
    az_edit_add(edit, (AzItem){AZ_ITEM_SEAM},
                az_edit_format(edit, "{\"join\": [%s, %s]%s%s}", names[0], names[1],
                               mirror ? ", \"mirror\": true" : "",
                               resize ? ", \"resize\": true" : ""));
}

// Adds a written patch. That may be the end of there being only one to assume.
static AzItem add_patch(AzEdit *edit, const char *json)
{
    if (az_edit_default_home(edit).kind == AZ_ITEM_PATCH) {
        az_edit_pin_homes(edit);
    }
    az_edit_add(edit, (AzItem){AZ_ITEM_PATCH}, json);
    return edit->made;
}

static bool is_kind(const cJSON *space, const char *kind)
{
    return az_text_matches(cJSON_GetStringValue(az_member(space, "kind")), kind);
}

static bool write_out(AzEdit *edit, AzItem space)
{
    AzDocument *document = &edit->document;
    cJSON *value = az_item_value(document, space);
    const AzPatch *patch =
        &edit->level->world.patches.items[az_item_first_patch(edit->level, space)];
    if (!az_member(value, "size") || patch->k != 0 || az_member(value, "cones") ||
        az_member(value, "pillars")) {
        return az_edit_refuse(edit,
                              "this is inside a generated space; change its fields, or write it "
                              "out as patches with 'azimuth expand'");
    }
    bool twisted = is_kind(value, "klein") || is_kind(value, "mobius");
    bool closed = is_kind(value, "klein") || is_kind(value, "torus");
    bool looped = !is_kind(value, "floor");
    az_edit_name(edit, space);
    bool is_alone = !az_item_value(document, (AzItem){AZ_ITEM_PATCH}) &&
                    !az_item_value(document, (AzItem){AZ_ITEM_SPACE, 1});
    if (space.index == 0 && !is_alone) {
        az_edit_pin_homes(edit);
    }
    az_splice_set(document, value, "rect", az_edit_text_of(edit, az_member(value, "size")), "size");
    static const char *const dropped[] = {"kind", "size", "pillar", "cones", "pillars"};
    for (int i = 0; i < AZ_COUNT(dropped); i++) {
        az_splice_remove(document, value, cJSON_GetObjectItem(value, dropped[i]));
    }
    AzItem floor = add_patch(edit, az_edit_text_of(edit, value));
    cJSON *spaces = az_item_list(document, space);
    az_splice_remove(document, spaces, value);
    if (!spaces->child) {
        az_splice_remove(document, document->root, spaces);
    }
    if (looped) {
        add_seam(edit, (Edge){floor, "east"}, (Edge){floor, "west"}, twisted);
    }
    if (closed) {
        add_seam(edit, (Edge){floor, "south"}, (Edge){floor, "north"}, false);
    }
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
    int later = floors[1].index > floors[0].index;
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
            floors[j] = az_item_is(floors[j], space) ? edit->made : floors[j];
            floors[j].index -= floors[j].kind == AZ_ITEM_SPACE && floors[j].index > space.index;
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
                          ? COMPASS[border.index]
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
    const char *stems[] = {"saddle", "room", "dome"};
    const char *name = az_edit_fresh_name(edit, (AzItem){AZ_ITEM_PATCH},
                                          stems[1 + (curvature > 0) - (curvature < 0)]);
    const char *curved =
        curvature != 0 ? az_edit_format(edit, "\"curvature\": %s, ", az_number_text(curvature).text)
                       : "";
    AzItem patch =
        add_patch(edit, az_edit_format(edit, "{\"name\": \"%s\", %s%s}", name, curved,
                                       shape_text(edit, sides, curvature, edges[0].length)));
    add_seam(edit, edges[0], (Edge){patch, sides == 4 ? COMPASS[0] : "0", edges[0].length}, false);
    edit->made = patch;
    return true;
}

bool az_edit_sew(AzEdit *edit, AzBorder first, AzBorder second, bool mirror)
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
    const AzPatch *patch = &world->patches.items[border.patch];
    for (int i = patch->first_face; i < patch->first_face + patch->face_count; i++) {
        const AzFace *face = &world->faces.items[i];
        AzPose middle = az_pose_make(border.patch, face->segment.frame);
        AzItem thing = az_item_at(&edit->document, face->source);
        if (face->outer && thing.kind == AZ_ITEM_LINK &&
            az_border_nearest(world, &middle).index == border.index) {
            return thing;
        }
    }
    return (AzItem){0};
}

bool az_edit_unsew(AzEdit *edit, AzBorder border)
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
    static const char *const shapes[AZ_NEW_FLOORS] = {"\"rect\": [4, 4]",
                                                      "\"regular\": {\"sides\": 6, \"radius\": 3}",
                                                      "\"kind\": \"floor\", \"size\": [4, 4]"};
    az_edit_name_spaces(edit);
    if (az_edit_default_home(edit).kind == AZ_ITEM_PATCH) {
        az_edit_pin_homes(edit);
    }
    AzItem thing = {kind == AZ_NEW_SPACE ? AZ_ITEM_SPACE : AZ_ITEM_PATCH};
    const char *name = az_edit_fresh_name(edit, thing, kind == AZ_NEW_SPACE ? "space" : "room");
    az_edit_add(edit, thing, az_edit_format(edit, "{\"name\": \"%s\", %s}", name, shapes[kind]));
}
