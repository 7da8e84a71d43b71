#include "atlas/model/viewpoint.h"

#include "atlas/model/rotation.h"
#include "base/sort.h"

/// A spot is plain to see if the cosine between its normal and the eye is above the first of these.
/// Above the second it is no better.
#define PLAIN_TO_SEE 0.42
#define SQUARE_ON 0.8

/// What counts against a turn, beside that cosine: each radian from where the model is now, each
/// from its usual tilt, and each of its radii by which the spot is farther off.
#define COST_OF_MOVING 0.07
#define COST_OF_TILTING 0.16
#define COST_OF_DEPTH 0.15

enum {
    BEARINGS = 16,
    TILTS = 3,
};

typedef struct Candidate {
    double cost;
    AzVec2 turn;
} Candidate;

AzFrame az_model_rotation(const AzModel *model, AzVec2 turn, double share)
{
    AzFrame upright =
        az_rotation(az_unit(model->upright_turn), share * az_length(model->upright_turn));
    AzFrame round = az_rotation((AzVec3){0, 1, 0}, share * remainder(turn.x, 2 * AZ_PI));
    AzFrame tilt = az_rotation((AzVec3){1, 0, 0}, share * remainder(turn.y, 2 * AZ_PI));
    return az_frame_compose(az_frame_compose(tilt, round), upright);
}

AzVec3 az_model_eye(const AzPosedModel *posed, AzFrame rotation)
{
    return az_combine(posed->centre, 1, az_frame_pull_line(rotation, (AzVec3){0, 0, 1}),
                      AZ_MODEL_EYE_DISTANCE * posed->radius);
}

AzVec2 az_usual_turn(const AzModel *model)
{
    switch (model->kind) {
    case AZ_MODEL_BOTTLE:
        return (AzVec2){0.2, 0.12};
    case AZ_MODEL_STRIP:
        return (AzVec2){0.3, 0.75};
    case AZ_MODEL_DOUGHNUT:
    case AZ_MODEL_TWO_HANDLES:
    case AZ_MODEL_PROJECTIVE:
        return (AzVec2){-0.3, 0.8};
    case AZ_MODEL_SADDLE:
        return (AzVec2){-0.6, 0.8};
    default:
        return (AzVec2){-0.45, model->is_sheet && !model->has_neck ? 0.8 : 0.42};
    }
}

static double facing(AzModelSpot spot, AzVec3 eye)
{
    return fabs(az_dot(spot.normal, az_unit(az_subtract(eye, spot.point))));
}

// A sheet is not turned over, and a bottle is not turned end on. The first sight of any shape is
// from its best side.
static bool is_good_side(const AzModel *model, AzVec2 turn, bool afresh)
{
    AzVec2 usual = az_usual_turn(model);
    if (model->kind == AZ_MODEL_BOTTLE || (afresh && model->kind == AZ_MODEL_TWO_HANDLES)) {
        return fabs(cos(turn.x)) > 0.8 && (afresh ? turn.y == usual.y : fabs(turn.y) < 0.7);
    }
    bool round = model->kind == AZ_MODEL_GLOBE || model->kind == AZ_MODEL_RELAXED;
    return turn.y >= usual.y || (!model->is_sheet && (round || !afresh));
}

AzVec2 az_turn_to_show(const AzModel *model, const AzPosedModel *posed, const AzFloorMesh *mesh,
                       AzModelSpot spot, AzVec2 turn, bool afresh)
{
    AzVec3 eye = az_model_eye(posed, az_model_rotation(model, turn, 1));
    if ((!afresh || model->is_sheet) && facing(spot, eye) > PLAIN_TO_SEE &&
        !az_posed_hides(posed, mesh, spot.point, eye)) {
        return turn;
    }
    AzVec2 usual = az_usual_turn(model);
    const double tilts[TILTS] = {usual.y, usual.y + 0.45, -az_max(usual.y, 0.6)};
    Candidate candidates[BEARINGS * TILTS];
    for (int i = 0; i < AZ_COUNT(candidates); i++) {
        AzVec2 tried = {usual.x + 2 * AZ_PI * (i % BEARINGS) / BEARINGS, tilts[i / BEARINGS]};
        eye = az_model_eye(posed, az_model_rotation(model, tried, 1));
        double moved = hypot(remainder(tried.x - turn.x, 2 * AZ_PI), tried.y - turn.y);
        double depth = az_distance3(eye, spot.point) / posed->radius;
        candidates[i] =
            (Candidate){COST_OF_MOVING * moved + COST_OF_TILTING * fabs(tried.y - usual.y) +
                            COST_OF_DEPTH * depth - az_min(facing(spot, eye), SQUARE_ON),
                        tried};
    }
    az_sort(candidates, AZ_COUNT(candidates), sizeof(Candidate), az_compare_doubles);
    for (int i = 0; i < AZ_COUNT(candidates); i++) {
        eye = az_model_eye(posed, az_model_rotation(model, candidates[i].turn, 1));
        if (is_good_side(model, candidates[i].turn, afresh) &&
            !az_posed_hides(posed, mesh, spot.point, eye)) {
            return candidates[i].turn;
        }
    }
    return turn;
}

// Each vertex goes round a level circle. Its nearest and farthest points are the highest and
// lowest.
AzVec2 az_model_reach(const AzModel *model, const AzPosedModel *posed, double tilt)
{
    AzFrame upright = az_model_rotation(model, (AzVec2){0, 0}, 1);
    AzVec2 turn = az_turn_of(tilt);
    double eye = AZ_MODEL_EYE_DISTANCE * posed->radius;
    AzVec2 reach = {0, 0};
    for (int vertex = 0; vertex < posed->positions.count; vertex++) {
        if (!model->shown.items[vertex]) {
            continue;
        }
        AzVec3 at =
            az_frame_apply(upright, az_subtract(posed->positions.items[vertex], posed->centre));
        double out = sqrt(at.x * at.x + at.z * at.z);
        double away = eye - at.y * turn.y;
        reach.x = az_max(reach.x, out * eye / sqrt(away * away - out * out * turn.x * turn.x));
        for (int side = -1; side <= 1; side += 2) {
            AzVec2 seen = az_rotate2((AzVec2){at.y, side * out}, turn);
            reach.y = az_max(reach.y, fabs(seen.x) * eye / (eye - seen.y));
        }
    }
    return reach;
}
