#include "map/generate.h"

#include "map/values.h"

#include <string.h>

bool az_space_error(AzGenerator *generator, const char *key, const char *format, ...)
{
    AzDocument *document = generator->loader->document;
    const cJSON *value = cJSON_GetObjectItem(generator->fields->object, key);
    va_list arguments;
    va_start(arguments, format);
    az_report_add_list(document->report, AZ_ERROR,
                       az_document_span(document, value ? value : generator->fields->object).start,
                       format, arguments);
    va_end(arguments);
    return false;
}

static bool check_tile(AzGenerator *generator, double k, const AzVec3 *corners, int count)
{
    AzLoader *loader = generator->loader;
    if (loader->patches.count >= AZ_MAX_PATCHES || loader->edge_count + count > AZ_MAX_EDGES) {
        loader->is_full = true;
        return az_space_error(
            generator, "",
            "this space passes the limit of 100,000 patches or 2,000,000 edges; make it smaller");
    }
    if (!(fabs(k) <= AZ_MAX_CURVATURE)) {
        return az_space_error(
            generator, "",
            "this space would have curvature %g, past the limit of 100; make it larger", k);
    }
    for (int i = 0; i < count; i++) {
        if (!(corners[i].z > 0 && corners[i].z <= cosh(6) + AZ_COINCIDENT &&
              az_length2(az_xy(corners[i])) <= 2 * AZ_MAX_COORDINATE)) {
            return az_space_error(
                generator, "",
                "at curvature %g a patch of this space would reach past the limit of %g; make it "
                "smaller",
                k, k > 0 ? az_half_turn(k) / 2 : az_min(6 / sqrt(-k), AZ_MAX_COORDINATE));
        }
        if (!(az_distance(k, corners[i], corners[(i + 1) % count]) >= AZ_SHORTEST_EDGE)) {
            return az_space_error(
                generator, "",
                "this space would have an edge shorter than the limit of %g; make it larger",
                AZ_SHORTEST_EDGE);
        }
    }
    return true;
}

int az_add_tile(AzGenerator *generator, double k, const AzVec3 *corners, int count)
{
    AzLoader *loader = generator->loader;
    if (!check_tile(generator, k, corners, count)) {
        return AZ_NONE;
    }
    AzPatchDraft patch = {generator->fields->object, .k = k, .floor = generator->space->floor,
                          .space = loader->spaces.count - 1};
    AZ_RESERVE(patch.corners, count);
    memcpy(patch.corners.items, corners, (size_t)count * sizeof *corners);
    patch.corners.count = count;
    loader->edge_count += count;
    AZ_PUSH(loader->patches, patch);
    return loader->patches.count - 1;
}

int az_add_regular_tile(AzGenerator *generator, double k, int sides, double radius)
{
    AzVec3 corners[AZ_MAX_CORNERS];
    az_polygon_regular(k, sides, radius, corners);
    return az_add_tile(generator, k, corners, sides);
}

void az_leave_open(AzGenerator *generator, const char *name, AzEdge edge)
{
    AzOpenEdge *open = generator->space->open;
    while (open->name && strcmp(open->name, name) != 0) {
        open++;
    }
    open->name = name;
    AZ_PUSH(open->edges, edge);
    AZ_PUSH(generator->loader->level->rims, (AzRim){edge.patch, edge.index, name});
}

bool az_read_length(AzGenerator *generator, const char *key, double *out)
{
    return az_read_positive(generator->loader->document, az_field_required(generator->fields, key),
                            AZ_MAX_COORDINATE, out);
}

bool az_read_size(AzGenerator *generator, AzVec2 *out)
{
    const cJSON *value = az_field_required(generator->fields, "size");
    return az_read_vec2(generator->loader->document, value, "two lengths, as in [6, 4]",
                        AZ_MAX_COORDINATE, out) &&
           (az_min(out->x, out->y) >= AZ_SHORTEST_EDGE ||
            az_space_error(generator, "size", "both lengths must be at least the limit of 0.001"));
}

bool az_read_space_curvature(AzGenerator *generator, double low, double high, double *k)
{
    const cJSON *value = az_field(generator->fields, "curvature");
    return !value || az_read_number(generator->loader->document, value, low, high, k);
}

static double tangent(double k, double distance)
{
    AzTrig trig = az_trig(k, distance);
    return trig.s / trig.c;
}

double az_chord_angle(double k, double radius)
{
    // In the right triangle of centre, end and mid-chord, cos(angle/2) is the ratio of the sides'
    // S/C.
    double near = az_min(radius, az_half_turn(k) - radius);
    double cosine =
        tangent(k, az_max(0, near - AZ_CURVE_SAG)) / tangent(k, az_max(near, AZ_COINCIDENT));
    return az_clamp(2 * acos(az_clamp(cosine, -1, 1)), 1e-9, AZ_PI / 8);
}

double az_chord_base(double k, double height)
{
    // Likewise C(base/2) is the ratio of S/C at the ends of the chord and at its middle.
    double middle = k > 0 ? height + AZ_CURVE_SAG : az_max(height - AZ_CURVE_SAG, 1e-3 * height);
    double c = tangent(k, height) / tangent(k, middle);
    return fabs(k) < AZ_COINCIDENT ? AZ_FAR
                                   : az_max(1e-9, 2 * az_arc(k, sqrt(fabs((1 - c * c) / k)), c));
}
