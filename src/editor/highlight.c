#include "editor/highlight.h"

#include "world/tiles.h"

#define MOST_LINES 2000
#define MOST_SELECTED 200

/// In pixels.
#define CHOSEN_HALF_WIDTH 3.2
#define HOVERED_HALF_WIDTH 2.2
#define DOT_RADIUS 5

static AzColor color_of(AzEmphasis emphasis)
{
    return emphasis == AZ_CHOSEN ? AZ_GOLD : AZ_WHITE;
}

AzNib az_highlight_style(const AzWorkspace *workspace, AzEmphasis emphasis)
{
    double pixels = emphasis == AZ_CHOSEN ? CHOSEN_HALF_WIDTH : HOVERED_HALF_WIDTH;
    return (AzNib){.half_width = pixels * workspace->cursor.pixel * workspace->map.eye.size,
                   .color = color_of(emphasis),
                   .style = AZ_LINE_EDGED};
}

void az_highlight_place(AzWorkspace *workspace, AzPose pose, AzEmphasis emphasis)
{
    pose.size = workspace->map.eye.size;
    AZ_PUSH(workspace->viewport.highlights.dots,
            (AzDot){.pose = pose,
                    .radius = DOT_RADIUS * workspace->cursor.pixel,
                    .color = color_of(emphasis)});
}

// Just inside the edge, which tells the two sides of a seam apart. `part` may reach past its ends.
static void draw_border(AzWorkspace *workspace, AzBorder border, AzRange part, AzNib style)
{
    const AzWorld *world = az_workspace_world(workspace);
    double k = az_world_curvature(world, border.patch);
    part = (AzRange){az_max(part.low, 0),
                     az_min(part.high, 2 * az_border_segment(world, border).half)};
    if (part.low < part.high) {
        double inset = -1.5 * style.half_width;
        AzVec3 from = az_frame_advance(k, az_border_frame(world, border, part.low), inset).p;
        AzVec3 to = az_frame_advance(k, az_border_frame(world, border, part.high), inset).p;
        AZ_PUSH(workspace->viewport.highlights.lines, (AzLine){border.patch, from, to, style, 0});
    }
}

void az_highlight_edge(AzWorkspace *workspace, AzBorder border, double width, AzEmphasis emphasis)
{
    const AzLevel *level = az_workspace_level(workspace);
    AzBorders run = az_border_run(level, border);
    AzRange part = az_border_part(level, border, width);
    AzNib style = az_highlight_style(workspace, emphasis);
    style.half_width *= 1.5;
    for (int i = 0; i < run.count && i < MOST_LINES; i++) {
        draw_border(workspace, run.items[i], part, style);
        double length = 2 * az_border_segment(&level->world, run.items[i]).half;
        part = (AzRange){part.low - length, part.high - length};
    }
    AZ_RELEASE(run);
}

void az_highlight_circle(AzWorkspace *workspace, AzPose centre, double radius, AzEmphasis emphasis)
{
    centre.size = 1;
    az_gui_arc(&workspace->viewport.highlights, az_workspace_world(workspace), centre, radius,
               (AzRange){0, 360}, az_highlight_style(workspace, emphasis));
}

// Blocks and walls are drawn over lines, so a dot marks its centre too.
void az_highlight_tile(AzWorkspace *workspace, int tile, AzEmphasis emphasis)
{
    const AzWorld *world = az_workspace_world(workspace);
    AzVec3 corners[AZ_SIDES];
    az_tile_corners(world, tile, corners);
    for (int i = 0; i < AZ_SIDES; i++) {
        AZ_PUSH(workspace->viewport.highlights.lines,
                (AzLine){az_tile_patch(world, tile), corners[i], corners[(i + 1) % AZ_SIDES],
                         az_highlight_style(workspace, emphasis), 0});
    }
    az_highlight_place(workspace, az_tile_pose(world, tile), emphasis);
}

// A ring round it, and a stroke the way that it faces.
static void draw_disc_object(AzWorkspace *workspace, AzObjectId id, AzNib style)
{
    AzGui *gui = &workspace->viewport.highlights;
    const AzWorld *world = az_workspace_world(workspace);
    const AzObject *object = az_stage_object(&workspace->map.game->stage, id);
    double radius = object->radius + 2 * style.half_width;
    az_gui_arc(gui, world, object->pose, radius, (AzRange){0, 360}, style);
    az_gui_walk(gui, world, object->pose, (AzVec2){radius + 4 * style.half_width, 0},
                AZ_BLOCKS_SIGHT, style);
}

// The faces that came from the item's text.
static void draw_faces(AzWorkspace *workspace, AzItem item, AzNib style)
{
    AzGui *gui = &workspace->viewport.highlights;
    const AzDocument *document = &workspace->map.document;
    AzTextSpan span = az_document_span(document, az_item_value(document, item));
    const AzLevel *level = az_workspace_level(workspace);
    AZ_EACH (const AzFace, face, level->world.faces) {
        // A hole's inner faces are only the cuts between the patches of its collar.
        bool is_inner = (item.kind == AZ_ITEM_HOLE || item.kind == AZ_ITEM_LENS) &&
                        level->holes->origins.items[face->patch].hole != AZ_NONE;
        if (face->source >= span.start && face->source < span.end && !is_inner &&
            gui->lines.count < MOST_LINES) {
            az_gui_face(gui, face, style);
        }
    }
}

// The side of the cone's pillar, and a spot that shows if it has no pillar.
static void draw_cone(AzWorkspace *workspace, AzItem item, AzEmphasis emphasis)
{
    const AzDocument *document = &workspace->map.document;
    AzDot spot = {
        .radius = az_cone_reach(document, item), .color = color_of(emphasis), .under = true};
    az_item_pose(document, az_workspace_level(workspace), item, &spot.pose);
    AZ_PUSH(workspace->viewport.highlights.dots, spot);
    const AzWorld *world = az_workspace_world(workspace);
    AZ_EACH (const AzFace, face, world->faces) {
        if (face->pillar != AZ_NONE && az_world_patch(world, face->patch)->space == item.owner &&
            az_distance(0, face->segment.frame.p, spot.pose.frame.p) < spot.radius) {
            az_gui_face(&workspace->viewport.highlights, face,
                        az_highlight_style(workspace, emphasis));
        }
    }
}

static void draw_rims(AzWorkspace *workspace, AzItem space, AzNib style)
{
    const AzLevel *level = az_workspace_level(workspace);
    AZ_EACH (const AzRim, rim, level->rims) {
        if (az_world_patch(&level->world, rim->patch)->space == space.index &&
            workspace->viewport.highlights.lines.count < MOST_LINES) {
            draw_border(workspace, (AzBorder){rim->patch, rim->edge}, (AzRange){0, AZ_FAR}, style);
        }
    }
}

void az_highlight_item(AzWorkspace *workspace, AzItem item, AzEmphasis emphasis)
{
    const AzLevel *level = az_workspace_level(workspace);
    AzNib style = az_highlight_style(workspace, emphasis);
    if (item.kind == AZ_ITEM_PATCH) {
        for (int i = 0; i < az_world_patch(&level->world, item.index)->corner_count; i++) {
            draw_border(workspace, (AzBorder){item.index, i}, (AzRange){0, AZ_FAR}, style);
        }
    } else if (item.kind == AZ_ITEM_OBJECT &&
               level->objects.items[item.index].shape != AZ_SHAPE_SEGMENT) {
        draw_disc_object(workspace, item.index, style);
    } else if (item.kind == AZ_ITEM_CONE) {
        draw_cone(workspace, item, emphasis);
    } else if (item.kind == AZ_ITEM_SPACE) {
        draw_rims(workspace, item, style);
    } else if (item.kind != AZ_ITEM_MAP) {
        draw_faces(workspace, item, style);
    }
}

void az_highlight_hovered(AzWorkspace *workspace)
{
    AzItem item = az_workspace_pick(workspace);
    if (item.kind != AZ_ITEM_MAP && !az_item_is_floor(item)) {
        az_highlight_item(workspace, item, AZ_HOVERED);
    }
}

void az_highlight_selection(AzWorkspace *workspace)
{
    const AzSelection *selection = &workspace->selection;
    AzAnchors anchors =
        az_item_anchors(&workspace->map.document, az_workspace_level(workspace), selection->item);
    for (int i = 0; i < selection->items.count && i < MOST_SELECTED; i++) {
        az_highlight_item(workspace, selection->items.items[i], AZ_CHOSEN);
    }
    if (selection->items.count > 1) {
        return;
    }
    for (int i = 0; i < anchors.count && strcmp(anchors.items[i].key, "at") != 0; i++) {
        az_highlight_place(workspace, anchors.items[i].pose, AZ_CHOSEN);
    }
    AzPose end;
    if (az_selection_far_end(selection, &workspace->map, &end)) {
        az_highlight_place(workspace, end, AZ_CHOSEN);
    }
}
