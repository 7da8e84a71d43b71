#include "map/patches.h"

#include "geometry/fan.h"
#include "map/build/link.h"
#include "map/build/link_check.h"
#include "map/build/place.h"
#include "map/lines.h"
#include "map/meshes.h"
#include "map/shapes.h"
#include "map/textures.h"
#include "map/values.h"

/// In one patch, where each is compared with all the others.
#define MOST_LINKS 1000

// "edge", with "from" and "to" as distances from the edge's first corner.
static bool read_part_of_edge(AzLoader *loader, AzFields *fields, const AzPatchDraft *patch,
                              AzSegment *out)
{
    AzDocument *document = loader->document;
    const cJSON *value = az_field(fields, "edge");
    const cJSON *from = az_field(fields, "from");
    const cJSON *to = az_field(fields, "to");
    int index = 0;
    if (patch->corners.count == 0 ||
        !(cJSON_IsString(value)
              ? az_read_edge_name(loader, value, value->valuestring, patch, &index)
              : az_read_integer(document, value, 0, patch->corners.count - 1, &index))) {
        return false;
    }
    AzSegment edge = az_polygon_edge(patch->k, az_draft_polygon(patch), index, patch->clockwise);
    double start = 0;
    double end = 2 * edge.half;
    az_read_number(document, from, 0, 2 * edge.half + AZ_SNAP, &start);
    az_read_number(document, to, 0, 2 * edge.half + AZ_SNAP, &end);
    if (end - start < AZ_SHORTEST_EDGE) {
        return az_document_error(
            document, fields->object,
            "\"to\" must be more than \"from\"; both count from the edge's first corner");
    }
    AzRange along = patch->clockwise ? (AzRange){edge.half - end, edge.half - start}
                                     : (AzRange){start - edge.half, end - edge.half};
    *out = az_segment_make(patch->k, az_segment_frame_at(patch->k, &edge, along.high).p,
                           az_segment_frame_at(patch->k, &edge, along.low).p);
    return true;
}

static void read_link(AzLoader *loader, const cJSON *value, AzPatchDraft *patch)
{
    AzDocument *document = loader->document;
    AzLinkDraft link = {.source = value, .faulty = true, .partner_patch = AZ_NONE};
    AzFields fields;
    if (az_fields_open(&fields, document, value, "a link")) {
        bool placed = az_field(&fields, "edge")
                          ? read_part_of_edge(loader, &fields, patch, &link.segment)
                          : az_read_segment(&fields, "left", "right", patch->k, &link.segment);
        link.typed_length = 2 * link.segment.half;
        if (placed && !az_field(&fields, "edge")) {
            az_note_ends(loader, value, "left", "right", &link.segment, patch);
        }
        link.faulty = !placed || patch->corners.count == 0;
        link.dest = az_field_required(&fields, "dest");
        az_read_name(document, az_field(&fields, "name"), &link.name);
        az_read_link_manner(&fields, &link);
        az_fields_close(&fields);
    }
    AZ_PUSH(patch->links, link);
}

static void read_links(AzLoader *loader, const cJSON *list, AzPatchDraft *patch)
{
    AzDocument *document = loader->document;
    if (!az_read_list(document, list)) {
        return;
    }
    if (cJSON_GetArraySize(list) > MOST_LINKS) {
        az_document_error(document, list, "a patch has at most the limit of 1,000 links; split it");
        return;
    }
    for (const cJSON *item = list->child; item; item = item->next) {
        read_link(loader, item, patch);
        const char *name = patch->links.items[patch->written_links].name;
        if (name) {
            AZ_PUSH(patch->link_names, (AzName){name, patch->written_links});
        }
        patch->written_links++;
    }
    az_check_names(document, &patch->link_names, list, "link");
}

static void read_walls(AzLoader *loader, const cJSON *list, AzPatchDraft *patch)
{
    AzDocument *document = loader->document;
    for (const cJSON *item = az_read_items(document, list); item; item = item->next) {
        AzFields fields;
        if (!az_fields_open(&fields, document, item, "a wall")) {
            continue;
        }
        AzWall wall = az_read_wall_kind(&fields);
        if (az_read_segment(&fields, "from", "to", patch->k, &wall.segment)) {
            az_note_ends(loader, item, "from", "to", &wall.segment, patch);
            az_lay_on_edge(patch, &wall.segment);
            AZ_PUSH(patch->walls, wall);
        }
        az_fields_close(&fields);
    }
}

static void read_floor(AzLoader *loader, AzFields *fields, AzPatchDraft *patch)
{
    AzDocument *document = loader->document;
    AzFloor *floor = &patch->floor;
    const cJSON *mesh = az_field(fields, "mesh");
    const cJSON *tile = az_field(fields, "tile");
    az_read_color(document, az_field(fields, "color"), &floor->color);
    az_read_texture(loader, az_field(fields, "texture"), &floor->texture);
    az_read_positive(document, tile, AZ_MAX_COORDINATE, &floor->tile);
    az_read_crop(fields, &floor->crop);
    if (az_is_explicit_mesh(mesh)) {
        az_read_explicit_mesh(loader, mesh, patch->k, &floor->mesh);
    }
    if (tile && (floor->mesh != AZ_NONE || az_field(fields, "size"))) {
        az_document_error(document, tile,
                          "only a whole texture on the whole floor can repeat; remove \"tile\"");
    }
}

static void read_patch(AzLoader *loader, const cJSON *value, AzPatchDraft *patch)
{
    AzDocument *document = loader->document;
    AzFields fields;
    if (!az_fields_open(&fields, document, value, "a patch")) {
        return;
    }
    az_read_name(document, az_field(&fields, "name"), &patch->name);
    az_read_shape(&fields, patch);
    read_floor(loader, &fields, patch);
    read_links(loader, az_field(&fields, "links"), patch);
    read_walls(loader, az_field(&fields, "walls"), patch);
    az_read_number(document, az_field(&fields, "pillar"), 0.01, AZ_MAX_RADIUS, &patch->pillar);
    az_fields_close(&fields);
}

void az_read_patches(AzLoader *loader, const cJSON *list)
{
    AzDocument *document = loader->document;
    if (!az_read_list(document, list)) {
        return;
    }
    int count = cJSON_GetArraySize(list);
    if (count > AZ_MAX_PATCHES) {
        az_document_error(document, list, "a map has at most the limit of 100,000 patches, not %d",
                          count);
        return;
    }
    for (const cJSON *item = list->child; item; item = item->next) {
        AzPatchDraft *patch = AZ_APPEND(loader->patches);
        *patch =
            (AzPatchDraft){.source = item,
                           .space = AZ_NONE,
                           .floor = {.texture = AZ_NONE, .crop = AZ_CROP_WHOLE, .mesh = AZ_NONE}};
        if (loader->edge_count <= AZ_MAX_EDGES) {
            read_patch(loader, item, patch);
        }
        if (patch->name) {
            AZ_PUSH(loader->patch_names, (AzName){patch->name, loader->patches.count - 1});
        }
        loader->edge_count += patch->corners.count;
    }
    if (loader->edge_count > AZ_MAX_EDGES) {
        az_document_error(document, list,
                          "the patches have more than the limit of 2,000,000 edges");
    }
    az_check_names(document, &loader->patch_names, list, "patch");
}
