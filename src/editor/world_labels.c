#include "editor/world_labels.h"

#include "render/sign_texts.h"
#include "ui/labels.h"

#define MOST_LABELLED_FINDINGS 12
#define LONGEST_FINDING_BYTES 60

/// In the interface's units.
#define CROSS_INNER 4
#define CROSS_OUTER 9
#define CROSS_WIDTH 2

// The cross shows where play would start.
static void draw_cross(const AzUi *ui, AzVec2 centre)
{
    for (int bearing = 0; bearing < 360; bearing += 90) {
        AzVec2 way = az_scale2(az_bearing(bearing), ui->scale);
        AzVec2 from = az_add2(centre, az_scale2(way, CROSS_INNER));
        AzVec2 to = az_add2(centre, az_scale2(way, CROSS_OUTER));
        az_canvas_line(ui->canvas, from, to, 2 * CROSS_WIDTH * ui->scale, AZ_CREAM);
        az_canvas_line(ui->canvas, from, to, CROSS_WIDTH * ui->scale, AZ_INK);
    }
}

// Each gets the first clause of its message. The status line has the rest.
static void label_findings(AzLabels *labels, const AzDocument *document, const AzFindings *findings)
{
    for (int i = 0; i < findings->count && i < MOST_LABELLED_FINDINGS; i++) {
        const AzFinding *finding = &findings->items[i];
        AzPose pose;
        char text[LONGEST_FINDING_BYTES + sizeof "! "] = "! ";
        SDL_utf8strlcpy(text + strlen(text), finding->message,
                        SDL_min(strcspn(finding->message, ";:"), LONGEST_FINDING_BYTES) + 1);
        if (az_item_pose(document, labels->level, finding->item, &pose)) {
            az_label_pose(labels, &pose, text, finding->severity == AZ_ERROR ? AZ_CORAL : AZ_GOLD);
        }
    }
}

void az_draw_world_labels(const AzWorkspace *workspace, bool patches)
{
    const AzUi *ui = workspace->ui;
    const AzOpenMap *map = &workspace->map;
    AzLabels labels = {.canvas = ui->canvas,
                       .level = az_workspace_level(workspace),
                       .scene = &workspace->viewport.scene,
                       .scale = ui->scale};
    az_draw_sign_texts(ui->canvas, labels.scene, az_words_code(ui->words));
    draw_cross(ui, labels.scene->view.centre);
    if (workspace->status.is_warning && az_status_is_showing(&workspace->status)) {
        label_findings(&labels, &map->document, &map->errors);
    }
    label_findings(&labels, &map->document, &map->warnings);
    az_label_cones(&labels);
    if (patches) {
        az_label_patches(&labels);
    }
}

void az_draw_camera_on_atlas(const AzWorkspace *workspace, AzRect area)
{
    AzVec2 at;
    if (az_atlas_pane_locate(&workspace->atlas, &workspace->map.eye, &at) &&
        az_rect_contains(area, at)) {
        draw_cross(workspace->ui, at);
    }
}
