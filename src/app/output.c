#include "app/output.h"

#include "app/arguments.h"
#include "document/number.h"
#include "objects/registry.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

void az_output_pose(cJSON *object, const AzPose *pose)
{
    const AzFrame *frame = &pose->frame;
    const double rows[3][3] = {{frame->v1.x, frame->v2.x, frame->p.x},
                               {frame->v1.y, frame->v2.y, frame->p.y},
                               {frame->v1.z, frame->v2.z, frame->p.z}};
    cJSON_AddNumberToObject(object, "patch", pose->patch);
    cJSON *list = cJSON_AddArrayToObject(object, "frame");
    for (int i = 0; i < 3; i++) {
        cJSON_AddItemToArray(list, az_json_numbers(rows[i], 3));
    }
    cJSON_AddItemToObject(object, "size", az_json_number(pose->size));
}

int az_output_text(const char *text, const char *ending)
{
    if (fputs(text, stdout) < 0 || fputs(ending, stdout) < 0 || fflush(stdout) != 0) {
        fprintf(stderr, "azimuth: cannot write the result: %s\n", strerror(errno));
        return AZ_EXIT_BAD_INPUT;
    }
    return AZ_EXIT_DONE;
}

int az_output_print(cJSON *result)
{
    char *text = az_require_memory(cJSON_PrintUnformatted(result));
    int status = az_output_text(text, "\n");
    cJSON_free(text);
    cJSON_Delete(result);
    return status;
}

static cJSON *describe(const AzLevel *level, const AzObject *object)
{
    cJSON *result = cJSON_CreateObject();
    cJSON_AddItemToObject(result, "name",
                          object->name != AZ_NONE
                              ? cJSON_CreateString(level->names.items[object->name])
                              : cJSON_CreateNull());
    az_output_pose(result, &object->pose);
    cJSON_AddItemToObject(result, "velocity",
                          az_json_numbers((double[]){object->velocity.x, object->velocity.y}, 2));
    cJSON_AddStringToObject(result, "objectType", az_type(object->type)->name);
    cJSON_AddBoolToObject(result, "on", object->on);
    return result;
}

int az_output_outcome(const AzGame *game)
{
    const AzState *state = &game->stage.state;
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, az_state_hash(state));
    cJSON *result = cJSON_CreateObject();
    cJSON_AddNumberToObject(result, "ticks", state->tick);
    cJSON_AddBoolToObject(result, "won", state->won);
    cJSON_AddStringToObject(result, "hash", hash);
    cJSON *list = cJSON_AddArrayToObject(result, "objects");
    AZ_EACH (const AzObject, object, state->objects) {
        if (object->exists) {
            cJSON_AddItemToArray(list, describe(game->level, object));
        }
    }
    return az_output_print(result);
}
