#include "app/output.h"

#include "app/arguments.h"
#include "document/number.h"

#include <errno.h>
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

int az_output_print(cJSON *result)
{
    char *text = az_require_memory(cJSON_PrintUnformatted(result));
    bool printed = puts(text) >= 0 && fflush(stdout) == 0;
    if (!printed) {
        fprintf(stderr, "azimuth: cannot write the result: %s\n", strerror(errno));
    }
    cJSON_free(text);
    cJSON_Delete(result);
    return printed ? AZ_EXIT_DONE : AZ_EXIT_BAD_INPUT;
}
