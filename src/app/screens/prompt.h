// A page that asks for one line of text.
#pragma once

#include "app/app.h"

typedef struct AzPromptDesc {
    const char *heading, *label; ///< They must outlast the screen, as the language's texts do.
    const char *text;            ///< To start from. It is copied.
    bool is_number; ///< It has keys for digits. Otherwise a pad gets letters too, as fingers do.
    void *owner;
    /// Gets the text, less the spaces round it. The page has ended by then, so this may open
    /// another.
    void (*accept)(AzApp *app, void *owner, const char *text);
    /// Returns why the text will not do, or NULL. It may be NULL itself.
    const char *(*refuse)(const AzApp *app, const char *text);
} AzPromptDesc;

void az_prompt_screen_open(AzApp *app, const AzPromptDesc *desc);

/// Asks for the title of a map or a pack.
void az_prompt_for_title(AzApp *app, void *owner, const char *heading, const char *text,
                         void (*accept_title)(AzApp *app, void *owner, const char *text));

/// A `refuse` for a text that must not be empty.
const char *az_prompt_refuse_empty(const AzApp *app, const char *text);
