// The first click of a straight line, and the course from there to the cursor.
#pragma once

#include "editor/tools/tool.h"

typedef struct AzLineStart {
    AzPose pose;
    AzVec2 seen_at;        ///< The walk from the camera to the image that was clicked.
    unsigned camera_moves; ///< The camera's count at the time.
} AzLineStart;

AzLineStart az_line_start_at_cursor(const AzWorkspace *workspace);

/// Whether `seen_at` still holds.
static inline bool az_line_start_is_in_view(const AzLineStart *start, const AzWorkspace *workspace)
{
    return start->camera_moves == workspace->camera.moves && !workspace->atlas.is_shown;
}

/// Snapped, as a click would give it.
AzCourse az_line_start_course(const AzLineStart *start, const AzWorkspace *workspace);

/// Highlights the course, or with `ring` the circle that it is a radius of, and measures it.
void az_line_start_preview(const AzLineStart *start, AzWorkspace *workspace, AzPreview *preview,
                           const AzCourse *course, bool ring);
