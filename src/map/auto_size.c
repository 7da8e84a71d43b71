#include "map/auto_size.h"

#include "map/build/collar.h"
#include "map/build/seam.h"
#include "map/seams.h"
#include "map/spaces.h"
#include "map/spaces/registry.h"

#define MOST_TRIALS 80

/// As a share of the length. Links between rims that agree this well are rigid.
#define CLOSE_ENOUGH 1e-13

/// Building this many edges counts as a step of the map's allowance of work.
#define EDGES_PER_STEP 4.0

// The length of the side's edge if its space had that size, or AZ_FAR if it could not be built.
static double try_size(AzDraft *draft, const AzSeamSide *side, double size)
{
    const AzSpaceDraft *space = &draft->spaces.items[side->space];
    AzReport ignored = {0};
    AzDocument document = *draft->document;
    document.report = &ignored;
    AzDraft trial = {.document = &document};
    AZ_PUSH(trial.spaces, (AzSpaceDraft){.source = space->source, .keys = space->keys});
    AzSpaceDraft *built = trial.spaces.items;
    *space->auto_size = size;
    az_space_kind_at(space->keys.kind)->generate(&(AzSpaceBuilder){&trial, built}, space->params);
    double length = built->faulty
                        ? AZ_FAR
                        : az_run_length(&trial, &built->open_edges.items[side->open_edge].edges);
    az_spend_work(draft, space->source, trial.edge_count / EDGES_PER_STEP);
    az_draft_release(&trial);
    az_report_release(&ignored);
    return length;
}

// A rim grows with its size, but in small jumps where it gains a chord. So this goes by proportion
// while that halves the error, and otherwise by bisection.
static bool find_size(AzDraft *draft, const AzSeamSide *side, double wanted)
{
    double *field = draft->spaces.items[side->space].auto_size;
    double size = *field;
    double low = 0;
    double high = AZ_MAX_COORDINATE;
    double best_size = size;
    double best_length = AZ_FAR;
    for (int i = 0; i < MOST_TRIALS && !draft->out_of_work; i++) {
        double length = try_size(draft, side, size);
        bool improves = fabs(length - wanted) < fabs(best_length - wanted) / 2;
        if (fabs(length - wanted) < fabs(best_length - wanted)) {
            best_size = size;
            best_length = length;
        }
        if (fabs(length - wanted) <= CLOSE_ENOUGH * wanted) {
            break;
        }
        if (length < wanted) {
            low = size;
        } else {
            high = size;
        }
        size *= wanted / length;
        if (!improves || size <= low || size >= high) {
            size = az_min((low + high) / 2, low > 0 ? 2 * low : AZ_FAR);
        }
    }
    *field = best_size;
    return az_lengths_agree(best_length, wanted);
}

// The length of a side, or 0 if that is not known yet.
static double known_length(const AzDraft *draft, AzSeamSide *side)
{
    if (side->to == AZ_AUTO) {
        return 0;
    }
    if (side->space == AZ_NONE || az_is_given(side->to)) {
        return az_side_length(draft, side);
    }
    if (side->hole == AZ_NONE) {
        return draft->spaces.items[side->space].auto_size ? 0 : az_side_length(draft, side);
    }
    double radius = draft->holes.items[side->hole].keys.radius;
    return radius == AZ_AUTO
               ? 0
               : az_circumference(az_space_curvature(draft, side->space), radius) - side->from;
}

// Sizes each space that is sewn to an edge of known length. Returns whether there was one.
static bool size_next_spaces(AzDraft *draft)
{
    AzInts sized = {0};
    for (int i = 0; i < 2 * draft->seams.count; i++) {
        AzSeamDraft *seam = &draft->seams.items[i / 2];
        const AzSeamSide *side = &seam->sides[i % 2];
        if (side->open_edge == AZ_NONE || !draft->spaces.items[side->space].auto_size ||
            !az_side_is_whole(side) || az_ints_contain(&sized, side->space)) {
            continue;
        }
        double wanted = known_length(draft, &seam->sides[1 - i % 2]);
        if (wanted <= 0) {
            continue;
        }
        az_ints_insert(&sized, side->space);
        if (!find_size(draft, side, wanted) && !draft->out_of_work) {
            az_document_error(draft->document, side->source,
                              "no size of this space gives it an edge of %.6g; change its "
                              "curvature, or what it is sewn to",
                              wanted);
        }
    }
    AZ_EACH (const int, space, sized) {
        draft->spaces.items[*space].auto_size = NULL;
    }
    bool any = sized.count > 0;
    AZ_RELEASE(sized);
    return any;
}

static bool has_errors(const AzDraft *draft)
{
    return draft->document->report->errors > 0;
}

void az_work_out_space_sizes(AzDraft *draft)
{
    // A size may rest on any edge or seam, so it waits until all those are sound.
    while (!has_errors(draft) && size_next_spaces(draft)) {
        if (has_errors(draft)) {
            draft->seams.count = 0;
            draft->has_broken_seam = true;
            return;
        }
        az_generate_spaces_again(draft);
        az_spend_work(draft, draft->spaces.items[0].source, draft->seams.count);
    }
    bool is_explained = has_errors(draft);
    AZ_EACH (AzSpaceDraft, space, draft->spaces) {
        if (!space->auto_size) {
            continue;
        }
        if (!is_explained) {
            az_document_error(draft->document, space->source,
                              "this space's \"auto\" size cannot be worked out; sew all of one of "
                              "its open edges to an edge of known length, or give a number");
        }
        space->faulty = true;
    }
}
