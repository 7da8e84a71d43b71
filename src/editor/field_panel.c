#include "editor/field_panel.h"

#include "base/path.h"
#include "base/system.h"

#define TEXTURE_COLUMNS 3
#define TEXTURE_ROWS_HIGH 4

/// The colours are a grey and each of the hues, in every shade.
enum {
    HUES = 8,
    SHADES = 6
};

void az_field_panel_close_picker(AzFieldPanel *fields)
{
    fields->picked.text[0] = '\0';
    az_strings_release(&fields->textures);
}

static void list_textures(AzStrings *textures, const char *folder, const char *prefix)
{
    static const char *const extensions[] = {".png", ".jpg", ".jpeg", ".svg"};
    AzStrings files = {0};
    az_system_list(folder, &files);
    for (int i = 0; i < files.count * AZ_COUNT(extensions); i++) {
        const char *file = files.items[i / AZ_COUNT(extensions)];
        char *stem = az_path_stem(file, extensions[i % AZ_COUNT(extensions)]);
        if (strcmp(stem, file) != 0) {
            char *name = az_text_format("%s%s", prefix, stem);
            AZ_PUSH(*textures, name);
            AZ_PUSH(*textures, az_json_quote(name));
        }
        free(stem);
    }
    az_strings_release(&files);
}

static void open_picker(AzFieldPanel *fields, const AzOpenMap *map, const AzField *field)
{
    az_field_panel_close_picker(fields);
    fields->picked = az_phrase("{}", field->label);
    if (field->kind == AZ_FIELD_TEXTURE) {
        char *own = az_path_folder(map->file.path);
        char *shipped = az_path_join(map->assets, "textures");
        list_textures(&fields->textures, own, "");
        list_textures(&fields->textures, shipped, "textures/");
        free(shipped);
        free(own);
    }
}

// From pale to dark, and soft enough for floors. Column 0 is grey.
static AzColor palette_color(int column, int shade)
{
    static const double hue_degrees[HUES] = {5, 30, 48, 110, 178, 215, 270, 325};
    const double saturation = column > 0 ? 0.6 : 0;
    double lightness = 0.88 - 0.13 * shade;
    double hue = column > 0 ? hue_degrees[column - 1] / 30 : 0;
    uint8_t channels[3];
    for (int i = 0; i < 3; i++) { // From HSL: red, green and blue are a third of a turn apart.
        double place = fmod(hue + 12 - 4 * i, 12);
        double swing = az_clamp(az_min(place - 3, 9 - place), -1, 1);
        channels[i] = (uint8_t)lround(
            UINT8_MAX * (lightness - saturation * az_min(lightness, 1 - lightness) * swing));
    }
    return (AzColor){channels[0], channels[1], channels[2], UINT8_MAX};
}

// Returns the colour that was clicked, or an empty text.
static AzPhrase draw_colors(AzPanel *panel, const AzField *field)
{
    AzPhrase chosen = {""};
    AzGrid grid = {.panel = panel, .columns = HUES + 1, .rows_high = 1};
    for (int i = 0; i < SHADES * grid.columns; i++) {
        AzColor color = palette_color(i % grid.columns, i / grid.columns);
        char text[sizeof "#rrggbb"];
        snprintf(text, sizeof text, "#%02x%02x%02x", color.red, color.green, color.blue);
        AzGridCell cell = az_grid_add(&grid, text, az_text_matches(text, field->value));
        az_canvas_box(panel->ui->canvas, cell.picture, 0, color);
        if (cell.clicked) {
            chosen = az_phrase("{}", text);
        }
    }
    return chosen;
}

// Returns the texture that was clicked, or an empty text.
static AzPhrase draw_textures(const AzStrings *textures, AzSwatches *swatches, AzPanel *panel,
                              const AzField *field)
{
    AzPhrase chosen = {""};
    AzGrid grid = {.panel = panel, .columns = TEXTURE_COLUMNS, .rows_high = TEXTURE_ROWS_HIGH};
    for (int i = 0; i < textures->count; i += 2) {
        const char *name = textures->items[i];
        AzGridCell cell = az_grid_add(&grid, az_path_name(name), strcmp(name, field->value) == 0);
        az_swatch_texture(swatches, textures->items[i + 1], cell.picture);
        if (cell.clicked) {
            chosen = az_phrase("{}", name);
        }
    }
    return chosen;
}

static void draw_picker(AzFieldPanel *fields, AzWorkspace *workspace, AzPanel *panel,
                        const AzField *field)
{
    const AzWords *words = panel->ui->words;
    bool closes = az_panel_button(panel, az_word(words, "option", "backToFields"), NULL, false);
    bool clears = az_panel_button(panel, az_word(words, "option", "default"), NULL, !field->given);
    AzPhrase chosen = field->kind == AZ_FIELD_COLOR
                          ? draw_colors(panel, field)
                          : draw_textures(&fields->textures, &workspace->swatches, panel, field);
    if (clears || chosen.text[0]) {
        az_workspace_set_field(workspace, field, chosen.text);
    }
    if (closes || clears || chosen.text[0]) {
        az_field_panel_close_picker(fields);
    }
}

// If a value is refused, the next click the same way tries the one after it.
static void step_field(AzWorkspace *workspace, const AzField *field, int way)
{
    AzSelection *selection = &workspace->selection;
    int steps = selection->refused_steps * way > 0 ? selection->refused_steps + way : way;
    char *typed = az_form_step(&selection->form, field, steps);
    selection->refused_steps = az_workspace_set_field(workspace, field, typed) ? 0 : steps;
    free(typed);
}

// The click is answered after the last row is drawn, since an edit fills the form again.
static void draw_fields(AzFieldPanel *fields, AzWorkspace *workspace, AzPanel *panel)
{
    const AzSelection *selection = &workspace->selection;
    const AzField *clicked = NULL;
    AzValueClick click = {0};
    AZ_EACH (const AzField, field, selection->form.fields) {
        AzValueDesc row = {
            .label = field->label,
            .value = field->value,
            .has_arrows = field->kind == AZ_FIELD_NUMBER || field->kind == AZ_FIELD_CHOICE,
            .has_box = true,
            .is_faint = !field->given,
            .is_typed_into = field == selection->typed_field,
        };
        AzValueClick got = az_panel_value(panel, row);
        if (got.steps != 0 || got.on_value) {
            clicked = field;
            click = got;
        }
    }
    if (!clicked) {
        return;
    }
    if (!click.on_value) {
        step_field(workspace, clicked, click.steps);
    } else if (clicked->choice_count == 2) { // A click on one of two values gives the other.
        step_field(workspace, clicked, 1);
    } else {
        az_workspace_start_typing(workspace, (int)(clicked - selection->form.fields.items));
        if (clicked->kind == AZ_FIELD_COLOR || clicked->kind == AZ_FIELD_TEXTURE) {
            open_picker(fields, &workspace->map, clicked);
        }
    }
}

AzPanelResult az_field_panel_draw(AzFieldPanel *fields, AzWorkspace *workspace, AzPanel *panel)
{
    const AzField *picked = az_form_find(&workspace->selection.form, fields->picked.text);
    if (picked) {
        draw_picker(fields, workspace, panel, picked);
        return (AzPanelResult){0};
    }
    az_field_panel_close_picker(fields);
    draw_fields(fields, workspace, panel);
    az_panel_gap(panel);
    return (AzPanelResult){.command = az_editor_command_buttons(AZ_UNDER_FIELDS, workspace, panel),
                           .scrolls_to_top = az_field_panel_is_picking(fields)};
}
