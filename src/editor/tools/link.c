// Stands a pair of links on the floor, with a click at each end of each.
#include "editor/tools/line_start.h"
#include "editor/tools/registry.h"
#include "map/edit/links.h"

/// In the units of the link's patch.
#define SHORTEST_LINK 0.05

/// How far a link's start may be from the click, once it has been written with few digits.
#define ROUNDING_REACH 0.01

typedef struct Link {
    AzLinkStyle style;
    bool has_first; ///< The first of the pair has both its ends.
    AzDoorway first;
    bool started; ///< The link that is being drawn has one end.
    AzLineStart start;
} Link;

static void init(void *state)
{
    Link *self = state;
    self->style.two_sided = true;
}

static int count_clicks(const void *state)
{
    const Link *self = state;
    return (self->has_first ? 2 : 0) + (self->started ? 1 : 0);
}

static void drop_clicks(void *state)
{
    Link *self = state;
    self->has_first = false;
    self->started = false;
}

// The second link gets the length of the first, unless the pair resizes.
static AzCourse find_course(const Link *self, const AzWorkspace *workspace)
{
    AzCourse course = az_line_start_course(&self->start, workspace);
    if (self->has_first && !self->style.resize && course.start.found) {
        double k = az_world_curvature(az_workspace_world(workspace), self->first.patch);
        course.length =
            az_distance(k, self->first.left, self->first.right) / course.start.pose.size;
    }
    return course;
}

// Its front faces the camera. A two-sided pair's second faces away, so that going through the two
// is going straight on.
static AzDoorway doorway_along(const Link *self, const AzWorkspace *workspace,
                               const AzCourse *course)
{
    const AzWorld *world = az_workspace_world(workspace);
    const AzPose *start = &course->start.pose;
    AzVec2 offset = az_scale2(az_course_offset(course), start->size);
    AzVec3 end = az_frame_move(az_world_curvature(world, start->patch), start->frame, offset).p;
    AzVec2 outward = {0, 0};
    if (az_line_start_is_in_view(&self->start, workspace)) {
        AzTurn turn = az_relate(world, &self->start.pose, start, ROUNDING_REACH).turn;
        outward = az_turn_into(turn, self->start.seen_at);
    }
    bool ends_left = (az_cross2(outward, offset) > 0) != az_frame_is_mirrored(start->frame);
    if (self->has_first && self->style.two_sided) {
        ends_left = !ends_left;
    }
    return (AzDoorway){.patch = start->patch,
                       .left = ends_left ? end : start->frame.p,
                       .right = ends_left ? start->frame.p : end};
}

static void press(void *state, AzWorkspace *workspace)
{
    Link *self = state;
    if (!self->started) {
        self->start = az_line_start_at_cursor(workspace);
        self->started = true;
        return;
    }
    AzCourse course = find_course(self, workspace);
    bool has_length = course.start.found && course.length >= SHORTEST_LINK;
    if (has_length && !self->has_first) {
        self->first = doorway_along(self, workspace, &course);
        self->has_first = true;
        self->started = false;
        return;
    }
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    if (has_length) {
        const AzDoorway pair[] = {self->first, doorway_along(self, workspace, &course)};
        az_edit_link(&edit, pair, self->style);
    } else {
        az_edit_refuse(&edit, "that link has no length; click two places on the floor");
    }
    az_workspace_apply_and_select(workspace, &edit);
    drop_clicks(self);
}

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    const Link *self = state;
    if (preview->hovers && self->started) {
        AzCourse course = find_course(self, workspace);
        az_line_start_preview(&self->start, workspace, preview, &course, false);
    } else if (preview->hovers) {
        az_tool_preview_place(workspace, preview, az_workspace_snap_cursor(workspace, true).pose);
    }
    if (self->has_first) {
        AZ_PUSH(workspace->viewport.highlights.lines,
                (AzLine){self->first.patch, self->first.left, self->first.right,
                         az_highlight_style(workspace, AZ_CHOSEN), 0});
    } else {
        az_highlight_selection(workspace);
    }
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    (void)workspace;
    Link *self = state;
    AzLinkStyle *style = &self->style;
    style->mirror = az_option_either(panel, "plain", "mirrored", style->mirror);
    style->two_sided = !az_option_either(panel, "twoSided", "oneSided", !style->two_sided);
    style->resize = az_option_either(panel, "equal", "resizing", style->resize);
    return (AzPanelResult){0};
}

const AzTool az_link_tool = {
    .name = "link",
    .state_size = sizeof(Link),
    .init = init,
    .press = press,
    .count_clicks = count_clicks,
    .drop_clicks = drop_clicks,
    .preview = show_preview,
    .panel = show_panel,
};
