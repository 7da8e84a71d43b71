// `azimuth new`: a small map to start from.
#include "base/file.h"
#include "cli/command.h"
#include "map/starter.h"

#include <stdio.h>

static const AzFlag SPACE = {.name = "--space", .value_name = "KIND", .initial = {.text = "torus"}};

static int refuse_kind(const char *kind)
{
    fprintf(stderr, "azimuth: unknown kind of space '%s'; use one of:", kind);
    for (int i = 0; az_starter_name(i); i++) {
        fprintf(stderr, "%s %s", i > 0 ? "," : "", az_starter_name(i));
    }
    fputc('\n', stderr);
    return AZ_EXIT_BAD_USAGE;
}

static int run(const AzArguments *arguments, const AzData *data)
{
    (void)data;
    const char *kind = az_flag_value(arguments, &SPACE).text;
    char *text = az_starter_map(kind);
    if (!text) {
        return refuse_kind(kind);
    }
    AzError error;
    bool created = az_file_create(arguments->operands.items[0], text, strlen(text), &error);
    free(text);
    return created ? AZ_EXIT_DONE : az_complain(&error);
}

const AzCommand az_new_command = {
    .name = "new",
    .operands = "FILE",
    .needs = "a map",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {&SPACE},
    .help = "start a map, such as a sphere, a torus or a tiling",
    .run = run,
};
