#include "editor/overlay.h"

#include "editor/dragging.h"
#include "editor/tools.h"
#include "objects/registry.h"
#include "ui/labels.h"

#define MOST_HIGHLIGHTS 2000
#define MOST_FINDINGS_LABELLED 12
#define LONGEST_FINDING 60

/// They differ in width too, so that they can be told apart without colour.
static AzNib chosen_nib(const AzEditor *editor)
{
    return (AzNib){3.2 * editor->aim.pixel * editor->work.eye.size, AZ_GOLD, AZ_LINE_EDGED};
}

static AzNib pointed_nib(const AzEditor *editor)
{
    return (AzNib){2.2 * editor->aim.pixel * editor->work.eye.size, AZ_WHITE, AZ_LINE_EDGED};
}

static void mark_place(AzEditor *editor, AzPose pose, AzColor color)
{
    pose.size = editor->work.eye.size;
    AZ_PUSH(editor->highlights.dots, (AzDot){pose, 5 * editor->aim.pixel, color, false});
}

// Just inside the edge, which tells the two sides of a seam apart.
static void mark_border(AzEditor *editor, AzBorder border, AzNib nib)
{
    const AzWorld *world = &az_editor_level(editor)->world;
    double k = world->patches.items[border.patch].k;
    AzSegment edge = az_border_segment(world, border);
    AzVec3 ends[2];
    for (int i = 0; i < 2; i++) {
        ends[i] = az_frame_advance(k, az_segment_frame_at(k, &edge, (1 - 2 * i) * edge.half),
                                   -1.5 * nib.half_width)
                      .p;
    }
    AZ_PUSH(editor->highlights.lines, (AzLine){border.patch, ends[0], ends[1], nib, 0});
}

static void mark_run(AzEditor *editor, AzBorder border, AzNib nib)
{
    AzBorders run = az_border_run(az_editor_level(editor), border);
    nib.half_width *= 1.5;
    for (int i = 0; i < run.count && i < MOST_HIGHLIGHTS; i++) {
        mark_border(editor, run.items[i], nib);
    }
    AZ_RELEASE(run);
}

static void mark_thing(AzEditor *editor, AzItem thing, AzNib nib)
{
    const AzLevel *level = az_editor_level(editor);
    const AzDocument *document = &editor->work.document;
    AzGui *gui = &editor->highlights;
    if (thing.kind == AZ_ITEM_PATCH) {
        for (int i = 0; i < level->world.patches.items[thing.index].corner_count; i++) {
            mark_border(editor, (AzBorder){thing.index, i}, nib);
        }
    } else if (thing.kind == AZ_ITEM_OBJECT &&
               level->objects.items[thing.index].shape != AZ_SHAPE_SEGMENT) {
        const AzObject *object = az_stage_object(&editor->work.game->stage, thing.index);
        double radius = object->radius + 2 * nib.half_width;
        az_gui_arc(gui, &level->world, object->pose, radius, (AzRange){0, 360}, nib);
        az_gui_walk(gui, &level->world, object->pose, (AzVec2){radius + 4 * nib.half_width, 0},
                    AZ_BLOCKS_SIGHT, nib);
    } else if (thing.kind != AZ_ITEM_MAP && thing.kind != AZ_ITEM_SPACE) {
        AzTextSpan span = az_document_span(document, az_item_value(document, thing));
        AZ_EACH (const AzFace, face, level->world.faces) {
            if (face->source >= span.start && face->source < span.end &&
                gui->lines.count < MOST_HIGHLIGHTS) {
                az_gui_face(gui, face, nib);
            }
        }
    }
}

static void mark_selection(AzEditor *editor)
{
    AzAnchors anchors =
        az_item_anchors(&editor->work.document, az_editor_level(editor), editor->selected);
    mark_thing(editor, editor->selected, chosen_nib(editor));
    for (int i = 0; i < anchors.count && strcmp(anchors.items[i].key, "at") != 0; i++) {
        mark_place(editor, anchors.items[i].pose, AZ_GOLD);
    }
    AzPose end;
    if (az_editor_far_end(editor, &end)) {
        mark_place(editor, end, AZ_GOLD);
    }
}

static void mark_course(AzEditor *editor)
{
    const AzWorld *world = &az_editor_level(editor)->world;
    AzCourse course = az_editor_course(editor);
    AzGui *gui = &editor->highlights;
    mark_place(editor, editor->clicks.start, AZ_GOLD);
    if (!course.start.found) {
        return;
    }
    if (editor->tool == AZ_TOOL_WALL && editor->options[AZ_OPTION_RING]) {
        az_gui_arc(gui, world, course.start.pose, course.length, (AzRange){0, 360},
                   pointed_nib(editor));
    } else {
        az_gui_walk(gui, world, course.start.pose, az_course_offset(&course), 0,
                    pointed_nib(editor));
    }
    mark_place(editor, az_course_end(world, &course), AZ_WHITE);
    snprintf(editor->measure, sizeof editor->measure, "%.4g°, %.4g", course.bearing, course.length);
}

static void mark_spot(AzEditor *editor)
{
    AzPose pose = az_editor_snapped(editor);
    int type = editor->options[AZ_OPTION_TYPE];
    mark_place(editor, pose, AZ_WHITE);
    if (editor->tool == AZ_TOOL_PLACE && type < az_type_count()) {
        pose.size = 1;
        az_gui_arc(&editor->highlights, &az_editor_level(editor)->world, pose,
                   az_type(type)->radius, (AzRange){0, 360}, pointed_nib(editor));
    }
    AzAddress address = az_address_of(az_editor_level(editor), &pose, AZ_CLOSELY);
    SDL_strlcpy(editor->measure, address.found ? address.at : "", sizeof editor->measure);
}

static void mark_pointed(AzEditor *editor)
{
    AzTool tool = editor->tool;
    if (tool == AZ_TOOL_GROW || tool == AZ_TOOL_SEW) {
        mark_run(editor, az_border_nearest(&az_editor_level(editor)->world, &editor->aim.pose),
                 pointed_nib(editor));
    } else if ((tool == AZ_TOOL_WALL || tool == AZ_TOOL_LINK) && editor->clicks.count % 2 == 1) {
        mark_course(editor);
    } else if (tool == AZ_TOOL_PLACE || tool == AZ_TOOL_WALL || tool == AZ_TOOL_LINK) {
        mark_spot(editor);
    } else if (az_editor_pointed(editor).kind >= AZ_ITEM_SEAM) {
        mark_thing(editor, az_editor_pointed(editor), pointed_nib(editor));
    }
}

void az_editor_highlight(AzEditor *editor)
{
    const AzClicks *clicks = &editor->clicks;
    az_gui_clear(&editor->highlights);
    editor->measure[0] = '\0';
    if (editor->aim.in_disc && !editor->drag.held && editor->question == AZ_ASK_NOTHING) {
        mark_pointed(editor);
    }
    if (editor->tool == AZ_TOOL_SEW && clicks->count > 0) {
        mark_run(editor, clicks->border, chosen_nib(editor));
    } else if (editor->tool == AZ_TOOL_WIRE && clicks->count > 0) {
        mark_thing(editor, clicks->source, chosen_nib(editor));
    } else if (editor->tool == AZ_TOOL_LINK && clicks->count > 1) {
        const AzDoorway *doorway = &clicks->doorway;
        AZ_PUSH(editor->highlights.lines,
                (AzLine){doorway->patch, doorway->left, doorway->right, chosen_nib(editor), 0});
    } else if (editor->tool != AZ_TOOL_GROW && editor->tool != AZ_TOOL_SEW) {
        mark_selection(editor);
    }
}

// Each gets the first clause of its message. The line under the world has the rest.
static void label_findings(const AzEditor *editor, AzLabels *labels, const AzFindings *findings)
{
    for (int i = 0; i < findings->count && i < MOST_FINDINGS_LABELLED; i++) {
        const AzFinding *finding = &findings->items[i];
        AzPose pose;
        char text[LONGEST_FINDING + 8] = "! ";
        SDL_utf8strlcpy(text + 2, finding->message,
                        SDL_min(strcspn(finding->message, ";:"), LONGEST_FINDING) + 1);
        if (az_item_pose(&editor->work.document, labels->level, finding->thing, &pose)) {
            az_label_pose(labels, &pose, text, finding->severity == AZ_ERROR ? AZ_CORAL : AZ_GOLD);
        }
    }
}

void az_editor_label(const AzEditor *editor)
{
    const AzUi *ui = editor->ui;
    const AzView *view = &editor->scene.view;
    AzLabels labels = {ui->canvas, az_editor_level(editor), &editor->scene, ui->scale};
    for (int bearing = 0; bearing < 360;
         bearing += 90) { // The eye, which is where play would start.
        AzVec2 way = az_scale2(az_bearing(bearing), ui->scale);
        AzVec2 from = az_add2(view->centre, az_scale2(way, 4));
        AzVec2 to = az_add2(view->centre, az_scale2(way, 9));
        az_canvas_line(ui->canvas, from, to, 4 * ui->scale, AZ_CREAM);
        az_canvas_line(ui->canvas, from, to, 2 * ui->scale, AZ_INK);
    }
    if (editor->message_is_bad && editor->seconds < editor->message_until) {
        label_findings(editor, &labels, &editor->work.errors);
    }
    label_findings(editor, &labels, &editor->work.warnings);
    az_label_cones(&labels);
    if (editor->tool == AZ_TOOL_GROW || editor->tool == AZ_TOOL_SEW ||
        editor->tool == AZ_TOOL_PATCHES) {
        az_label_patches(&labels);
    }
}
