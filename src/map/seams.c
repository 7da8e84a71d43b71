#include "map/seams.h"

#include "map/build/link_check.h"
#include "map/build/seam.h"
#include "map/links.h"
#include "map/lookup.h"

/// A part must be longer than what snapping may take off its two ends.
#define SHORTEST_PART (3 * AZ_SNAP)

static bool read_open_edge(const AzDraft *draft, const cJSON *value, const char *text,
                           AzSeamSide *side)
{
    const AzSpaceDraft *space = &draft->spaces.items[side->space];
    AzText names = {0};
    for (int i = 0; i < space->open_edges.count; i++) {
        const char *name = space->open_edges.items[i].name;
        if (az_text_matches(text, name)) {
            side->open_edge = i;
        }
        az_text_append(&names, "%s%s", names.count > 0 ? ", " : "use one of: ", name);
    }
    for (int i = space->first_hole; i < space->first_hole + space->hole_count; i++) {
        const char *name = draft->holes.items[i].keys.name;
        if (!name) {
            continue;
        }
        if (strcmp(text, name) == 0) {
            side->hole = i;
        }
        az_text_append(&names, "%s%.60s", names.count > 0 ? ", " : "use one of: ", name);
    }
    bool found = side->open_edge != AZ_NONE || side->hole != AZ_NONE;
    if (!found) {
        az_document_fault(draft->document, AZ_FAULT_REFERENCE, value,
                          "this space has no open edge \"%.60s\"; %s", text,
                          names.items ? names.items : "it is closed all round");
    }
    free(names.items);
    return found;
}

static bool read_edge(AzLoader *loader, const cJSON *value, AzSeamSide *side)
{
    const AzDraft *draft = &loader->draft;
    const char *text = NULL;
    if (!az_read_text(loader->document, value, &text)) {
        return false;
    }
    const char *dot = strchr(text, '.');
    if (!dot) {
        return az_document_error(
            loader->document, value,
            "\"%.60s\" names no edge; write PATCH.EDGE, as in \"hall.east\" or \"hall.2\"", text);
    }
    char *name = az_text_format("%.*s", (int)(dot - text), text);
    side->edge.patch = az_look_up_patch(loader, value, name);
    free(name);
    if (!az_check_patch_reference(loader, value, side->edge.patch)) {
        return false;
    }
    const AzPatchDraft *patch = &draft->patches.items[side->edge.patch];
    side->space = patch->space;
    if (side->space != AZ_NONE) {
        const AzSpaceDraft *space = &draft->spaces.items[side->space];
        return az_space_is_sound(draft, space) && !space->has_faulty_holes &&
               read_open_edge(draft, value, dot + 1, side);
    }
    return patch->corners.count > 0 &&
           az_read_edge_name(loader->document, value, dot + 1, patch, &side->edge.index);
}

static bool read_side(AzLoader *loader, const cJSON *value, AzSeamSide *side)
{
    AzEdgePartKeys part = {.edge = value, .to = AZ_NOT_GIVEN};
    if (cJSON_IsObject(value)) {
        az_read_record(loader->document, value, &az_edge_part_keys, &part);
    }
    *side = (AzSeamSide){
        .source = value, .open_edge = AZ_NONE, .hole = AZ_NONE, .from = part.from, .to = part.to};
    return read_edge(loader, part.edge, side);
}

static bool read_join(AzLoader *loader, const cJSON *join, AzSeamSide sides[2])
{
    if (cJSON_GetArraySize(join) != 2) {
        return az_document_error(loader->document, join,
                                 "a seam joins two edges, as in [\"hall.east\", \"dome.3\"]");
    }
    bool has_first = read_side(loader, join->child, &sides[0]);
    return read_side(loader, join->child->next, &sides[1]) && has_first &&
           (sides[0].to != AZ_AUTO || sides[1].to != AZ_AUTO ||
            az_document_error(loader->document, join,
                              "both sides are \"auto\"; give one of them a number"));
}

void az_read_seams(AzLoader *loader, const cJSON *list)
{
    AzDocument *document = loader->document;
    AzDraft *draft = &loader->draft;
    for (const cJSON *item = az_read_items(document, list); item; item = item->next) {
        int errors = document->report->errors;
        AzSeamKeys keys = {0};
        az_read_record(document, item, &az_seam_keys, &keys);
        az_check_link_options(document, item, &keys.options);
        AzSeamDraft seam = {.link = {.name = keys.name, .options = keys.options}};
        if (az_read_list(document, keys.join) && draft->patches.count > 0 &&
            read_join(loader, keys.join, seam.sides) && document->report->errors == errors) {
            AZ_PUSH(draft->seams, seam);
        }
        draft->has_broken_seam |= document->report->errors > errors;
    }
}

AzEdges az_side_edges(const AzDraft *draft, AzSeamSide *side)
{
    if (side->space == AZ_NONE) {
        return (AzEdges){.items = &side->edge, .count = 1};
    }
    if (side->hole != AZ_NONE) {
        return draft->holes.items[side->hole].rim;
    }
    return draft->spaces.items[side->space].open_edges.items[side->open_edge].edges;
}

double az_side_length(const AzDraft *draft, AzSeamSide *side)
{
    if (az_is_given(side->to)) {
        return side->to - side->from;
    }
    AzEdges edges = az_side_edges(draft, side);
    return az_run_length(draft, &edges) - side->from;
}

// Gives `run` the part of the side's edge that starts at its "from" and has that length.
static bool find_run(AzDraft *draft, AzSeamSide *side, double length, AzEdges *run)
{
    AzEdges edges = az_side_edges(draft, side);
    AZ_ASSIGN(*run, edges);
    if (az_side_is_whole(side)) {
        return true;
    }
    double whole = az_run_length(draft, run);
    double from = side->from;
    bool blames_to = az_is_given(side->to) && side->to != AZ_AUTO && from < whole;
    const cJSON *blamed = az_member(side->source, blames_to ? "to" : "from");
    if (!blamed) {
        blamed = side->source;
    }
    if (from + az_max(length, 0) > whole + AZ_SNAP) {
        return az_document_error(draft->document, blamed,
                                 "this part runs to %.6g, but its edge is only %.6g long; move it "
                                 "back or shorten it",
                                 from + az_max(length, 0), whole);
    }
    if (length < SHORTEST_PART) {
        return az_document_error(draft->document, blamed,
                                 "\"to\" must be more than \"from\", by at least the limit of %g",
                                 SHORTEST_PART);
    }
    const AzPatchDraft *patch = &draft->patches.items[run->items[0].patch];
    if (patch->clockwise) { // A run starts at its right end, which is then its second corner.
        from = whole - from - length;
    }
    az_trim_run(draft, run, from, from + length);
    if (run->count == 0) {
        return az_document_error(draft->document, side->source,
                                 "this part is too short to be sewn; make it longer");
    }
    return az_spend_work(draft, side->source, edges.count + patch->taken_parts.count);
}

static void sew(AzDraft *draft, AzSeamDraft *seam)
{
    AzSeamSide *sides = seam->sides;
    double lengths[2];
    for (int i = 0; i < 2; i++) {
        lengths[i] = az_side_length(draft, sides[i].to == AZ_AUTO ? &sides[1 - i] : &sides[i]);
    }
    // A faulty length is reported at the side that gives it, so that one is looked at first.
    int first = sides[0].to == AZ_AUTO ? 1 : 0;
    AzEdges runs[2] = {0};
    if (find_run(draft, &sides[first], lengths[first], &runs[first]) &&
        find_run(draft, &sides[1 - first], lengths[1 - first], &runs[1 - first])) {
        if (seam->link.options.resize || az_lengths_agree(lengths[0], lengths[1])) {
            az_join_runs(draft, &runs[0], &runs[1], seam->link, sides[0].source, sides[1].source);
        } else {
            az_report_lengths(draft->document, sides[0].source, lengths[0], lengths[1]);
        }
    }
    AZ_RELEASE(runs[0]);
    AZ_RELEASE(runs[1]);
}

static bool is_sound(const AzDraft *draft, const AzSeamSide *side)
{
    return side->space == AZ_NONE ? draft->patches.items[side->edge.patch].corners.count > 0
                                  : !draft->spaces.items[side->space].faulty;
}

void az_sew_seams(AzDraft *draft, AzSeamGroup group)
{
    int errors = draft->document->report->errors;
    AZ_EACH (AzSeamDraft, seam, draft->seams) {
        bool has_hole = seam->sides[0].hole != AZ_NONE || seam->sides[1].hole != AZ_NONE;
        if (has_hole == (group == AZ_SEAMS_WITH_HOLES) && !draft->out_of_work &&
            is_sound(draft, &seam->sides[0]) && is_sound(draft, &seam->sides[1])) {
            sew(draft, seam);
        }
    }
    draft->has_broken_seam |= draft->document->report->errors > errors;
    AZ_EACH (AzPatchDraft, patch, draft->patches) {
        az_fit_links(draft, patch);
    }
}
