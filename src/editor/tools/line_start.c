#include "editor/tools/line_start.h"

#include "world/route.h"

#define LONGEST_LINE 30

AzLineStart az_line_start_at_cursor(const AzWorkspace *workspace)
{
    return (AzLineStart){.pose = az_workspace_snap_cursor(workspace, true).pose,
                         .seen_at = workspace->cursor.offset,
                         .camera_moves = workspace->camera.moves};
}

// Of the many geodesics between two places, the one that runs between the two images that were
// clicked. If the camera has moved in between, the shortest.
static AzVec2 way_as_seen(const AzLineStart *start, const AzWorkspace *workspace, const AzPose *end)
{
    const AzLevel *level = az_workspace_level(workspace);
    const AzWorld *world = az_uncut_world(level);
    AzPose eye = az_uncut_pose(level, workspace->map.eye);
    AzPose from = az_uncut_pose(level, start->pose);
    AzPose to = az_uncut_pose(level, *end);
    AzSite site = {to.patch, to.frame.p};
    if (az_line_start_is_in_view(start, workspace)) {
        double k = az_world_curvature(world, eye.patch) * eye.size * eye.size;
        AzVec2 guess = az_frame_offset_to(k, az_frame_move(k, AZ_FRAME_ORIGIN, start->seen_at),
                                          az_point_from_offset(k, workspace->cursor.offset));
        AzRoute route = az_route_like(world, &from, site, guess);
        if (route.found) {
            return route.offset;
        }
    }
    return az_route(world, &from, site, LONGEST_LINE).offset;
}

AzCourse az_line_start_course(const AzLineStart *start, const AzWorkspace *workspace)
{
    AzSnap end = az_workspace_snap_cursor(workspace, true);
    bool round = workspace->snaps && !end.on_feature;
    AzVec2 way = way_as_seen(start, workspace, round ? &workspace->cursor.pose : &end.pose);
    return az_course_make(az_workspace_level(workspace), &start->pose, way, round);
}

void az_line_start_preview(const AzLineStart *start, AzWorkspace *workspace, AzPreview *preview,
                           const AzCourse *course, bool ring)
{
    az_highlight_place(workspace, start->pose, AZ_CHOSEN);
    if (!course->start.found) {
        return;
    }
    const AzWorld *world = az_workspace_world(workspace);
    AzGui *gui = &workspace->viewport.highlights;
    AzNib style = az_highlight_style(workspace, AZ_HOVERED);
    if (ring) {
        az_gui_arc(gui, world, course->start.pose, course->length, (AzRange){0, 360}, style);
    } else {
        az_gui_walk(gui, world, course->start.pose, az_course_offset(course), 0, style);
    }
    az_highlight_place(workspace, az_course_end(az_workspace_level(workspace), course), AZ_HOVERED);
    snprintf(preview->measure, sizeof preview->measure, "%.4g°, %.4g", course->bearing,
             course->length);
}
