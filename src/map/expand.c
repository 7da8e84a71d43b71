#include "map/expand.h"

#include "objects/registry.h"

typedef struct Expander {
    const AzLoader *loader;
    const AzDraft *draft;
    AzJsonWriter *json;
    AzMapKeys patch_keys, floor_keys, object_keys;
} Expander;

static bool is_worked_out(const AzMapKeys *keys, const cJSON *member)
{
    const AzMapKey *key = az_keys_find(keys, member->string);
    return key && key->expanded;
}

// Copies every member that is not worked out afresh.
static void copy_members(AzJsonWriter *json, const cJSON *record, const AzMapKeys *keys)
{
    for (const cJSON *member = record->child; member; member = member->next) {
        if (!is_worked_out(keys, member)) {
            az_write_tree(json, member->string, member, AZ_JSON_INLINE);
        }
    }
}

static void write_point(AzJsonWriter *json, const char *key, double k, AzVec3 point)
{
    AzVec2 at = az_point_to_offset(k, point);
    az_write_numbers(json, key, (double[]){at.x, at.y}, 2);
}

// The edge that a seam's link covers exactly, or AZ_NONE.
static int whole_edge(const AzPatchDraft *patch, const AzLinkDraft *link)
{
    AzVec3 start = patch->clockwise ? link->segment.left : link->segment.right;
    AzVec3 end = patch->clockwise ? link->segment.right : link->segment.left;
    for (int i = 0; i < patch->corners.count && !link->dest; i++) {
        AzVec3 a = patch->corners.items[i];
        AzVec3 b = patch->corners.items[(i + 1) % patch->corners.count];
        if (a.x == start.x && a.y == start.y && b.x == end.x && b.y == end.y) {
            return i;
        }
    }
    return AZ_NONE;
}

static bool is_seam(const AzDraft *draft, const AzPatchDraft *patch, const AzLinkDraft *link)
{
    const AzPatchDraft *other = &draft->patches.items[link->partner_patch];
    const AzLinkDraft *partner = &other->links.items[link->partner_link];
    return !link->options.past && !partner->options.past && whole_edge(patch, link) != AZ_NONE &&
           whole_edge(other, partner) != AZ_NONE;
}

// The partner's index among the links that its patch is written with.
static int partner_index(const AzDraft *draft, const AzLinkDraft *link)
{
    const AzPatchDraft *other = &draft->patches.items[link->partner_patch];
    int index = 0;
    for (int i = 0; i < link->partner_link; i++) {
        if (!is_seam(draft, other, &other->links.items[i])) {
            index++;
        }
    }
    return index;
}

// Writes the links that are not written as seams.
static void write_links(const Expander *expander, const AzPatchDraft *patch)
{
    AzJsonWriter *json = expander->json;
    bool begun = false;
    AZ_EACH (const AzLinkDraft, link, patch->links) {
        if (is_seam(expander->draft, patch, link)) {
            continue;
        }
        if (!begun) {
            az_write_list(json, "links", AZ_JSON_LINES);
            begun = true;
        }
        az_write_object(json, NULL, AZ_JSON_INLINE);
        write_point(json, "left", patch->k, link->segment.left);
        write_point(json, "right", patch->k, link->segment.right);
        az_write_numbers(json, "dest",
                         (double[]){link->partner_patch, partner_index(expander->draft, link)}, 2);
        az_write_keys(json, &az_link_option_keys, &link->options);
        az_write_end(json);
    }
    if (begun) {
        az_write_end(json);
    }
}

// "glass" and "paint" each stand for a value of "blocks", which is then left at its default.
static AzWallStyle style_of(const AzWall *wall)
{
    AzWallStyle style = {.wall = *wall, .glass = wall->blocks == AZ_BLOCKS_BODIES};
    if (style.glass || wall->paint.alpha > 0) {
        style.wall.blocks = AZ_BLOCKS_ALL;
    }
    return style;
}

// Writes the walls that are not part of an object.
static void write_walls(AzJsonWriter *json, const AzPatchDraft *patch)
{
    bool begun = false;
    AZ_EACH (const AzWall, wall, patch->walls) {
        if (wall->owner != AZ_NONE) {
            continue;
        }
        if (!begun) {
            az_write_list(json, "walls", AZ_JSON_LINES);
            begun = true;
        }
        AzWallStyle style = style_of(wall);
        az_write_object(json, NULL, AZ_JSON_INLINE);
        write_point(json, "from", patch->k, wall->segment.left);
        write_point(json, "to", patch->k, wall->segment.right);
        az_write_keys(json, &az_wall_style_keys, &style);
        az_write_end(json);
    }
    if (begun) {
        az_write_end(json);
    }
}

// A generated patch takes its space's look, and the first of them takes the space's name.
static void write_generated_shape(const Expander *expander, AzPatchId index)
{
    AzJsonWriter *json = expander->json;
    const AzPatchDraft *patch = &expander->draft->patches.items[index];
    bool first = expander->draft->spaces.items[patch->space].first_patch == index;
    for (const cJSON *member = patch->source->child; member; member = member->next) {
        if (az_keys_find(&expander->floor_keys, member->string) ||
            (first && az_text_matches(member->string, "name"))) {
            az_write_tree(json, member->string, member, AZ_JSON_INLINE);
        }
    }
    az_write_number(json, "curvature", patch->k);
    az_write_list(json, "polygon", AZ_JSON_INLINE);
    AZ_EACH (const AzVec3, corner, patch->corners) {
        write_point(json, NULL, patch->k, *corner);
    }
    az_write_end(json);
    if (patch->columns > 0) {
        az_write_numbers(json, "tiles", (double[]){patch->columns, patch->rows}, 2);
    }
}

static void write_patch(const Expander *expander, AzPatchId index)
{
    const AzPatchDraft *patch = &expander->draft->patches.items[index];
    az_write_object(expander->json, NULL, AZ_JSON_INLINE);
    if (patch->space == AZ_NONE) {
        copy_members(expander->json, patch->source, &expander->patch_keys);
    } else {
        write_generated_shape(expander, index);
    }
    write_links(expander, patch);
    write_walls(expander->json, patch);
    az_write_end(expander->json);
}

static void write_edge(AzJsonWriter *json, const AzDraft *draft, AzPatchId patch, int link)
{
    const AzPatchDraft *owner = &draft->patches.items[patch];
    char *text = az_text_format("%d.%d", patch, whole_edge(owner, &owner->links.items[link]));
    az_write_string(json, NULL, text);
    free(text);
}

// Each seam is written with the earlier of its two links.
static void write_seams_of(const Expander *expander, AzPatchId index)
{
    AzJsonWriter *json = expander->json;
    const AzPatchDraft *patch = &expander->draft->patches.items[index];
    for (int i = 0; i < patch->links.count; i++) {
        const AzLinkDraft *link = &patch->links.items[i];
        bool earlier = index < link->partner_patch ||
                       (index == link->partner_patch && i <= link->partner_link);
        if (earlier && is_seam(expander->draft, patch, link)) {
            az_write_object(json, NULL, AZ_JSON_INLINE);
            az_write_list(json, "join", AZ_JSON_INLINE);
            write_edge(json, expander->draft, index, i);
            write_edge(json, expander->draft, link->partner_patch, link->partner_link);
            az_write_end(json);
            az_write_keys(json, &az_link_option_keys, &link->options);
            az_write_end(json);
        }
    }
}

static void write_pieces(AzJsonWriter *json, const AzWorld *world, AzFaceId first)
{
    az_write_list(json, "pieces", AZ_JSON_LINES);
    for (AzFaceId i = first; i != AZ_NONE; i = az_world_face(world, i)->next_piece) {
        const AzFace *face = az_world_face(world, i);
        double k = az_world_curvature(world, face->patch);
        az_write_object(json, NULL, AZ_JSON_INLINE);
        az_write_number(json, "patch", face->patch);
        write_point(json, "from", k, face->segment.left);
        write_point(json, "to", k, face->segment.right);
        az_write_end(json);
    }
    az_write_end(json);
}

static void write_pose(AzJsonWriter *json, const AzPose *pose)
{
    const AzFrame *frame = &pose->frame;
    az_write_number(json, "patch", pose->patch);
    az_write_list(json, "position", AZ_JSON_INLINE);
    az_write_numbers(json, NULL, (double[]){frame->v1.x, frame->v2.x, frame->p.x}, 3);
    az_write_numbers(json, NULL, (double[]){frame->v1.y, frame->v2.y, frame->p.y}, 3);
    az_write_numbers(json, NULL, (double[]){frame->v1.z, frame->v2.z, frame->p.z}, 3);
    az_write_end(json);
}

// A legend's character implies a "piece", and an "angle" implies "aimed". Neither is written out,
// so these keys take their place.
static void write_implied(AzJsonWriter *json, const cJSON *source, const AzObject *object)
{
    if (az_object_is(object, &az_block_type) && az_object_param(object, "joined") != 0 &&
        !cJSON_HasObjectItem(source, "piece")) {
        az_write_number(json, "piece", az_object_param(object, "piece"));
    }
    if (az_object_is(object, &az_plate_type) && az_object_param(object, "aimed") != 0 &&
        !cJSON_HasObjectItem(source, "aimed")) {
        az_write_bool(json, "aimed", true);
    }
}

static void write_object(const Expander *expander, AzObjectId id)
{
    AzJsonWriter *json = expander->json;
    const AzLoader *loader = expander->loader;
    const AzObject *object = &loader->level->objects.items[id];
    az_write_object(json, NULL, AZ_JSON_INLINE);
    if (id >= loader->first_line_door) {
        az_write_string(json, "objectType", az_type(object->type)->name);
    }
    const cJSON *source = loader->objects.items[id].source;
    for (const cJSON *member = source->child; member; member = member->next) {
        // The cells of a piece share their source, but only the first has its name.
        if (!is_worked_out(&expander->object_keys, member) &&
            (object->name != AZ_NONE || !az_text_matches(member->string, "name"))) {
            az_write_tree(json, member->string, member, AZ_JSON_INLINE);
        }
    }
    write_implied(json, source, object);
    if (object->shape == AZ_SHAPE_SEGMENT) {
        write_pieces(json, &loader->level->world, object->face);
    } else {
        write_pose(json, &object->pose);
    }
    az_write_end(json);
}

static void write_each_patch(const Expander *expander, const char *key,
                             void (*write)(const Expander *, AzPatchId))
{
    az_write_list(expander->json, key, AZ_JSON_LINES);
    for (AzPatchId id = 0; id < expander->draft->patches.count; id++) {
        write(expander, id);
    }
    az_write_end(expander->json);
}

char *az_expand(const AzLoader *loader)
{
    AzJsonWriter json = {0};
    Expander expander = {.loader = loader, .draft = &loader->draft, .json = &json};
    AzMapKeys top_keys = {0};
    az_keys_add(&top_keys, &az_top_keys);
    az_keys_add(&expander.patch_keys, &az_patch_keys);
    az_keys_add(&expander.floor_keys, &az_floor_keys);
    az_keys_add(&expander.object_keys, &az_object_keys);

    az_write_object(&json, NULL, AZ_JSON_LINES);
    az_write_number(&json, "format", AZ_MAP_FORMAT);
    copy_members(&json, loader->document->root, &top_keys);
    write_each_patch(&expander, "patches", write_patch);
    write_each_patch(&expander, "seams", write_seams_of);
    az_write_list(&json, "objects", AZ_JSON_LINES);
    for (AzObjectId id = 0; id < loader->objects.count; id++) {
        write_object(&expander, id);
    }
    az_write_end(&json);
    az_write_end(&json);

    AZ_RELEASE(top_keys);
    AZ_RELEASE(expander.patch_keys);
    AZ_RELEASE(expander.floor_keys);
    AZ_RELEASE(expander.object_keys);
    return az_write_finish(&json, "\n");
}
