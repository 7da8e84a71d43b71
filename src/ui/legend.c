#include "ui/legend.h"

#include "objects/legend.h"

unsigned az_legend_of(const AzLevel *level)
{
    AzLegend legend = {0};
    az_level_legend(level, &legend);
    unsigned lessons = 0;
    for (int i = 0; i < legend.count; i++) {
        for (int lesson = 0; lesson < AZ_LESSON_COUNT; lesson++) {
            if (strcmp(legend.items[i], az_lesson_name((AzLesson)lesson)) == 0) {
                lessons |= 1U << lesson;
            }
        }
    }
    AZ_RELEASE(legend);
    return lessons;
}
