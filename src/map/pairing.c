#include "map/pairing.h"

#include "map/values.h"

#include <string.h>

/// How much the lengths of a pair may differ without "resize".
#define LENGTH_TOLERANCE 0.001

typedef struct Edge {
    int patch, index;
} Edge;

static bool read_edge_name(AzLoader *loader, const cJSON *value, const char *text,
                           const AzPatchDraft *patch, int *index)
{
    static const char *const compass[] = {"south", "east", "north", "west"};
    AzGuess guess = {.typed = text};
    *index = az_parse_index(text);
    for (int i = 0; i < 4 && patch->has_compass; i++) {
        *index = az_text_matches(text, compass[i]) ? i : *index;
        az_guess_offer(&guess, compass[i]);
    }
    if (*index != AZ_NONE && *index < patch->corners.count) {
        return true;
    }
    if (guess.best) {
        return az_read_unknown(loader->document, value, "edge", guess);
    }
    return az_document_error(
        loader->document, value, "this patch has no edge \"%.60s\"; its edges are 0 to %d%s", text,
        patch->corners.count - 1, patch->has_compass ? ", or south, east, north and west" : "");
}

static bool read_edge(AzLoader *loader, const cJSON *value, Edge *edge)
{
    const char *text = NULL;
    if (!az_read_text(loader->document, value, &text)) {
        return false;
    }
    const char *dot = strchr(text, '.');
    if (!dot) {
        return az_document_error(
            loader->document, value,
            "\"%.60s\" names no edge; write PATCH.EDGE, as in \"hall.east\" or "
            "\"hall.2\"",
            text);
    }
    char *name = az_text_format("%.*s", (int)(dot - text), text);
    bool found = az_look_up(loader, value, name, az_patch_directory(loader), &edge->patch);
    free(name);
    const AzPatchDraft *patch = found ? &loader->patches.items[edge->patch] : NULL;
    return patch && patch->corners.count > 0 &&
           read_edge_name(loader, value, dot + 1, patch, &edge->index);
}

// Returns the new link's index in its patch, or AZ_NONE if the edge is taken.
static int sew_edge(AzLoader *loader, Edge edge, AzLinkDraft link)
{
    AzPatchDraft *patch = &loader->patches.items[edge.patch];
    link.segment = az_polygon_edge(patch->k, az_draft_polygon(patch), edge.index, patch->clockwise);
    link.typed_length = 2 * link.segment.half;
    for (int i = patch->written_links; i < patch->links.count; i++) {
        AzVec3 left = patch->links.items[i].segment.left;
        if (left.x == link.segment.left.x && left.y == link.segment.left.y) {
            az_document_error(loader->document, link.source,
                              "the edge \"%.60s\" is sewn twice; remove one of its seams",
                              link.source->valuestring);
            return AZ_NONE;
        }
    }
    AZ_PUSH(patch->links, link);
    return patch->links.count - 1;
}

static void sew(AzLoader *loader, const cJSON *join, AzLinkDraft link)
{
    if (cJSON_GetArraySize(join) != 2) {
        az_document_error(loader->document, join,
                          "a seam joins two edges, as in [\"hall.east\", \"dome.3\"]");
        return;
    }
    Edge a = {0};
    Edge b = {0};
    bool has_first = read_edge(loader, join->child, &a);
    if (!read_edge(loader, join->child->next, &b) || !has_first) {
        return;
    }
    link.source = join->child;
    int first = sew_edge(loader, a, link);
    link.source = join->child->next;
    int second = a.patch == b.patch && a.index == b.index ? first : sew_edge(loader, b, link);
    if (first != AZ_NONE && second != AZ_NONE) {
        AzLinkDraft *from = &loader->patches.items[a.patch].links.items[first];
        AzLinkDraft *to = &loader->patches.items[b.patch].links.items[second];
        from->partner_patch = b.patch;
        from->partner_link = second;
        to->partner_patch = a.patch;
        to->partner_link = first;
    }
}

void az_read_seams(AzLoader *loader, const cJSON *list)
{
    AzDocument *document = loader->document;
    for (const cJSON *item = az_read_items(document, list); item; item = item->next) {
        AzFields fields;
        if (!az_fields_open(&fields, document, item, "a seam")) {
            continue;
        }
        AzLinkDraft link = {.partner_patch = AZ_NONE};
        az_read_bool(document, az_field(&fields, "mirror"), &link.mirror);
        az_read_bool(document, az_field(&fields, "resize"), &link.resize);
        const cJSON *join = az_field_required(&fields, "join");
        if (az_read_list(document, join) && loader->patches.count > 0) {
            sew(loader, join, link);
        }
        az_fields_close(&fields);
    }
}

static void follow_dest(AzLoader *loader, AzLinkDraft *link)
{
    if (!cJSON_IsArray(link->dest) || cJSON_GetArraySize(link->dest) != 2) {
        az_document_error(loader->document, link->dest,
                          "\"dest\" must be [patch, link], each by name or index");
        return;
    }
    int patch = AZ_NONE;
    if (!az_read_reference(loader, link->dest->child, az_patch_directory(loader), &patch)) {
        return;
    }
    const AzPatchDraft *target = &loader->patches.items[patch];
    AzDirectory links = {"link", &target->link_names, target->written_links};
    if (az_read_reference(loader, link->dest->child->next, links, &link->partner_link)) {
        link->partner_patch = patch;
    }
}

static bool lengths_agree(double a, double b)
{
    return fabs(a - b) <= (LENGTH_TOLERANCE + AZ_COINCIDENT) * az_max(a, b);
}

static void check_pair(AzLoader *loader, int patch, int index)
{
    AzDocument *document = loader->document;
    const AzLinkDraft *link = &loader->patches.items[patch].links.items[index];
    const AzLinkDraft *partner =
        &loader->patches.items[link->partner_patch].links.items[link->partner_link];
    if (partner->partner_patch == AZ_NONE) {
        return;
    }
    if (partner->partner_patch != patch || partner->partner_link != index) {
        az_document_error(document, link->dest,
                          "this link has no way back: its partner leads to [%d, %d]; give that one "
                          "\"dest\": [%d, %d]",
                          partner->partner_patch, partner->partner_link, patch, index);
        return;
    }
    bool first_of_pair = az_document_span(document, link->source).start <
                         az_document_span(document, partner->source).start;
    if (!first_of_pair || link->faulty || partner->faulty) {
        return;
    }
    if (link->mirror != partner->mirror || link->resize != partner->resize) {
        az_document_error(document, link->source,
                          "this link and its partner disagree on \"%s\"; give both the same",
                          link->mirror != partner->mirror ? "mirror" : "resize");
    } else if (!link->resize && !lengths_agree(link->typed_length, partner->typed_length) &&
               !lengths_agree(link->segment.half, partner->segment.half)) {
        az_document_error(document, link->source,
                          "unequal lengths: this side is %.6g long and the other %.6g; make them "
                          "agree within 0.1%%, or add \"resize\": true",
                          link->typed_length, partner->typed_length);
    }
}

void az_pair_links(AzLoader *loader)
{
    AZ_EACH (AzPatchDraft, patch, loader->patches) {
        AZ_EACH (AzLinkDraft, link, patch->links) {
            if (link->dest) {
                follow_dest(loader, link);
            }
        }
    }
    for (int patch = 0; patch < loader->patches.count; patch++) {
        for (int i = 0; i < loader->patches.items[patch].links.count; i++) {
            if (loader->patches.items[patch].links.items[i].partner_patch != AZ_NONE) {
                check_pair(loader, patch, i);
            }
        }
    }
}
