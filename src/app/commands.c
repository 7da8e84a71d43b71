// The commands that print a result and need no OpenGL.
#include "app/commands.h"

#include "app/output.h"
#include "map/map.h"
#include "map/spaces.h"
#include "map/starter.h"
#include "world/walk.h"

int az_complain(const AzError *error)
{
    fprintf(stderr, "azimuth: %s\n", error->message);
    return AZ_EXIT_BAD_INPUT;
}

AzLevel *az_load_or_complain(const char *path, const AzData *data)
{
    AzReport report = {0};
    AzLevel *level = az_map_load(path, data->assets, &report);
    az_report_print(&report, stderr);
    az_report_release(&report);
    return level;
}

int az_command_check(const AzArguments *arguments, const AzData *data)
{
    int status = AZ_EXIT_DONE;
    for (int i = 0; i < arguments->files.count; i++) {
        AzLevel *level = az_load_or_complain(arguments->files.items[i], data);
        status = level ? status : AZ_EXIT_BAD_INPUT;
        az_level_destroy(level);
    }
    return status;
}

int az_command_trace(const AzArguments *arguments, const AzData *data)
{
    AzLevel *level = az_load_or_complain(arguments->files.items[0], data);
    if (!level) {
        return AZ_EXIT_BAD_INPUT;
    }
    AzPose pose = level->objects.items[level->eye].pose;
    AzVec2 direction = az_scale2(az_bearing(arguments->angle), arguments->length < 0 ? -1 : 1);
    AzWalk walk =
        az_walk(&level->world, &pose,
                (AzWalkDesc){direction, fabs(arguments->length), .blocks = AZ_BLOCKS_SIGHT});

    cJSON *result = cJSON_CreateObject();
    az_output_pose(result, &pose);
    cJSON_AddBoolToObject(result, "stopped", walk.stopped);
    cJSON_AddNumberToObject(result, "crossings", walk.crossings);
    az_level_destroy(level);
    return az_output_print(result);
}

int az_command_expand(const AzArguments *arguments, const AzData *data)
{
    AzReport report = {0};
    char *text = az_map_expand(arguments->files.items[0], (AzBytes){0}, data->assets, &report);
    az_report_print(&report, stderr);
    az_report_release(&report);
    int status = text ? az_output_text(text, "") : AZ_EXIT_BAD_INPUT;
    free(text);
    return status;
}

int az_command_new(const AzArguments *arguments, const AzData *data)
{
    (void)data;
    char *text = az_starter_map(arguments->space ? arguments->space : "torus");
    if (!text) {
        fprintf(stderr, "azimuth: unknown kind of space '%s'; use one of:", arguments->space);
        for (int i = 0; az_space_kind(i); i++) {
            fprintf(stderr, "%s %s", i > 0 ? "," : "", az_space_kind(i));
        }
        fputc('\n', stderr);
        return AZ_EXIT_BAD_USAGE;
    }
    AzError error;
    bool created = az_file_create(arguments->files.items[0], text, strlen(text), &error);
    free(text);
    return created ? AZ_EXIT_DONE : az_complain(&error);
}
