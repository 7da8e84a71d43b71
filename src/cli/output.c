#include "cli/output.h"

#include "cli/command.h"
#include "objects/registry.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

int az_output_text(const char *text)
{
    if (fputs(text, stdout) < 0 || fflush(stdout) != 0) {
        fprintf(stderr, "azimuth: cannot write the result: %s\n", strerror(errno));
        return AZ_EXIT_BAD_INPUT;
    }
    return AZ_EXIT_DONE;
}

AzJsonWriter az_output_begin(void)
{
    AzJsonWriter json = {.compact = true};
    az_write_object(&json, NULL, AZ_JSON_INLINE);
    return json;
}

void az_output_pose(AzJsonWriter *json, const AzPose *pose)
{
    const AzFrame *frame = &pose->frame;
    const double rows[3][3] = {{frame->v1.x, frame->v2.x, frame->p.x},
                               {frame->v1.y, frame->v2.y, frame->p.y},
                               {frame->v1.z, frame->v2.z, frame->p.z}};
    az_write_number(json, "patch", pose->patch);
    az_write_list(json, "frame", AZ_JSON_INLINE);
    for (int i = 0; i < 3; i++) {
        az_write_numbers(json, NULL, rows[i], 3);
    }
    az_write_end(json);
    az_write_number(json, "size", pose->size);
}

int az_output_finish(AzJsonWriter *json)
{
    az_write_end(json);
    char *text = az_write_finish(json, "\n");
    int status = az_output_text(text);
    free(text);
    return status;
}

static void write_object(AzJsonWriter *json, const AzLevel *level, const AzObject *object)
{
    az_write_object(json, NULL, AZ_JSON_INLINE);
    az_write_string(json, "name",
                    object->name != AZ_NONE ? level->names.items[object->name] : NULL);
    az_output_pose(json, &object->pose);
    az_write_numbers(json, "velocity", (double[]){object->velocity.x, object->velocity.y}, 2);
    az_write_string(json, "objectType", az_type(object->type)->name);
    az_write_bool(json, "on", object->on);
    az_write_end(json);
}

void az_output_game(AzJsonWriter *json, const AzGame *game)
{
    const AzState *state = &game->stage.state;
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, az_state_hash(state));
    az_write_number(json, "ticks", state->tick);
    az_write_bool(json, "won", state->won);
    az_write_string(json, "hash", hash);
    az_write_list(json, "objects", AZ_JSON_INLINE);
    AZ_EACH (const AzObject, object, state->objects) {
        if (object->exists) {
            write_object(json, game->level, object);
        }
    }
    az_write_end(json);
}

int az_output_outcome(const AzGame *game)
{
    AzJsonWriter json = az_output_begin();
    az_output_game(&json, game);
    return az_output_finish(&json);
}
