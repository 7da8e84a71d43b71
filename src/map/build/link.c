#include "map/build/link.h"

#include "map/build/seam.h"
#include "map/values.h"

#include <string.h>

bool az_read_edge_name(AzLoader *loader, const cJSON *value, const char *text,
                       const AzPatchDraft *patch, int *index)
{
    static const char *const compass[] = {"south", "east", "north", "west"};
    AzGuess guess = {.typed = text};
    *index = az_parse_index(text);
    for (int i = 0; i < 4 && patch->has_compass; i++) {
        *index = az_text_matches(text, compass[i]) ? i : *index;
    }
    if (*index != AZ_NONE && *index < patch->corners.count) {
        return true;
    }
    for (int i = 0; i < 4 && patch->has_compass; i++) {
        az_guess_offer(&guess, compass[i]);
    }
    if (guess.best) {
        return az_read_unknown(loader->document, value, "edge", guess);
    }
    return az_document_error(
        loader->document, value, "this patch has no edge \"%.60s\"; its edges are 0 to %d%s", text,
        patch->corners.count - 1, patch->has_compass ? ", or south, east, north and west" : "");
}

static bool read_open_edge(AzLoader *loader, const cJSON *value, const char *text,
                           const AzSpaceDraft *space, AzEdges *edges)
{
    AzText names = {0};
    for (int i = 0; i < AZ_COUNT(space->open) && space->open[i].name && edges->count == 0; i++) {
        az_text_append(&names, "%s%s", i > 0 ? ", " : "use one of: ", space->open[i].name);
        if (az_text_matches(text, space->open[i].name)) {
            AZ_ASSIGN(*edges, space->open[i].edges);
        }
    }
    if (edges->count == 0) {
        az_document_error(loader->document, value, "this space has no open edge \"%.60s\"; %s",
                          text, names.items ? names.items : "it is closed all round");
    }
    free(names.items);
    return edges->count > 0;
}

static bool read_edge(AzLoader *loader, const cJSON *value, AzEdges *edges)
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
    AzEdge edge = {0};
    bool found = az_look_up(loader, value, name, az_patch_directory(loader), &edge.patch) &&
                 az_check_patch_is_written(loader, value, edge.patch);
    free(name);
    const AzPatchDraft *patch = found ? &loader->patches.items[edge.patch] : NULL;
    if (patch && patch->space != AZ_NONE) {
        const AzSpaceDraft *space = &loader->spaces.items[patch->space];
        return !space->faulty && read_open_edge(loader, value, dot + 1, space, edges);
    }
    if (patch && patch->corners.count > 0 &&
        az_read_edge_name(loader, value, dot + 1, patch, &edge.index)) {
        AZ_PUSH(*edges, edge);
    }
    return edges->count > 0;
}

static void sew(AzLoader *loader, const cJSON *join, AzLinkDraft link)
{
    if (cJSON_GetArraySize(join) != 2) {
        az_document_error(loader->document, join,
                          "a seam joins two edges, as in [\"hall.east\", \"dome.3\"]");
        return;
    }
    AzEdges a = {0};
    AzEdges b = {0};
    bool has_first = read_edge(loader, join->child, &a);
    if (read_edge(loader, join->child->next, &b) && has_first) {
        az_sew(loader, &a, &b, link, join->child, join->child->next);
    }
    AZ_RELEASE(a);
    AZ_RELEASE(b);
}

void az_read_link_manner(AzFields *fields, AzLinkDraft *link)
{
    AzDocument *document = fields->document;
    az_read_bool(document, az_field(fields, "mirror"), &link->mirror);
    az_read_bool(document, az_field(fields, "resize"), &link->resize);
    az_read_bool(document, az_field(fields, "past"), &link->past);
    link->shunt = az_field(fields, "shunt");
    link->state = 1;
    bool has_state = az_read_integer(document, az_field(fields, "state"), 0, 99, &link->state);
    if ((az_read_bool(document, az_field(fields, "unseen"), &link->unseen) || has_state) &&
        !link->shunt) {
        az_document_error(
            document, fields->object,
            "\"state\" and \"unseen\" belong to a shunt; add \"shunt\" with a switch's name");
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
        az_read_link_manner(&fields, &link);
        const cJSON *join = az_field_required(&fields, "join");
        int errors = document->report->errors;
        if (az_read_list(document, join) && loader->patches.count > 0) {
            sew(loader, join, link);
        }
        loader->has_broken_seam |= !join || document->report->errors > errors;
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
    if (target->space != AZ_NONE) {
        az_document_error(
            loader->document, link->dest,
            "a generated space has no links of its own; join one of its open edges with a seam");
        return;
    }
    AzDirectory links = {"link", &target->link_names, target->written_links};
    if (az_read_reference(loader, link->dest->child->next, links, &link->partner_link)) {
        link->partner_patch = patch;
    }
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
    } else if (!link->shunt != !partner->shunt ||
               (link->shunt && (!cJSON_Compare(link->shunt, partner->shunt, true) ||
                                link->state != partner->state))) {
        az_document_error(
            document, link->source,
            "this link and its partner disagree on \"shunt\" or \"state\"; give both the same");
    } else if (!link->resize && !az_lengths_agree(link->typed_length, partner->typed_length) &&
               !az_lengths_agree(link->segment.half, partner->segment.half)) {
        az_report_lengths(document, link->source, link->typed_length, partner->typed_length);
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
            const AzLinkDraft *link = &loader->patches.items[patch].links.items[i];
            if (link->dest && link->partner_patch != AZ_NONE) {
                int errors = loader->document->report->errors;
                check_pair(loader, patch, i);
                loader->has_broken_seam |= loader->document->report->errors > errors;
            }
        }
    }
}
