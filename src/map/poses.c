#include "map/poses.h"

#include "map/placement.h"
#include "map/values.h"

// Returns NULL if the patch is unknown or faulty.
static AzPatchDraft *read_patch(AzLoader *loader, AzFields *fields, int *index)
{
    const cJSON *value =
        loader->patches.count > 1 ? az_field_required(fields, "patch") : az_field(fields, "patch");
    bool known = loader->patches.count > 0 &&
                 (value ? az_read_reference(loader, value, az_patch_directory(loader), index)
                        : loader->patches.count == 1);
    return known && loader->patches.items[*index].corners.count > 0 ? &loader->patches.items[*index]
                                                                    : NULL;
}

static void keep_on_floor(AzLoader *loader, const cJSON *value, AzPose *pose)
{
    const AzPatchDraft *patch = &loader->patches.items[pose->patch];
    if (az_polygon_contains(az_draft_polygon(patch), pose->frame.p)) {
        return;
    }
    AzVec3 nearest = az_nearest_on_outline(patch, pose->frame.p);
    double distance = az_distance(patch->k, nearest, pose->frame.p);
    if (distance > AZ_SNAP) {
        AzVec2 at = az_point_to_offset(patch->k, nearest);
        az_document_error(loader->document, value,
                          "this object is outside its patch; the nearest floor is at [%.4g, %.4g]",
                          at.x, at.y);
    } else if (distance > 0) {
        AzVec2 offset = az_frame_offset_to(patch->k, pose->frame, nearest);
        pose->frame = az_frame_move(patch->k, pose->frame, offset);
    }
}

void az_read_pose(AzLoader *loader, AzFields *fields, AzPose *pose)
{
    AzDocument *document = loader->document;
    const AzPatchDraft *patch = read_patch(loader, fields, &pose->patch);
    const cJSON *at = az_field(fields, "at");
    const cJSON *angle = az_field(fields, "angle");
    const cJSON *position = az_field(fields, "position");
    if (position && (at || angle)) {
        az_document_error(document, position,
                          "give either \"position\" or \"at\" and \"angle\", not both");
    }
    double degrees = 0;
    az_read_number(document, angle, -AZ_MAX_COORDINATE, AZ_MAX_COORDINATE, &degrees);
    if (!patch) {
        return;
    }
    AzVec3 point = AZ_FRAME_ORIGIN.p;
    if (position) {
        if (az_read_frame(document, position, patch->k, &pose->frame)) {
            keep_on_floor(loader, position, pose);
        }
    } else if (!at || az_read_point(document, at, patch->k, &point)) {
        // Past a sphere's equator is outside any patch, and az_frame_at fails at the antipode.
        AzFrame upright = point.z > 0 ? az_frame_at(patch->k, point) : (AzFrame){.p = point};
        pose->frame = az_frame_turn(upright, az_bearing(degrees));
        keep_on_floor(loader, at ? at : fields->object, pose);
    }
}

static unsigned read_blocks(AzDocument *document, const cJSON *list)
{
    static const char *const things[] = {"light", "body"}; // In the order of their bits.
    unsigned blocks = list ? 0 : AZ_BLOCKS_ALL;
    for (const cJSON *item = az_read_items(document, list); item; item = item->next) {
        int bit = 0;
        if (az_read_choice(document, item, things, AZ_COUNT(things), &bit)) {
            blocks |= 1U << bit;
        }
    }
    return blocks;
}

void az_read_segment_object(AzLoader *loader, AzFields *fields, int id, AzObject *object)
{
    AzPatchDraft *patch = read_patch(loader, fields, &object->pose.patch);
    object->blocks = read_blocks(loader->document, az_field(fields, "blocks"));
    AzSegment segment;
    if (!az_read_segment(fields, "from", "to", patch ? patch->k : 0, &segment) || !patch) {
        return;
    }
    az_lay_on_edge(patch, &segment);
    object->pose.frame = segment.frame;
    keep_on_floor(loader, fields->object, &object->pose);
    AZ_PUSH(patch->walls, (AzWall){segment, object->blocks, id});
}
