#include "map/spaces/builder.h"

#include "document/number.h"
#include "map/build/seam.h"

// Reports at a member of `object`, or at the object if it lacks that one.
AZ_PRINTF(4, 0)
static void report(AzSpaceBuilder *builder, const cJSON *object, const char *key,
                   const char *format, va_list arguments)
{
    AzDocument *document = builder->draft->document;
    const cJSON *value = key ? cJSON_GetObjectItem(object, key) : NULL;
    az_report_add_list(document->report, AZ_ERROR,
                       az_document_span(document, value ? value : object).start, format, arguments);
    builder->space->faulty = true;
}

bool az_space_error(AzSpaceBuilder *builder, const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(builder, builder->space->source, key, format, arguments);
    va_end(arguments);
    return false;
}

bool az_space_item_error(AzSpaceBuilder *builder, const char *list, int index, const char *key,
                         const char *format, ...)
{
    const cJSON *item = cJSON_GetArrayItem(az_member(builder->space->source, list), index);
    va_list arguments;
    va_start(arguments, format);
    report(builder, item, key, format, arguments);
    va_end(arguments);
    return false;
}

bool az_space_error_at(AzSpaceBuilder *builder, const cJSON *value, size_t offset,
                       const char *format, ...)
{
    AzDocument *document = builder->draft->document;
    AzTextSpan span = az_document_span(document, value);
    va_list arguments;
    va_start(arguments, format);
    az_report_add_list(document->report, AZ_ERROR,
                       span.start + offset < span.end ? span.start + offset : span.start, format,
                       arguments);
    va_end(arguments);
    builder->space->faulty = true;
    return false;
}

void az_space_overflow(AzSpaceBuilder *builder, const char *key, const char *problem,
                       const char *advice)
{
    builder->draft->is_full = true;
    az_space_error(builder, key, "%s the limit of %s patches or %s edges; %s", problem,
                   az_count_text(AZ_MAX_PATCHES).text, az_count_text(AZ_MAX_EDGES).text, advice);
}

bool az_space_has_failed(const AzSpaceBuilder *builder)
{
    return builder->space->faulty;
}

int az_space_room(const AzSpaceBuilder *builder, int corners)
{
    const AzDraft *draft = builder->draft;
    return (int)az_min(AZ_MAX_PATCHES - draft->patches.count,
                       floor((double)(AZ_MAX_EDGES - draft->edge_count) / corners));
}

// The comparisons are written so that a NaN fails them.
static bool check_patch(AzSpaceBuilder *builder, double k, const AzVec3 *corners, int count)
{
    if (az_space_room(builder, count) < 1) {
        az_space_overflow(builder, NULL, "this space passes", "make it smaller");
        return false;
    }
    if (!(fabs(k) <= AZ_MAX_CURVATURE)) {
        return az_space_error(
            builder, NULL,
            "this space would have curvature %g, past the limit of %d; make it larger", k,
            AZ_MAX_CURVATURE);
    }
    for (int i = 0; i < count; i++) {
        if (!(corners[i].z > 0 && corners[i].z <= cosh(AZ_HYPERBOLIC_REACH) + AZ_COINCIDENT &&
              az_length2(az_xy(corners[i])) <= 2 * AZ_MAX_COORDINATE)) {
            double reach = k > 0 ? az_half_turn(k) / 2
                                 : az_min(AZ_HYPERBOLIC_REACH / sqrt(-k), AZ_MAX_COORDINATE);
            return az_space_error(builder, NULL,
                                  "at curvature %g a patch of this space would reach past the "
                                  "limit of %g; make it smaller",
                                  k, reach);
        }
        if (!(az_distance(k, corners[i], corners[(i + 1) % count]) >= AZ_SHORTEST_EDGE)) {
            return az_space_error(
                builder, NULL,
                "this space would have an edge shorter than the limit of %g; make it larger",
                AZ_SHORTEST_EDGE);
        }
    }
    return true;
}

AzPatchId az_space_add_patch(AzSpaceBuilder *builder, double k, const AzVec3 *corners, int count)
{
    AzDraft *draft = builder->draft;
    AzSpaceDraft *space = builder->space;
    if (space->faulty || !check_patch(builder, k, corners, count)) {
        return AZ_NONE;
    }
    AzPatchDraft patch = {.source = space->source,
                          .k = k,
                          .floor = space->keys.look.floor,
                          .space = az_space_index(builder)};
    az_draft_add_patch(draft, patch, (AzPolygon){corners, count});
    return space->patch_count++;
}

AzPatchId az_space_add_regular(AzSpaceBuilder *builder, double k, int sides, double radius)
{
    AzVec3 corners[AZ_MAX_CORNERS];
    az_polygon_regular(k, sides, radius, corners);
    return az_space_add_patch(builder, k, corners, sides);
}

// The same edge, by its patch's number in the whole map.
static AzEdge in_map(const AzSpaceBuilder *builder, AzEdge edge)
{
    edge.patch += builder->space->first_patch;
    return edge;
}

void az_space_join(AzSpaceBuilder *builder, AzEdge a, AzEdge b, bool mirror)
{
    if (!builder->space->faulty) {
        az_join_edges(builder->draft, in_map(builder, a), in_map(builder, b),
                      (AzLinkDraft){.options.mirror = mirror});
    }
}

void az_space_wrap(AzSpaceBuilder *builder, AzEdge a, AzEdge b, bool mirror)
{
    if (!builder->space->faulty) {
        az_join_edges(builder->draft, in_map(builder, a), in_map(builder, b),
                      (AzLinkDraft){.options.mirror = mirror, .wraps = true});
    }
}

void az_space_link(AzSpaceBuilder *builder, AzPatchId a, AzSegment on_a, AzPatchId b,
                   AzSegment on_b)
{
    AzPatchId first = builder->space->first_patch;
    if (!builder->space->faulty) {
        az_join_segments(builder->draft, first + a, on_a, first + b, on_b, (AzLinkDraft){0});
    }
}

static AzOpenEdge *open_edge_named(AzSpaceDraft *space, const char *name)
{
    AZ_EACH (AzOpenEdge, open, space->open_edges) {
        if (strcmp(open->name, name) == 0) {
            return open;
        }
    }
    AzOpenEdge *added = AZ_APPEND(space->open_edges);
    *added = (AzOpenEdge){.name = name};
    return added;
}

void az_space_leave_open(AzSpaceBuilder *builder, const char *name, AzEdge edge)
{
    if (!builder->space->faulty) {
        AzOpenEdge *open = open_edge_named(builder->space, name);
        AZ_PUSH(open->edges, in_map(builder, edge));
    }
}

void az_space_add_wall(AzSpaceBuilder *builder, AzPatchId patch, AzSegment segment)
{
    if (!builder->space->faulty) {
        az_draft_add_wall(builder->draft, builder->space->first_patch + patch,
                          az_stone_wall(segment));
    }
}

void az_space_set_tiles(AzSpaceBuilder *builder, AzPatchId patch, int columns, int rows)
{
    if (!builder->space->faulty) {
        AzPatchDraft *draft = &builder->draft->patches.items[builder->space->first_patch + patch];
        draft->columns = columns;
        draft->rows = rows;
    }
}

void az_space_add_object(AzSpaceBuilder *builder, AzBoardObject object)
{
    if (builder->space->faulty) {
        return;
    }
    if (builder->draft->object_count == AZ_MAX_OBJECTS) {
        builder->draft->is_full = true;
        az_space_error(builder, NULL, "this space passes the limit of %s objects",
                       az_count_text(AZ_MAX_OBJECTS).text);
        return;
    }
    builder->draft->object_count++;
    AZ_PUSH(builder->space->objects, object);
}

const cJSON *az_space_imply(AzSpaceBuilder *builder, const char *key, const char *json)
{
    return az_document_imply(builder->draft->document, az_member(builder->space->source, key),
                             json);
}

int az_space_index(const AzSpaceBuilder *builder)
{
    return (int)(builder->space - builder->draft->spaces.items);
}

void az_space_set_apex(AzSpaceBuilder *builder, double degrees)
{
    builder->space->apex_degrees = degrees;
}

void az_space_set_doorways(AzSpaceBuilder *builder, double width, const cJSON *shut)
{
    builder->space->doorway_width = width;
    builder->space->shut = shut;
}
