#include "editor/layout.h"

/// In the interface's units.
#define MARGIN 12
#define TOOLBAR_WIDTH 186
#define PANEL_WIDTH 280
#define STATUS_HEIGHT 50
#define VERDICT_HEIGHT 116

/// The same, for fingers, which have the solver's buttons in the toolbar.
#define FINGER_MARGIN 8
#define NARROWEST_FINGER_TOOLBAR 124
#define NARROWEST_FINGER_PANEL 200
#define FINGER_STATUS_HEIGHT 60
#define FINGER_VERDICT_HEIGHT 44

/// Of an upright screen's height.
#define WORLD_SHARE 0.44

static AzEditorLayout side_by_side(AzRect all, double left, double right, double margin,
                                   double status, double verdict)
{
    double middle = all.width - left - right - 2 * margin;
    return (AzEditorLayout){
        .toolbar = {all.x, all.y, left, all.height},
        .world = {all.x + left + margin, all.y, middle, all.height - status},
        .panel = {all.x + all.width - right, all.y, right, all.height - verdict},
        .verdict = {all.x + all.width - right, all.y + all.height - verdict, right, verdict},
        .status = {all.x + left + margin, all.y + all.height - status, middle, status},
    };
}

static AzEditorLayout layout_for_fingers(const AzUi *ui, AzRect window)
{
    double unit = ui->scale;
    double margin = FINGER_MARGIN * unit;
    double status = FINGER_STATUS_HEIGHT * unit;
    double verdict = FINGER_VERDICT_HEIGHT * unit;
    AzRect all = az_rect_inset(window, margin, margin);
    double left = az_clamp(0.2 * all.width, NARROWEST_FINGER_TOOLBAR * unit, TOOLBAR_WIDTH * unit);
    if (!az_layout_is_tall(ui->screen)) {
        double right =
            az_clamp(0.28 * all.width, NARROWEST_FINGER_PANEL * unit, PANEL_WIDTH * unit);
        return side_by_side(all, left, right, margin, status, verdict);
    }
    AzRect world = {all.x, all.y, all.width, az_min(all.width, WORLD_SHARE * all.height)};
    left = az_max(left, 0.35 * all.width);
    AzEditorLayout layout = side_by_side(az_rect_below(all, world.y + world.height + status), left,
                                         all.width - left - 1.5 * margin, 0, 0, verdict);
    layout.world = world;
    layout.status = (AzRect){all.x, world.y + world.height, all.width, status};
    return layout;
}

AzEditorLayout az_editor_layout(const AzUi *ui)
{
    AzRect window = {0, 0, ui->screen.width, ui->screen.height};
    if (ui->screen.for_fingers) {
        return layout_for_fingers(ui, window);
    }
    double margin = MARGIN * ui->scale;
    AzRect all = az_rect_inset(window, margin, margin);
    return side_by_side(all, az_min(TOOLBAR_WIDTH * ui->scale, 0.2 * all.width),
                        az_min(PANEL_WIDTH * ui->scale, 0.28 * all.width), margin,
                        STATUS_HEIGHT * ui->scale, VERDICT_HEIGHT * ui->scale);
}
