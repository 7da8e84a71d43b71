// The rows of menus and of panels.
#include "support/rig.h"

#include "ui/list.h"
#include "ui/panel.h"

static const AzRect AREA = {10, 10, 300, 120};

static AzUi make_ui(const Rig *rig, AzWidgetLog *log)
{
    return (AzUi){.canvas = rig->app.ui.canvas, .words = rig->app.ui.words, .scale = 1, .log = log};
}

// The next frame has a click on a widget that the last one drew.
static void aim_at(AzUi *ui, const char *label)
{
    AzRect rect;
    if (!az_widget_log_find(ui->log, label, &rect)) {
        fail_msg("no widget is labelled \"%s\"", label);
    }
    ui->pointer = az_rect_middle(rect);
    ui->menu_step = AZ_MENU_CLICK;
    az_widget_log_clear(ui->log);
}

static AzStep show_in_list(AzUi *ui)
{
    AzFocus focus = {0};
    AzList list = {.ui = ui, .focus = &focus, .area = AREA, .count = 1, .row_height = 40};
    az_list_begin(&list);
    return az_list_stepper(&list, 0, "Size", "3");
}

static AzValueClick show_in_panel(AzUi *ui)
{
    AzPanel panel = {.ui = ui, .area = AREA};
    return az_panel_value(&panel, (AzValueDesc){.label = "Size", .value = "3", .has_arrows = true});
}

RIG_TEST(a_value_has_the_same_parts_in_a_menu_and_in_a_panel)
{
    static const struct {
        const char *label;
        int steps;
    } parts[] = {{"Size <", -1}, {"Size =", 0}, {"Size >", 1}};
    AzWidgetLog log = {0};
    AzUi ui = make_ui(*state, &log);
    for (int i = 0; i < AZ_COUNT(parts); i++) {
        bool on_value = parts[i].steps == 0;
        show_in_panel(&ui);
        aim_at(&ui, parts[i].label);
        AzValueClick click = show_in_panel(&ui);
        show_in_list(&ui);
        aim_at(&ui, parts[i].label);
        AzStep step = show_in_list(&ui);
        if (click.steps != parts[i].steps || click.on_value != on_value ||
            step.steps != (on_value ? 1 : parts[i].steps) || step.wraps != on_value) {
            fail_msg("a click on \"%s\" is taken wrongly", parts[i].label);
        }
    }
    az_widget_log_release(&log);
}

RIG_TEST(a_panel_scrolls_as_far_as_its_last_row_and_no_further)
{
    static const char *const labels[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i"};
    AzWidgetLog log = {0};
    AzUi ui = make_ui(*state, &log);
    int first_row = 100;
    for (int frame = 0; frame < 2; frame++) {
        AzPanel panel = {.ui = &ui, .area = AREA, .first_row = first_row};
        for (int i = 0; i < AZ_COUNT(labels); i++) {
            az_panel_button(&panel, labels[i], NULL, false);
        }
        first_row = az_panel_end(&panel);
    }
    AzRect last;
    assert_false(az_widget_log_find(&log, "a", &last));
    assert_true(az_widget_log_find(&log, "i", &last));
    double spare = AREA.y + AREA.height - last.y - last.height;
    assert_true(spare >= 0 && spare < last.height);
    az_widget_log_release(&log);
}
