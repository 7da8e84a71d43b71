#include "cli/help.h"

#include "cli/flags.h"
#include "cli/registry.h"

/// Where descriptions begin.
#define COMMAND_COLUMN 30
#define FLAG_COLUMN 16

#define LEAST_GAP 2

static void append_flag(AzText *text, const AzFlag *flag)
{
    az_text_append(text, "%s", flag->name);
    if (flag->value_name) {
        az_text_append(text, " %s", flag->value_name);
    }
}

// Ends the line that began at `start` with a description, or gives that a line of its own.
static void describe(AzText *text, int start, int column, const char *description)
{
    int gap = column - (text->count - start);
    if (gap < LEAST_GAP) {
        az_text_append(text, "\n");
        gap = column;
    }
    az_text_append(text, "%*s%s\n", gap, "", description);
}

static void append_command(AzText *text, const AzCommand *command)
{
    int start = text->count;
    az_text_append(text, "  azimuth");
    if (command->name) {
        az_text_append(text, " %s", command->name);
    }
    if (command->operands) {
        az_text_append(text, " %s", command->operands);
    }
    bool has_window_flags = false;
    for (const AzFlag *const *flag = command->flags; *flag; flag++) {
        if ((*flag)->window_help) {
            has_window_flags = true;
            continue;
        }
        az_text_append(text, "%s", (*flag)->required ? " " : " [");
        append_flag(text, *flag);
        az_text_append(text, "%s", (*flag)->required ? "" : "]");
        az_text_append(text, "%s", (*flag)->repeats ? "..." : "");
    }
    if (has_window_flags) {
        az_text_append(text, " [WINDOW FLAGS]");
    }
    describe(text, start, COMMAND_COLUMN, command->help);
}

char *az_help_text(void)
{
    AzText text = {0};
    az_text_append(&text, "Azimuth, a puzzle game in non-Euclidean space.\n\nUsage:\n");
    for (int i = 0; i < az_command_count(); i++) {
        append_command(&text, az_command_at(i));
    }
    az_text_append(&text, "  azimuth --help | --version\n\nWindow flags:\n");
    const AzFlag *const window_flags[] = {AZ_WINDOW_FLAGS};
    for (int i = 0; i < AZ_COUNT(window_flags); i++) {
        int start = text.count;
        az_text_append(&text, "  ");
        append_flag(&text, window_flags[i]);
        describe(&text, start, FLAG_COLUMN, window_flags[i]->window_help);
    }
    az_text_append(&text, "\nExit status: 0 done, 1 bad input, 2 bad usage.\n");
    return text.items;
}
