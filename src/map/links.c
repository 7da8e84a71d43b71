#include "map/links.h"

#include "document/number.h"
#include "map/build/seam.h"
#include "map/lookup.h"
#include "map/places.h"
#include "map/values.h"

bool az_read_edge_name(AzDocument *document, const cJSON *value, const char *text,
                       const AzPatchDraft *patch, int *index)
{
    AzGuess guess = {.typed = text};
    *index = az_parse_index(text);
    for (int i = 0; i < AZ_COMPASS_POINTS && patch->has_compass; i++) {
        az_guess_offer(&guess, az_compass_name(i));
        if (az_text_matches(text, az_compass_name(i))) {
            *index = i;
        }
    }
    if (*index != AZ_NONE && *index < patch->corners.count) {
        return true;
    }
    if (guess.best) {
        return az_read_unknown(document, value, "edge", guess);
    }
    return az_document_error(
        document, value, "this patch has no edge \"%.60s\"; its edges are 0 to %d%s", text,
        patch->corners.count - 1, patch->has_compass ? ", or south, east, north and west" : "");
}

void az_check_link_options(AzDocument *document, const cJSON *owner, const AzLinkOptions *options)
{
    if (!options->shunt && (az_member(owner, "state") || az_member(owner, "unseen"))) {
        az_document_error(
            document, owner,
            "\"state\" and \"unseen\" belong to a shunt; add \"shunt\" with a switch's name");
    }
}

// "edge", with "from" and "to" as distances from the edge's first corner.
static bool read_part_of_edge(AzFields *fields, const AzPatchDraft *patch, AzSegment *out)
{
    AzDocument *document = fields->document;
    AzLinkEdgeKeys keys = {0};
    az_read_keys(fields, &az_link_edge_keys, &keys);
    const cJSON *value = keys.edge;
    int index = 0;
    if (patch->corners.count == 0 ||
        !(cJSON_IsString(value)
              ? az_read_edge_name(document, value, value->valuestring, patch, &index)
              : az_read_integer(document, value, 0, patch->corners.count - 1, &index))) {
        return false;
    }
    AzSegment edge = az_polygon_edge(patch->k, az_draft_polygon(patch), index, patch->clockwise);
    double start = 0;
    double end = 2 * edge.half;
    az_read_number(document, keys.from, 0, 2 * edge.half + AZ_SNAP, &start);
    az_read_number(document, keys.to, 0, 2 * edge.half + AZ_SNAP, &end);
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

// Returns whether it could be placed.
static bool read_link_segment(AzLoader *loader, AzFields *fields, const AzPatchDraft *patch,
                              AzSegment *out)
{
    if (az_deciding_field(fields, "edge")) {
        return read_part_of_edge(fields, patch, out);
    }
    AzLinkEndKeys ends = {0};
    az_read_keys(fields, &az_link_end_keys, &ends);
    if (!az_read_segment(fields, ends.left, ends.right, patch->k, out)) {
        return false;
    }
    az_add_end_anchors(loader, fields->object, "left", "right", out, patch);
    return true;
}

static void read_link(AzLoader *loader, const cJSON *value, AzPatchDraft *patch)
{
    AzLinkDraft link = {.source = value, .faulty = true, .partner_patch = AZ_NONE};
    AzLinkKeys keys = {0};
    AzFields fields;
    int errors = loader->document->report->errors;
    if (az_fields_open(&fields, loader->document, value, az_link_keys.what)) {
        bool placed = read_link_segment(loader, &fields, patch, &link.segment);
        az_read_keys(&fields, &az_link_keys, &keys);
        az_fields_close(&fields);
        az_check_link_options(loader->document, value, &keys.options);
        link.faulty =
            !placed || patch->corners.count == 0 || loader->document->report->errors > errors;
        link.typed_length = 2 * link.segment.half;
        link.dest = keys.dest;
        link.name = keys.name;
        link.options = keys.options;
    }
    if (keys.name) {
        AZ_PUSH(patch->link_names, (AzName){keys.name, patch->links.count});
    }
    AZ_PUSH(patch->links, link);
}

void az_read_links(AzLoader *loader, const cJSON *list, AzPatchDraft *patch)
{
    AzDocument *document = loader->document;
    if (!az_read_list(document, list)) {
        return;
    }
    if (cJSON_GetArraySize(list) > AZ_MAX_LINKS) {
        az_document_error(document, list, "a patch has at most the limit of %s links; split it",
                          az_count_text(AZ_MAX_LINKS).text);
        return;
    }
    for (const cJSON *item = list->child; item; item = item->next) {
        read_link(loader, item, patch);
    }
    patch->written_links = patch->links.count;
    az_check_names(document, &patch->link_names, list, "link");
}

static void follow_dest(AzLoader *loader, AzLinkDraft *link)
{
    if (!cJSON_IsArray(link->dest) || cJSON_GetArraySize(link->dest) != 2) {
        az_document_error(loader->document, link->dest,
                          "\"dest\" must be [patch, link], each by name or index");
        return;
    }
    AzPatchId patch = az_read_patch_id(loader, link->dest->child);
    if (patch == AZ_NONE) {
        return;
    }
    const AzPatchDraft *target = &loader->draft.patches.items[patch];
    if (target->space != AZ_NONE) {
        az_document_error(
            loader->document, link->dest,
            "a generated space has no links of its own; join one of its open edges with a seam");
        return;
    }
    link->partner_link = az_read_link_index(loader, link->dest->child->next, target);
    if (link->partner_link != AZ_NONE) {
        link->partner_patch = patch;
    }
}

// NULL if its "dest" is faulty.
static const AzLinkDraft *partner_of(const AzDraft *draft, const AzLinkDraft *link)
{
    if (!link || link->partner_patch == AZ_NONE) {
        return NULL;
    }
    return &draft->patches.items[link->partner_patch].links.items[link->partner_link];
}

// Whether it leads to a link that is well paired with another. Then its "dest" is the wrong one.
static bool leads_to_paired_link(const AzDraft *draft, const AzLinkDraft *link)
{
    const AzLinkDraft *target = partner_of(draft, link);
    const AzLinkDraft *beyond = partner_of(draft, target);
    return beyond != link && partner_of(draft, beyond) == target;
}

static void check_pair(AzLoader *loader, AzPatchId patch, int index)
{
    AzDocument *document = loader->document;
    const AzLinkDraft *link = &loader->draft.patches.items[patch].links.items[index];
    const AzLinkDraft *partner = partner_of(&loader->draft, link);
    if (partner->partner_patch == AZ_NONE || leads_to_paired_link(&loader->draft, partner)) {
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
    if (link->options.mirror != partner->options.mirror ||
        link->options.resize != partner->options.resize) {
        az_document_error(document, link->source,
                          "this link and its partner disagree on \"%s\"; give both the same",
                          link->options.mirror != partner->options.mirror ? "mirror" : "resize");
    } else if (!link->options.shunt != !partner->options.shunt ||
               (link->options.shunt &&
                (!cJSON_Compare(link->options.shunt, partner->options.shunt, true) ||
                 link->options.state != partner->options.state))) {
        az_document_error(
            document, link->source,
            "this link and its partner disagree on \"shunt\" or \"state\"; give both the same");
    } else if (!link->options.resize &&
               !az_lengths_agree(link->typed_length, partner->typed_length) &&
               !az_lengths_agree(link->segment.half, partner->segment.half)) {
        az_report_lengths(document, link->source, link->typed_length, partner->typed_length);
    }
}

void az_pair_links(AzLoader *loader)
{
    AZ_EACH (AzPatchDraft, patch, loader->draft.patches) {
        AZ_EACH (AzLinkDraft, link, patch->links) {
            if (link->dest) {
                follow_dest(loader, link);
            }
        }
    }
    for (AzPatchId patch = 0; patch < loader->draft.patches.count; patch++) {
        for (int i = 0; i < loader->draft.patches.items[patch].links.count; i++) {
            const AzLinkDraft *link = &loader->draft.patches.items[patch].links.items[i];
            if (link->dest && link->partner_patch != AZ_NONE) {
                int errors = loader->document->report->errors;
                check_pair(loader, patch, i);
                loader->draft.has_broken_seam |= loader->document->report->errors > errors;
            }
        }
    }
}
