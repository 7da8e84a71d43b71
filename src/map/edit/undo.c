#include "map/edit/undo.h"

#include "base/text.h"

static void forget_undone(AzChanges *changes)
{
    for (; changes->steps.count > changes->done; changes->steps.count--) {
        free(changes->steps.items[changes->steps.count - 1].removed);
        free(changes->steps.items[changes->steps.count - 1].inserted);
    }
}

void az_changes_add(AzChanges *changes, const char *before, const char *after)
{
    if (strcmp(before, after) == 0) {
        return;
    }
    size_t at = 0;
    while (before[at] == after[at]) {
        at++;
    }
    size_t removed = strlen(before + at);
    size_t inserted = strlen(after + at);
    while (removed > 0 && inserted > 0 && before[at + removed - 1] == after[at + inserted - 1]) {
        removed--;
        inserted--;
    }
    forget_undone(changes);
    AZ_PUSH(changes->steps, (AzChange){at, az_text_format("%.*s", (int)removed, before + at),
                                       az_text_format("%.*s", (int)inserted, after + at)});
    changes->done++;
}

char *az_changes_peek(const AzChanges *changes, const char *text, int way)
{
    int index = way < 0 ? changes->done - 1 : changes->done;
    if (index < 0 || index >= changes->steps.count) {
        return NULL;
    }
    const AzChange *step = &changes->steps.items[index];
    return az_text_format("%.*s%s%s", (int)step->at, text, way < 0 ? step->removed : step->inserted,
                          text + step->at + strlen(way < 0 ? step->inserted : step->removed));
}

void az_changes_release(AzChanges *changes)
{
    changes->done = 0;
    forget_undone(changes);
    AZ_RELEASE(changes->steps);
}
