#include "editor/tools.h"

#include "document/number.h"
#include "editor/dragging.h"
#include "map/edit/transform.h"
#include "map/edit/wires.h"
#include "objects/registry.h"
#include "world/route.h"

#define LONGEST_LINE 30
#define SHORTEST_LINK 0.05

const char *az_tool_name(AzTool tool)
{
    static const char *const names[AZ_TOOL_COUNT] = {"select", "place", "wall", "link",
                                                     "grow",   "sew",   "wire", "patches"};
    return names[tool];
}

void az_editor_choose_tool(AzEditor *editor, AzTool tool)
{
    az_editor_let_go(editor);
    // The other end of a seam, a link or a wire may be somewhere that only the list leads to.
    AzTool in_hand = editor->tool == AZ_TOOL_PATCHES ? editor->interrupted : editor->tool;
    if (tool != AZ_TOOL_PATCHES && tool != in_hand) {
        editor->clicks = (AzClicks){0};
    }
    editor->interrupted = in_hand;
    editor->tool = tool;
    editor->message_until = editor->disk_is_broken ? editor->message_until : 0;
    editor->scroll = 0;
}

AzItem az_editor_pointed(const AzEditor *editor)
{
    return az_pick(&editor->work.document, editor->work.game, &editor->scene, &editor->aim);
}

static AzSnap snap_aim(const AzEditor *editor)
{
    return az_snap(az_editor_level(editor), editor->aim.pose,
                   az_editor_snapping(editor, editor->tool != AZ_TOOL_PLACE));
}

AzPose az_editor_snapped(const AzEditor *editor)
{
    return snap_aim(editor).pose;
}

// Of the many geodesics between two places, the one that runs between their two images.
static AzVec2 way_as_seen(const AzEditor *editor, const AzPose *end)
{
    const AzWorld *world = &az_editor_level(editor)->world;
    const AzClicks *clicks = &editor->clicks;
    const AzPose *eye = &editor->work.eye;
    AzSite site = {end->patch, end->frame.p};
    AzRoute route = {0};
    if (az_length2(clicks->seen_at) > 0) {
        double k = world->patches.items[eye->patch].k * eye->size * eye->size;
        AzVec2 guess = az_frame_offset_to(k, az_frame_move(k, AZ_FRAME_ORIGIN, clicks->seen_at),
                                          az_point_from_offset(k, editor->aim.offset));
        route = az_route_like(world, &clicks->start, site, guess);
    }
    return route.found ? route.offset : az_route(world, &clicks->start, site, LONGEST_LINE).offset;
}

AzCourse az_editor_course(const AzEditor *editor)
{
    const AzLevel *level = az_editor_level(editor);
    const AzClicks *clicks = &editor->clicks;
    AzSnap end = snap_aim(editor);
    bool round = editor->snaps && !end.on_feature;
    AzCourse course = az_course_make(
        level, &clicks->start, way_as_seen(editor, round ? &editor->aim.pose : &end.pose), round);
    if (clicks->count == 3 && !editor->options[AZ_OPTION_LINK_RESIZE] && course.start.found) {
        const AzDoorway *first = &clicks->doorway;
        course.length =
            az_distance(level->world.patches.items[first->patch].k, first->left, first->right) /
            course.start.pose.size;
    }
    return course;
}

// Its front faces the eye. A two-sided pair's second faces away, so that going through the two
// is going straight on.
static AzDoorway doorway_along(const AzEditor *editor, const AzCourse *course)
{
    const AzWorld *world = &az_editor_level(editor)->world;
    const AzPose *start = &course->start.pose;
    double k = world->patches.items[start->patch].k;
    AzVec2 offset = az_scale2(az_course_offset(course), start->size);
    AzVec3 end = az_frame_move(k, start->frame, offset).p;
    AzTurn turn = az_relate(world, &editor->clicks.start, start, 0.01).turn;
    AzVec2 outward = az_turn_into(turn, editor->clicks.seen_at);
    bool ends_left = (az_cross2(outward, offset) > 0) != az_frame_is_mirrored(start->frame);
    ends_left ^= editor->clicks.count == 3 && !editor->options[AZ_OPTION_ONE_SIDED];
    return (AzDoorway){start->patch, ends_left ? end : start->frame.p,
                       ends_left ? start->frame.p : end};
}

static void start_line(AzEditor *editor)
{
    editor->clicks.start = az_editor_snapped(editor);
    // Never quite zero, which would mean that it is not known.
    editor->clicks.seen_at = az_add2(editor->aim.offset, (AzVec2){1e-9, 0});
    editor->clicks.count++;
}

// Each of these returns whether it has made an edit, rather than waiting for another click.

static bool click_link(AzEditor *editor, AzEdit *edit)
{
    AzClicks *clicks = &editor->clicks;
    if (clicks->count % 2 == 0) {
        start_line(editor);
        return false;
    }
    AzCourse course = az_editor_course(editor);
    if (!course.start.found || course.length < SHORTEST_LINK) {
        return !az_edit_refuse(edit, "that link has no length; click two places on the floor");
    }
    if (clicks->count == 1) {
        clicks->doorway = doorway_along(editor, &course);
        clicks->count++;
        return false;
    }
    const int *options = editor->options;
    az_edit_link(edit, (AzDoorway[]){clicks->doorway, doorway_along(editor, &course)},
                 (AzLinkManner){options[AZ_OPTION_LINK_MIRROR], options[AZ_OPTION_LINK_RESIZE],
                                !options[AZ_OPTION_ONE_SIDED]});
    return true;
}

static bool click_wall(AzEditor *editor, AzEdit *edit)
{
    if (editor->clicks.count == 0) {
        start_line(editor);
        return false;
    }
    AzCourse course = az_editor_course(editor);
    az_edit_draw(edit, (AzLineKind)editor->options[AZ_OPTION_LINE], &course,
                 editor->options[AZ_OPTION_RING]);
    return true;
}

static bool click_edge(AzEditor *editor, AzEdit *edit)
{
    const int *options = editor->options;
    AzBorder border = az_border_nearest(&az_editor_level(editor)->world, &editor->aim.pose);
    if (editor->tool == AZ_TOOL_GROW) {
        az_edit_grow(edit, border, options[AZ_OPTION_SIDES],
                     az_round(options[AZ_OPTION_CURVATURE] * AZ_CURVATURE_STEP, 2));
    } else if (options[AZ_OPTION_SEAM] == AZ_SEAM_UNSEW) {
        az_edit_unsew(edit, border);
        edit->made = (AzItem){0};
    } else if (editor->clicks.count == 0) {
        editor->clicks = (AzClicks){1, .border = border};
        return false;
    } else {
        az_edit_sew(edit, editor->clicks.border, border,
                    options[AZ_OPTION_SEAM] == AZ_SEAM_MIRRORED);
    }
    return true;
}

static bool click_wire(AzEditor *editor, AzEdit *edit)
{
    AzItem thing = az_editor_pointed(editor);
    if (editor->clicks.count == 0 && thing.kind == AZ_ITEM_OBJECT) {
        editor->clicks = (AzClicks){1, .source = thing};
        return false;
    }
    az_edit_wire(edit, editor->clicks.source, thing, editor->options[AZ_OPTION_NEGATED]);
    edit->made = thing;
    return true;
}

static bool click_place(const AzEditor *editor, AzEdit *edit)
{
    int type = editor->options[AZ_OPTION_TYPE];
    AzPose pose = az_editor_snapped(editor);
    az_edit_place(edit, type < az_type_count() ? az_type(type) : NULL, &pose);
    return true;
}

static bool use_tool(AzEditor *editor, AzEdit *edit)
{
    switch (editor->tool) {
    case AZ_TOOL_PLACE:
        return az_aim_is_good(&editor->aim) && click_place(editor, edit);
    case AZ_TOOL_WALL:
        return click_wall(editor, edit);
    case AZ_TOOL_LINK:
        return click_link(editor, edit);
    case AZ_TOOL_WIRE:
        return click_wire(editor, edit);
    default:
        return click_edge(editor, edit);
    }
}

void az_editor_click(AzEditor *editor)
{
    editor->message_until = editor->disk_is_broken ? editor->message_until : 0;
    if (editor->tool == AZ_TOOL_SELECT || editor->tool == AZ_TOOL_PATCHES) {
        AzItem thing = az_editor_pointed(editor);
        az_editor_choose_tool(editor, AZ_TOOL_SELECT);
        az_editor_select(editor, thing);
        az_editor_grab(editor);
    } else if (editor->aim.in_disc) {
        AzEdit edit;
        az_open_map_begin(&editor->work, &edit);
        if (use_tool(editor, &edit)) {
            editor->clicks = (AzClicks){0};
            az_editor_finish(editor, &edit, true);
        } else {
            az_edit_close(&edit);
        }
    }
}
