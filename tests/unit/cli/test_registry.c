// The manual and the man page name every command and every flag.
#include "support/scratch.h"

#include "cli/help.h"
#include "cli/registry.h"

#include <ctype.h>

// Whether the words are there, and are not the start of a longer word.
static bool mentions(const char *text, const char *words)
{
    for (const char *at = strstr(text, words); at; at = strstr(at + 1, words)) {
        if (!isalnum((unsigned char)at[strlen(words)])) {
            return true;
        }
    }
    return false;
}

// A command counts only after `lead_in`, since its name is also an ordinary word.
static void expect_all_named(const char *page, const char *text, const char *lead_in)
{
    for (int i = 0; i < az_command_count(); i++) {
        const AzCommand *command = az_command_at(i);
        if (command->name) {
            char *entry = az_text_format("%s%s", lead_in, command->name);
            if (!mentions(text, entry)) {
                fail_msg("%s lacks the command %s", page, command->name);
            }
            free(entry);
        }
        for (const AzFlag *const *flag = command->flags; *flag; flag++) {
            if (!mentions(text, (*flag)->name)) {
                fail_msg("%s lacks %s", page, (*flag)->name);
            }
        }
    }
}

TEST(the_manual_names_every_command_and_flag)
{
    char *text = read_text(&(Path){SOURCE_FOLDER}, "docs/commands.md");
    expect_all_named("docs/commands.md", text, "\nazimuth ");
    free(text);
}

TEST(the_man_page_names_every_command_and_flag)
{
    char *text = read_text(&(Path){SOURCE_FOLDER}, "packaging/azimuth.6");
    for (char *dash = strstr(text, "\\-"); dash; dash = strstr(dash, "\\-")) {
        memmove(dash, dash + 1, strlen(dash)); // Takes roff's escape off the hyphen.
    }
    expect_all_named("azimuth.6", text, ".TP\n\\fB");
    free(text);
}

TEST(the_help_names_every_command_and_flag)
{
    char *text = az_help_text();
    expect_all_named("--help", text, "\n  azimuth ");
    EXPECT_CONTAINS(text, "\n  azimuth trace MAP --angle DEGREES --length DISTANCE\n");
    EXPECT_CONTAINS(text,
                    "\n  azimuth check MAP|PACK...   report every fault in the maps or packs\n");
    free(text);
}
