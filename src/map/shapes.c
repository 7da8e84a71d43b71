#include "map/shapes.h"

#include "map/meshes.h"
#include "map/values.h"

static AzVec3 *make_corners(AzPatchDraft *patch, int count)
{
    AZ_RESERVE(patch->corners, count);
    patch->corners.count = count;
    return patch->corners.items;
}

static bool check_corner(AzDocument *document, const cJSON *value, double k, double distance)
{
    if (k > 0 && distance >= az_half_turn(k) / 2) {
        return az_document_error(document, value,
                                 "a corner is %g from the origin, but at curvature %g the limit is "
                                 "below %g; make the patch smaller, or split it",
                                 distance, k, az_half_turn(k) / 2);
    }
    if (k < 0 && distance > AZ_HYPERBOLIC_REACH / sqrt(-k) + AZ_COINCIDENT) {
        return az_document_error(document, value,
                                 "a corner is %g from the origin, but at curvature %g the limit is "
                                 "%g; make the patch smaller, or split it",
                                 distance, k, AZ_HYPERBOLIC_REACH / sqrt(-k));
    }
    return true;
}

static bool read_corner(AzDocument *document, const cJSON *value, double k, AzVec3 *corner)
{
    if (!az_read_point(document, value, k, corner)) {
        return false;
    }
    // A long [x, y] could come right round a sphere and land near the origin again.
    const cJSON *x = value->child;
    AzVec2 offset = x->next->next ? az_point_to_offset(k, *corner)
                                  : (AzVec2){x->valuedouble, x->next->valuedouble};
    return check_corner(document, value, k, az_length2(offset));
}

static bool check_edges(AzDocument *document, const cJSON *value, const AzPatchDraft *patch)
{
    const AzVec3 *corners = patch->corners.items;
    int count = patch->corners.count;
    for (int i = 0; i < count; i++) {
        double length = az_distance(patch->k, corners[i], corners[(i + 1) % count]);
        if (length < AZ_SHORTEST_EDGE - AZ_COINCIDENT) {
            bool repeats = i == count - 1 && length == 0;
            return az_document_error(
                document, value, "edge %d is %g long, shorter than the limit of %g; %s", i, length,
                AZ_SHORTEST_EDGE,
                repeats ? "do not repeat the first corner at the end" : "move its corners apart");
        }
    }
    return true;
}

static bool doubles_back(const AzSegment *edge, const AzSegment *next)
{
    return fabs(az_dot(edge->normal, next->left)) + fabs(az_dot(edge->normal, next->right)) <
               AZ_COINCIDENT &&
           az_dot(edge->normal, next->frame.v1) > 0;
}

static bool check_simple(AzDocument *document, const cJSON *value, const AzPatchDraft *patch)
{
    AzSegment edges[AZ_MAX_CORNERS];
    int count = patch->corners.count;
    for (int j = 0; j < count; j++) {
        edges[j] = az_polygon_edge(patch->k, az_draft_polygon(patch), j, false);
        for (int i = 0; i < j; i++) {
            bool neighbours = i == j - 1 || (i == 0 && j == count - 1);
            if (neighbours ? doubles_back(&edges[i], &edges[j])
                           : az_segments_meet(&edges[i], &edges[j])) {
                return az_document_error(document, value,
                                         "the polygon crosses itself: edge %d meets edge %d; list "
                                         "the corners in order round it",
                                         i, j);
            }
        }
    }
    return true;
}

static bool read_polygon(AzDocument *document, const cJSON *value, AzPatchDraft *patch)
{
    if (!az_read_list(document, value)) {
        return false;
    }
    int count = cJSON_GetArraySize(value);
    if (count < 3 || count > AZ_MAX_CORNERS) {
        return az_document_error(document, value,
                                 "a polygon has from 3 to the limit of %d corners, not %d",
                                 AZ_MAX_CORNERS, count);
    }
    AzVec3 *corner = make_corners(patch, count);
    bool good = true;
    for (const cJSON *item = value->child; item; item = item->next) {
        good &= read_corner(document, item, patch->k, corner++);
    }
    return good && check_edges(document, value, patch) && check_simple(document, value, patch);
}

static bool make_rect(AzDocument *document, const cJSON *value, AzVec2 size, AzPatchDraft *patch)
{
    if (size.x <= 0 || size.y <= 0) {
        return az_document_error(document, value, "a width and a height must be more than 0");
    }
    double k = patch->k;
    AzVec3 *corners = make_corners(patch, 4);
    if (k < 0 && !check_corner(document, value, k, az_max(size.x, size.y) / 2)) {
        return false;
    }
    if (!az_polygon_rect(k, size.x, size.y, corners)) {
        return az_document_error(document, value,
                                 "a %g × %g rect cannot exist at curvature %g; make it smaller, or "
                                 "lower the curvature",
                                 size.x, size.y, k);
    }
    patch->has_compass = true;
    return check_corner(document, value, k, az_length2(az_point_to_offset(k, corners[0]))) &&
           check_edges(document, value, patch);
}

static double radius_for_angle(AzDocument *document, const cJSON *value, double k, int sides,
                               double degrees)
{
    double radius = az_polygon_radius_for_angle(k, sides, degrees);
    double flat = 180 - 360.0 / sides;
    if (k == 0) {
        az_document_error(document, value,
                          "an angle cannot fix the size of a flat polygon; give \"edge\" or "
                          "\"radius\", or a curvature");
    } else if (radius == 0) {
        az_document_error(document, value,
                          "a regular polygon of %d sides with corners of %g° cannot exist at "
                          "curvature %g; the angle must lie between %g° and %g°",
                          sides, degrees, k, k > 0 ? flat : 0, k > 0 ? 180 : flat);
    }
    return radius;
}

static double radius_for_edge(AzDocument *document, const cJSON *value, double k, int sides,
                              double edge)
{
    if (k < 0 && !check_corner(document, value, k, edge / 2)) {
        return 0;
    }
    double radius = az_polygon_radius_for_edge(k, sides, edge);
    if (radius == 0) {
        az_document_error(
            document, value,
            "a regular polygon of %d sides with edges of %g cannot exist at curvature "
            "%g; the edge must be shorter than %g",
            sides, edge, k, 2 * az_half_turn(k) / sides);
    }
    return radius;
}

static bool read_regular(AzDocument *document, const cJSON *value, AzPatchDraft *patch)
{
    AzRegularKeys keys = {0};
    if (!az_read_record(document, value, &az_regular_keys, &keys)) {
        return false;
    }
    const cJSON *by_edge = az_member(value, "edge");
    const cJSON *by_angle = az_member(value, "angle");
    if (az_count_given((const cJSON *[]){az_member(value, "radius"), by_edge, by_angle}, 3) != 1) {
        return az_document_error(document, value,
                                 "give exactly one of \"radius\", \"edge\" and \"angle\"");
    }
    int sides = keys.sides;
    double radius = keys.radius;
    if (by_edge) {
        radius = radius_for_edge(document, by_edge, patch->k, sides, keys.edge);
    } else if (by_angle) {
        radius = radius_for_angle(document, by_angle, patch->k, sides, keys.angle);
    }
    if (radius == 0 || !check_corner(document, value, patch->k, radius)) {
        return false;
    }
    if (radius > AZ_MAX_COORDINATE) {
        return az_document_error(document, value, "the corners are %g out, past the limit of %g",
                                 radius, AZ_MAX_COORDINATE);
    }
    az_polygon_regular(patch->k, sides, radius, make_corners(patch, sides));
    patch->has_compass = sides == 4;
    return check_edges(document, value, patch);
}

static bool read_square(AzDocument *document, const cJSON *value, AzPatchDraft *patch)
{
    AzImplicitMeshKeys mesh = {0};
    if (!az_read_record(document, value, &az_implicit_mesh_keys, &mesh)) {
        return false;
    }
    if (az_is_given(mesh.curvature)) {
        double outer = patch->k;
        patch->k = mesh.curvature;
        if (az_member(patch->source, "curvature") && patch->k != outer) {
            return az_document_error(
                document, az_member(value, "curvature"),
                "the mesh has curvature %g but its patch has %g; give only one", patch->k, outer);
        }
    }
    double side = az_implicit_mesh_side(&mesh);
    return make_rect(document, value, (AzVec2){side, side}, patch);
}

static bool make_outline(AzDocument *document, const AzShapeKeys *keys, bool keys_are_good,
                         AzPatchDraft *patch)
{
    const cJSON *rect = az_member(patch->source, "rect");
    if (keys->mesh && !cJSON_IsObject(keys->mesh)) {
        return az_document_fault(document, AZ_FAULT_VALUE, keys->mesh,
                                 "\"mesh\" must be an object, in braces");
    }
    const cJSON *square = az_is_explicit_mesh(keys->mesh) ? NULL : keys->mesh;
    if (az_count_given((const cJSON *[]){keys->polygon, rect, keys->regular, square}, 4) != 1) {
        return az_document_error(document, patch->source,
                                 "a patch needs exactly one shape: \"rect\", \"regular\", "
                                 "\"polygon\" or an implicit \"mesh\"");
    }
    if (!keys_are_good) {
        return false;
    }
    if (rect) {
        return make_rect(document, rect, keys->rect, patch);
    }
    if (keys->polygon) {
        return read_polygon(document, keys->polygon, patch);
    }
    return square ? read_square(document, square, patch)
                  : read_regular(document, keys->regular, patch);
}

AzShapeKeys az_read_shape(AzFields *fields, AzPatchDraft *patch)
{
    AzShapeKeys keys = {0};
    bool good = az_read_keys(fields, &az_shape_keys, &keys);
    patch->k = keys.curvature;
    if (make_outline(fields->document, &keys, good, patch)) {
        patch->clockwise = az_polygon_is_clockwise(az_draft_polygon(patch));
    } else {
        patch->corners.count = 0;
    }
    return keys;
}
