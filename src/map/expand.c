#include "map/expand.h"

#include "document/number.h"
#include "map/lines.h"

typedef struct Writer {
    const AzLoader *loader;
    AzText text;
    const char *separator; ///< Goes before the next key.
} Writer;

static bool is_listed(const char *key, const char *const *keys)
{
    while (*keys && !az_text_matches(key, *keys)) {
        keys++;
    }
    return *keys != NULL;
}

static void write_string(Writer *writer, const char *string)
{
    cJSON *value = cJSON_CreateString(string);
    char *text = az_require_memory(cJSON_PrintUnformatted(value));
    az_text_append(&writer->text, "%s", text);
    cJSON_free(text);
    cJSON_Delete(value);
}

static void write_value(Writer *writer, const cJSON *value)
{
    if (cJSON_IsNumber(value)) {
        az_text_append(&writer->text, "%s",
                       az_number_text(az_clamp(value->valuedouble, -1e300, 1e300)).text);
    } else if (cJSON_IsString(value)) {
        write_string(writer, value->valuestring);
    } else if (cJSON_IsArray(value) || cJSON_IsObject(value)) {
        az_text_append(&writer->text, "%c", cJSON_IsArray(value) ? '[' : '{');
        for (const cJSON *item = value->child; item; item = item->next) {
            if (item->string) {
                write_string(writer, item->string);
                az_text_append(&writer->text, ": ");
            }
            write_value(writer, item);
            az_text_append(&writer->text, "%s", item->next ? ", " : "");
        }
        az_text_append(&writer->text, "%c", cJSON_IsArray(value) ? ']' : '}');
    } else {
        const char *boolean = cJSON_IsTrue(value) ? "true" : "false";
        az_text_append(&writer->text, "%s", cJSON_IsNull(value) ? "null" : boolean);
    }
}

static void write_key(Writer *writer, const char *key)
{
    az_text_append(&writer->text, "%s\"%s\": ", writer->separator, key);
    writer->separator = ", ";
}

// Copies the keys that are in the list, or those that are not.
static void copy_keys(Writer *writer, const cJSON *object, const char *const *keys, bool listed)
{
    for (const cJSON *item = object->child; item; item = item->next) {
        if (is_listed(item->string, keys) == listed) {
            write_key(writer, item->string);
            write_value(writer, item);
        }
    }
}

// Opens an object as the next item of a list, on a line of its own.
static void begin_item(Writer *writer, int indent)
{
    bool first = writer->text.items[writer->text.count - 1] == '[';
    az_text_append(&writer->text, "%s\n%*s{", first ? "" : ",", indent, "");
    writer->separator = "";
}

static void write_point(Writer *writer, double k, AzVec3 point)
{
    AzVec2 at = az_point_to_offset(k, point);
    az_text_append(&writer->text, "[%s, %s]", az_number_text(at.x).text, az_number_text(at.y).text);
}

static void write_ends(Writer *writer, double k, const AzSegment *segment, const char *left,
                       const char *right)
{
    write_key(writer, left);
    write_point(writer, k, segment->left);
    write_key(writer, right);
    write_point(writer, k, segment->right);
}

static void write_manner(Writer *writer, const AzLinkDraft *link)
{
    if (link->shunt) {
        az_text_append(&writer->text, ", \"shunt\": ");
        write_value(writer, link->shunt);
        az_text_append(&writer->text, ", \"state\": %d%s", link->state,
                       link->unseen ? ", \"unseen\": true" : "");
    }
    az_text_append(&writer->text, "%s%s%s}", link->mirror ? ", \"mirror\": true" : "",
                   link->resize ? ", \"resize\": true" : "", link->past ? ", \"past\": true" : "");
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

static bool is_seam(const AzLoader *loader, const AzPatchDraft *patch, const AzLinkDraft *link)
{
    const AzPatchDraft *other = &loader->patches.items[link->partner_patch];
    const AzLinkDraft *partner = &other->links.items[link->partner_link];
    return !link->past && !partner->past && whole_edge(patch, link) != AZ_NONE &&
           whole_edge(other, partner) != AZ_NONE;
}

// The partner's index among the links that its patch is written with.
static int partner_index(const AzLoader *loader, const AzLinkDraft *link)
{
    const AzPatchDraft *other = &loader->patches.items[link->partner_patch];
    int index = 0;
    for (int i = 0; i < link->partner_link; i++) {
        index += !is_seam(loader, other, &other->links.items[i]);
    }
    return index;
}

static void write_links(Writer *writer, const AzPatchDraft *patch)
{
    bool any = false;
    AZ_EACH (const AzLinkDraft, link, patch->links) {
        if (is_seam(writer->loader, patch, link)) {
            continue;
        }
        az_text_append(&writer->text, "%s", any ? "" : ", \"links\": [");
        any = true;
        begin_item(writer, 6);
        write_ends(writer, patch->k, &link->segment, "left", "right");
        az_text_append(&writer->text, ", \"dest\": [%d, %d]", link->partner_patch,
                       partner_index(writer->loader, link));
        write_manner(writer, link);
    }
    az_text_append(&writer->text, "%s", any ? "]" : "");
}

static void write_blocks(Writer *writer, unsigned blocks)
{
    if (blocks == AZ_BLOCKS_ALL || blocks == AZ_BLOCKS_BODIES) {
        az_text_append(&writer->text, "%s}", blocks == AZ_BLOCKS_ALL ? "" : ", \"glass\": true");
        return;
    }
    const char *before = "";
    az_text_append(&writer->text, ", \"blocks\": [");
    for (int bit = 0; az_blocked_thing(bit); bit++) {
        if (blocks >> bit & 1U) {
            az_text_append(&writer->text, "%s\"%s\"", before, az_blocked_thing(bit));
            before = ", ";
        }
    }
    az_text_append(&writer->text, "]}");
}

static void write_walls(Writer *writer, const AzPatchDraft *patch)
{
    bool any = false;
    AZ_EACH (const AzWall, wall, patch->walls) {
        if (wall->owner != AZ_NONE) {
            continue;
        }
        az_text_append(&writer->text, "%s", any ? "" : ", \"walls\": [");
        any = true;
        begin_item(writer, 6);
        write_ends(writer, patch->k, &wall->segment, "from", "to");
        if (wall->paint.alpha > 0) {
            az_text_append(&writer->text, ", \"paint\": \"#%02x%02x%02x\"}", wall->paint.red,
                           wall->paint.green, wall->paint.blue);
        } else {
            write_blocks(writer, wall->blocks);
        }
    }
    az_text_append(&writer->text, "%s", any ? "]" : "");
}

static void write_patch(Writer *writer, int index)
{
    static const char *const rewritten[] = {"links", "walls", "pillar", NULL};
    static const char *const inherited[] = {"name", "color", "texture", "tile", NULL};
    const AzPatchDraft *patch = &writer->loader->patches.items[index];
    begin_item(writer, 4);
    if (patch->space == AZ_NONE) {
        copy_keys(writer, patch->source, rewritten, false);
    } else {
        bool first = writer->loader->spaces.items[patch->space].first_patch == index;
        copy_keys(writer, patch->source, inherited + !first, true);
        write_key(writer, "curvature");
        az_text_append(&writer->text, "%s, \"polygon\": [", az_number_text(patch->k).text);
        for (int i = 0; i < patch->corners.count; i++) {
            write_point(writer, patch->k, patch->corners.items[i]);
            az_text_append(&writer->text, "%s", i + 1 < patch->corners.count ? ", " : "]");
        }
    }
    write_links(writer, patch);
    write_walls(writer, patch);
    az_text_append(&writer->text, "}");
}

static void write_seams(Writer *writer, int index)
{
    const AzPatchDraft *patch = &writer->loader->patches.items[index];
    for (int i = 0; i < patch->links.count; i++) {
        const AzLinkDraft *link = &patch->links.items[i];
        const AzPatchDraft *other = &writer->loader->patches.items[link->partner_patch];
        bool first = index < link->partner_patch ||
                     (index == link->partner_patch && i <= link->partner_link);
        if (first && is_seam(writer->loader, patch, link)) {
            begin_item(writer, 4);
            az_text_append(&writer->text, "\"join\": [\"%d.%d\", \"%d.%d\"]", index,
                           whole_edge(patch, link), link->partner_patch,
                           whole_edge(other, &other->links.items[link->partner_link]));
            write_manner(writer, link);
        }
    }
}

static void write_pieces(Writer *writer, int first)
{
    const AzWorld *world = &writer->loader->level->world;
    az_text_append(&writer->text, ", \"pieces\": [");
    for (int i = first; i != AZ_NONE; i = world->faces.items[i].next_piece) {
        const AzFace *face = &world->faces.items[i];
        begin_item(writer, 6);
        write_key(writer, "patch");
        az_text_append(&writer->text, "%d", face->patch);
        write_ends(writer, world->patches.items[face->patch].k, &face->segment, "from", "to");
        az_text_append(&writer->text, "}");
    }
    az_text_append(&writer->text, "]");
}

static void write_object(Writer *writer, int id)
{
    static const char *const rewritten[] = {"patch", "at", "angle", "position", "from",   "to",
                                            "start", "go", "ring",  "width",    "pieces", NULL};
    const AzObject *object = &writer->loader->level->objects.items[id];
    const cJSON *source = writer->loader->objects.items[id].source;
    begin_item(writer, 4);
    if (!cJSON_HasObjectItem(source, "objectType")) {
        write_key(writer, "objectType");
        write_string(writer, "Door");
    }
    copy_keys(writer, source, rewritten, false);
    if (object->shape == AZ_SHAPE_SEGMENT) {
        write_pieces(writer, object->face);
    } else {
        const AzFrame *frame = &object->pose.frame;
        const AzVec3 rows[] = {{frame->v1.x, frame->v2.x, frame->p.x},
                               {frame->v1.y, frame->v2.y, frame->p.y},
                               {frame->v1.z, frame->v2.z, frame->p.z}};
        az_text_append(&writer->text, ", \"patch\": %d, \"position\": [", object->pose.patch);
        for (int i = 0; i < 3; i++) {
            az_text_append(&writer->text, "[%s, %s, %s]%s", az_number_text(rows[i].x).text,
                           az_number_text(rows[i].y).text, az_number_text(rows[i].z).text,
                           i < 2 ? ", " : "]");
        }
    }
    az_text_append(&writer->text, "}");
}

static void write_list(Writer *writer, const char *key, int count, void (*write)(Writer *, int))
{
    az_text_append(&writer->text, ",\n  \"%s\": [", key);
    for (int i = 0; i < count; i++) {
        write(writer, i);
    }
    az_text_append(&writer->text, "\n  ]");
}

char *az_expand(const AzLoader *loader)
{
    static const char *const rewritten[] = {"format", "patches", "spaces", "seams",
                                            "lines",  "objects", NULL};
    Writer writer = {loader, .separator = ", "};
    az_text_append(&writer.text, "{\n  \"format\": 1");
    copy_keys(&writer, loader->document->root, rewritten, false);
    write_list(&writer, "patches", loader->patches.count, write_patch);
    write_list(&writer, "seams", loader->patches.count, write_seams);
    write_list(&writer, "objects", loader->objects.count, write_object);
    az_text_append(&writer.text, "\n}\n");
    return writer.text.items;
}
