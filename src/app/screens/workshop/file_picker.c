#include "app/screens/workshop/file_picker.h"

#include "base/sort.h"
#include "base/system.h"
#include "base/user.h"
#include "content/map_files.h"
#include "ui/menu.h"

/// In the interface's units.
#define PAGE_HEIGHT 640
#define ROW_HEIGHT 36

typedef enum Kind {
    THIS_FOLDER,
    CANCEL,
    PARENT,
    DRIVE,
    FOLDER,
    PACK,
    MAP
} Kind;

typedef struct Row {
    Kind kind;
    char *path;
} Row;

typedef struct Picker {
    AzPickerDesc desc;
    char *folder;
    AZ_ARRAY(Row) rows;
    AzFocus focus;
} Picker;

static void add_row(Picker *picker, Kind kind, const char *path)
{
    AZ_PUSH(picker->rows, (Row){.kind = kind, .path = az_text_copy(path)});
}

static void add_entry(Picker *picker, const char *path)
{
    bool picks_files = !picker->desc.folder_label;
    AzPathKind kind = az_system_kind_of(path);
    char *list = az_path_join(path, AZ_PACK_FILE);
    if (kind == AZ_PATH_FOLDER) {
        add_row(picker, picks_files && az_is_pack(list) ? PACK : FOLDER, path);
    } else if (picks_files && kind == AZ_PATH_FILE && az_is_pack(path)) {
        add_row(picker, PACK, path);
    } else if (picks_files && kind == AZ_PATH_FILE && az_is_map_name(path)) {
        add_row(picker, MAP, path);
    }
    free(list);
}

static void add_other_drives(Picker *picker)
{
    AzStrings roots = {0};
    az_user_list_drives(&roots);
    for (int i = 0; i < roots.count; i++) {
        if (!az_text_matches(roots.items[i], picker->folder)) {
            add_row(picker, DRIVE, roots.items[i]);
        }
    }
    az_strings_release(&roots);
}

static int compare_rows(const void *left, const void *right)
{
    const Row *a = left;
    const Row *b = right;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind
                              : az_text_compare_naturally(a->path, b->path);
}

static void release(AzApp *app, void *self)
{
    (void)app;
    Picker *picker = self;
    AZ_EACH (Row, row, picker->rows) {
        free(row->path);
    }
    AZ_RELEASE(picker->rows);
    free(picker->folder);
}

// Takes ownership of the path.
static void enter(AzApp *app, Picker *picker, char *folder)
{
    release(app, picker);
    *picker = (Picker){.desc = picker->desc, .folder = folder};
    if (picker->desc.folder_label) {
        add_row(picker, THIS_FOLDER, folder);
    }
    add_row(picker, CANCEL, "");
    char *parent = az_path_folder(folder);
    if (strcmp(parent, folder) != 0) {
        add_row(picker, PARENT, parent);
    } else {
        add_other_drives(picker);
    }
    free(parent);
    AzStrings names = {0};
    az_system_list(folder, &names);
    for (int i = 0; i < names.count; i++) {
        char *path = az_path_join(folder, names.items[i]);
        add_entry(picker, path);
        free(path);
    }
    az_strings_release(&names);
    az_sort(picker->rows.items, picker->rows.count, sizeof(Row), compare_rows);
    if (!picker->desc.folder_label && picker->rows.count > 1) {
        picker->focus.row = 1;
    }
}

static bool run_row(const Picker *picker, const AzList *list, int index)
{
    const AzWords *words = list->ui->words;
    const Row *row = &picker->rows.items[index];
    const char *name = az_path_name(row->path);
    switch (row->kind) {
    case THIS_FOLDER:
        return az_list_button(list, index, picker->desc.folder_label, NULL);
    case CANCEL:
        return az_list_button(list, index, az_word(words, "prompt", "cancel"), NULL);
    case PARENT:
        return az_list_button(list, index, az_word(words, "picker", "up"), NULL);
    case DRIVE:
        return az_list_button(list, index, row->path, az_word(words, "picker", "drive"));
    case FOLDER:
        return az_list_button(list, index, name, az_word(words, "picker", "folder"));
    case PACK:
        return az_list_button(list, index, name, az_word(words, "picker", "pack"));
    default:
        return az_list_button(list, index, name, NULL);
    }
}

static void draw(AzApp *app, void *self)
{
    Picker *picker = self;
    AzUi *ui = &app->ui;
    AzRect room = az_menu_centred(ui, picker->desc.heading, PAGE_HEIGHT);
    AzList list = {.ui = ui,
                   .focus = &picker->focus,
                   .area = az_menu_paragraph(ui, room, picker->folder, AZ_GOLD),
                   .count = picker->rows.count,
                   .row_height = ROW_HEIGHT};
    az_list_begin(&list);
    const Row *chosen = NULL;
    for (int i = 0; i < picker->rows.count; i++) {
        if (run_row(picker, &list, i)) {
            chosen = &picker->rows.items[i];
        }
    }
    if (ui->menu_step == AZ_MENU_BACK || (chosen && chosen->kind == CANCEL)) {
        az_screens_end(app, picker);
    } else if (chosen &&
               (chosen->kind == PARENT || chosen->kind == DRIVE || chosen->kind == FOLDER)) {
        enter(app, picker, az_text_copy(chosen->path));
    } else if (chosen) {
        az_screens_end(app, picker);
        picker->desc.pick(app, picker->desc.owner, chosen->path);
    }
}

static AzPhrase title(const AzApp *app, const void *self)
{
    (void)app;
    return az_screen_title(((const Picker *)self)->desc.heading);
}

void az_file_picker_open(AzApp *app, const AzPickerDesc *desc)
{
    static const AzScreenType type = {.draw = draw, .title = title, .close = release};
    Picker *picker = az_screens_push(app, &type, sizeof *picker);
    picker->desc = *desc;
    enter(app, picker, az_user_home_folder());
}
