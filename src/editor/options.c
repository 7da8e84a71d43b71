#include "editor/options.h"

#include "document/number.h"
#include "editor/actions.h"
#include "editor/fields.h"
#include "editor/tools.h"
#include "map/edit/transform.h"
#include "objects/registry.h"

#define MOST_SIDES 24
#define MOST_CURVATURE_STEPS 100

// `names` ends with NULL.
static void offer_choices(AzEditor *editor, AzRows *rows, AzOption option, const char *const *names)
{
    for (int i = 0; names[i]; i++) {
        if (az_row_button(rows, az_word(editor->ui->words, "option", names[i]), NULL,
                          editor->options[option] == i)) {
            editor->options[option] = i;
            editor->clicks.count =
                option == AZ_OPTION_SEAM && i == AZ_SEAM_UNSEW ? 0 : editor->clicks.count;
        }
    }
    rows->count++;
}

static void offer_number(AzEditor *editor, AzRows *rows, AzOption option, const char *name,
                         AzRange range, double unit)
{
    int *value = &editor->options[option];
    AzRowClick click =
        az_row_value(rows, (AzRowDesc){az_word(editor->ui->words, "option", name),
                                       az_number_text(az_round(*value * unit, 2)).text,
                                       .steps = true, .bare = true});
    *value = (int)az_clamp(*value + click.steps, range.low, range.high);
}

static void offer_growth(AzEditor *editor, AzRows *rows)
{
    static const char *const names[] = {"saddle", "flat", "dome"};
    int *curvature = &editor->options[AZ_OPTION_CURVATURE];
    for (int sign = -1; sign <= 1; sign++) {
        if (az_row_button(rows, az_word(editor->ui->words, "option", names[sign + 1]), NULL,
                          (*curvature > 0) - (*curvature < 0) == sign)) {
            *curvature = sign * (*curvature != 0 ? abs(*curvature) : 4);
        }
    }
    rows->count++;
    offer_number(editor, rows, AZ_OPTION_CURVATURE, "curvature",
                 (AzRange){-MOST_CURVATURE_STEPS, MOST_CURVATURE_STEPS}, AZ_CURVATURE_STEP);
    offer_number(editor, rows, AZ_OPTION_SIDES, "sides", (AzRange){3, MOST_SIDES}, 1);
}

static void offer_palette(AzEditor *editor, AzRows *rows)
{
    for (int type = 0; type <= az_type_count(); type++) {
        const char *name = type < az_type_count() ? az_type(type)->name
                                                  : az_word(editor->ui->words, "thing", "pillars");
        if (az_row_button(rows, name, NULL, editor->options[AZ_OPTION_TYPE] == type)) {
            editor->options[AZ_OPTION_TYPE] = type;
        }
    }
}

// Returns the one that was clicked, or the map.
static AzItem list_floors(const AzEditor *editor, AzRows *rows, AzItemKind kind)
{
    AzItem clicked = {0};
    AzItem thing = {kind};
    for (const cJSON *item = az_item_value(&editor->work.document, thing); item;
         item = item->next, thing.index++) {
        if (rows->count < rows->first || rows->count >= rows->first + az_rows_room(rows)) {
            rows->count++;
            continue;
        }
        const AzLevel *level = az_editor_level(editor);
        const char *name = cJSON_GetStringValue(az_member(item, "name"));
        const char *space_kind = cJSON_GetStringValue(az_member(item, "kind"));
        char detail[48];
        snprintf(detail, sizeof detail, "k = %.3g",
                 level->world.patches.items[az_item_first_patch(level, thing)].k);
        AzNumberText index = az_number_text(thing.index);
        if (az_row_button(rows, name ? name : index.text, space_kind ? space_kind : detail,
                          az_item_is(thing, az_item_of_patch(level, editor->work.eye.patch)))) {
            clicked = thing;
        }
    }
    return clicked;
}

static void offer_floors(AzEditor *editor, AzRows *rows)
{
    static const char *const names[AZ_NEW_FLOORS] = {"newPatch", "newPolygon", "newSpace"};
    for (int kind = 0; kind < AZ_NEW_FLOORS; kind++) {
        if (az_row_button(rows, az_word(editor->ui->words, "option", names[kind]), "+", false)) {
            AzEdit edit;
            az_open_map_begin(&editor->work, &edit);
            az_edit_add_floor(&edit, (AzNewFloor)kind);
            if (az_editor_finish(editor, &edit, true)) {
                az_editor_jump(editor, editor->selected);
            }
        }
    }
    rows->count++;
    for (int kind = AZ_ITEM_PATCH; kind <= AZ_ITEM_SPACE; kind++) {
        AzItem clicked = list_floors(editor, rows, (AzItemKind)kind);
        if (clicked.kind != AZ_ITEM_MAP) {
            az_editor_select(editor, clicked);
            az_editor_jump(editor, clicked);
            if (editor->clicks.count > 0) {
                az_editor_choose_tool(editor, editor->interrupted);
            }
        }
    }
}

static void step_field(AzEditor *editor, int index, int way)
{
    int skipped = editor->refused_steps * way > 0 ? editor->refused_steps : 0;
    char *typed = az_form_step(&editor->form, &editor->form.fields.items[index], way + skipped);
    editor->refused_steps = az_editor_set(editor, index, typed) ? 0 : way + skipped;
    free(typed);
}

static void offer_fields(AzEditor *editor, AzRows *rows)
{
    AzItem thing = editor->selected;
    az_row_heading(rows,
                   thing.kind == AZ_ITEM_OBJECT
                       ? az_type(az_editor_level(editor)->objects.items[thing.index].type)->name
                       : az_word(editor->ui->words, "thing", az_item_list_key(thing.kind)));
    int clicked = AZ_NONE;
    AzRowClick click = {0};
    for (int i = 0; i < editor->form.fields.count; i++) {
        const AzField *field = &editor->form.fields.items[i];
        AzRowClick got = az_row_value(rows, (AzRowDesc){field->label, field->value,
                                                        field->kind <= AZ_FIELD_CHOICE,
                                                        !field->given, editor->typing == i});
        if (got.steps != 0 || got.on_value) {
            clicked = i;
            click = got;
        }
    }
    if (click.on_value && editor->form.fields.items[clicked].choice_count != 2) {
        az_editor_start_typing(editor, clicked);
    } else if (clicked != AZ_NONE) {
        step_field(editor, clicked, click.on_value ? 1 : click.steps);
    }
    rows->count++;
    for (int deed = AZ_DO_TURN_LEFT; deed < AZ_DO_COUNT && thing.kind != AZ_ITEM_MAP; deed++) {
        bool fixed = thing.kind <= AZ_ITEM_SEAM && deed <= AZ_DO_TURN_RIGHT;
        if (!fixed && az_row_button(rows, az_editor_word(editor, az_deed_keys((AzDeed)deed)->name),
                                    az_deed_key_name(editor->ui, (AzDeed)deed).text, false)) {
            az_editor_do(editor, (AzDeed)deed);
        }
    }
}

void az_editor_draw_options(AzEditor *editor, AzRows *rows)
{
    if (editor->tool != AZ_TOOL_SELECT) {
        az_row_heading(rows, az_word(editor->ui->words, "tool", az_tool_name(editor->tool)));
    }
    switch (editor->tool) {
    case AZ_TOOL_PLACE:
        offer_palette(editor, rows);
        break;
    case AZ_TOOL_WALL:
        offer_choices(
            editor, rows, AZ_OPTION_LINE,
            (const char * [AZ_DRAW_KINDS + 1]){"stone", "glass", "sieve", "paint", "door"});
        offer_choices(editor, rows, AZ_OPTION_RING, (const char *[]){"straight", "ring", NULL});
        break;
    case AZ_TOOL_LINK:
        offer_choices(editor, rows, AZ_OPTION_LINK_MIRROR,
                      (const char *[]){"plain", "mirrored", NULL});
        offer_choices(editor, rows, AZ_OPTION_ONE_SIDED,
                      (const char *[]){"twoSided", "oneSided", NULL});
        offer_choices(editor, rows, AZ_OPTION_LINK_RESIZE,
                      (const char *[]){"equal", "resizing", NULL});
        break;
    case AZ_TOOL_GROW:
        offer_growth(editor, rows);
        break;
    case AZ_TOOL_SEW:
        offer_choices(editor, rows, AZ_OPTION_SEAM,
                      (const char *[]){"plain", "mirrored", "unsew", NULL});
        break;
    case AZ_TOOL_WIRE:
        offer_choices(editor, rows, AZ_OPTION_NEGATED,
                      (const char *[]){"whileOn", "whileOff", NULL});
        break;
    case AZ_TOOL_PATCHES:
        offer_floors(editor, rows);
        break;
    default:
        offer_fields(editor, rows);
    }
}
