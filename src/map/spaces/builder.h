// What a generator builds its space with.
//
// A space's patches are numbered from 0, in the order that they are added. They wind
// counter-clockwise, and patch 0 has the space's origin. After the first fault the builder ignores
// all that would change the space, so a generator need not check each step.
#pragma once

#include "map/build/draft.h"

typedef struct AzSpaceBuilder {
    struct AzDraft *draft;
    struct AzSpaceDraft *space; ///< One of the draft's. Its patches are the last so far.
} AzSpaceBuilder;

/// These report a patch that is past a limit. They return its number.
AzPatchId az_space_add_patch(AzSpaceBuilder *builder, double k, const AzVec3 *corners, int count);
AzPatchId az_space_add_regular(AzSpaceBuilder *builder, double k, int sides, double radius);

/// Joins two whole edges, which are known to fit.
void az_space_join(AzSpaceBuilder *builder, AzEdge a, AzEdge b, bool mirror);

/// The same where the space wraps round, which then goes by its name even if it is not drawn.
void az_space_wrap(AzSpaceBuilder *builder, AzEdge a, AzEdge b, bool mirror);

/// Joins any two segments of equal length, in patches `a` and `b`.
void az_space_link(AzSpaceBuilder *builder, AzPatchId a, AzSegment on_a, AzPatchId b,
                   AzSegment on_b);

/// Adds an edge to the end of the open edge of that name, which must be a literal.
void az_space_leave_open(AzSpaceBuilder *builder, const char *name, AzEdge edge);

void az_space_add_wall(AzSpaceBuilder *builder, AzPatchId patch, AzSegment segment);

/// Divides a patch into tiles, as in AzPatchDesc.
void az_space_set_tiles(AzSpaceBuilder *builder, AzPatchId patch, int columns, int rows);

/// It is read with the map's other objects, and follows them.
void az_space_add_object(AzSpaceBuilder *builder, AzBoardObject object);

/// JSON that the value of one of the space's keys stands for: see az_document_imply.
const cJSON *az_space_imply(AzSpaceBuilder *builder, const char *key, const char *json);

/// Among the map's spaces.
int az_space_index(const AzSpaceBuilder *builder);

/// Says that the patches are equal wedges round the origin, with this angle in all.
void az_space_set_apex(AzSpaceBuilder *builder, double degrees);

/// Says that each link has a gap of that width in a wall. The gap nearest to each place in `shut`,
/// which may be NULL, is walled up once places can be found.
void az_space_set_doorways(AzSpaceBuilder *builder, double width, const cJSON *shut);

/// How many more patches of that many corners the map has room for.
int az_space_room(const AzSpaceBuilder *builder, int corners);

bool az_space_has_failed(const AzSpaceBuilder *builder);

/// Reports a fault at a key, or at the space if it lacks the key or `key` is NULL. Returns false.
bool az_space_error(AzSpaceBuilder *builder, const char *key, const char *format, ...)
    AZ_PRINTF(3, 4);

/// The same at a key of one item of a list, or at that item if `key` is NULL.
bool az_space_item_error(AzSpaceBuilder *builder, const char *list, int index, const char *key,
                         const char *format, ...) AZ_PRINTF(5, 6);

/// The same at any value, or that many bytes into it.
bool az_space_error_at(AzSpaceBuilder *builder, const cJSON *value, size_t offset,
                       const char *format, ...) AZ_PRINTF(4, 5);

/// Reports that the map has no room for the space: "`problem` the limit of ...; `advice`".
void az_space_overflow(AzSpaceBuilder *builder, const char *key, const char *problem,
                       const char *advice);
