#include "editor/fields.h"

#include "editor/actions.h"
#include "map/edit/set_field.h"

void az_editor_start_typing(AzEditor *editor, int field)
{
    editor->typing = field;
    editor->flying = 0;
    az_typing_start(&editor->entry, editor->form.fields.items[field].value);
    SDL_StartTextInput();
}

void az_editor_stop_typing(AzEditor *editor)
{
    if (editor->typing != AZ_NONE) {
        SDL_StopTextInput();
    }
    editor->typing = AZ_NONE;
}

bool az_editor_set(AzEditor *editor, int field, const char *typed)
{
    AzEdit edit;
    az_open_map_begin(&editor->work, &edit);
    az_edit_set(&edit, editor->selected, &editor->form.fields.items[field], typed);
    return az_editor_finish(editor, &edit, false);
}

bool az_editor_finish_typing(AzEditor *editor)
{
    bool unchanged =
        strcmp(editor->entry.text.items, editor->form.fields.items[editor->typing].value) == 0;
    if (unchanged || az_editor_set(editor, editor->typing, editor->entry.text.items)) {
        az_editor_stop_typing(editor);
    }
    return editor->typing == AZ_NONE;
}

void az_editor_type_key(AzEditor *editor, const SDL_Event *event)
{
    SDL_Scancode key = event->key.keysym.scancode;
    int next = editor->typing + ((event->key.keysym.mod & KMOD_SHIFT) ? -1 : 1);
    if (key == SDL_SCANCODE_ESCAPE) {
        az_editor_stop_typing(editor);
    } else if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        az_editor_finish_typing(editor);
    } else if (key == SDL_SCANCODE_TAB) {
        if (az_editor_finish_typing(editor) && next >= 0 && next < editor->form.fields.count) {
            az_editor_start_typing(editor, next);
        }
    } else if (az_deed_of(&event->key.keysym) == AZ_DO_SAVE) {
        if (az_editor_finish_typing(editor)) {
            az_editor_do(editor, AZ_DO_SAVE);
        }
    } else {
        az_typing_handle(&editor->entry, event);
    }
}
