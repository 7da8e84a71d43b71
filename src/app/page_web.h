// The game in a web page: all that ports/web/page calls. The page has the loop, in place of `main`.
#pragma once

#include <stdbool.h>

typedef struct AzWebPage AzWebPage;

/// The player's files must be in place. It lasts as long as the page. On failure it has told the
/// page why, and returns NULL.
AzWebPage *az_web_open(const char *address, bool has_touchscreen);

/// For each animation frame. It ends by telling the page how the game stands.
void az_web_frame(AzWebPage *page);

/// In the display's own pixels. Call it too when only their density has changed.
void az_web_resize(AzWebPage *page, int width, int height);

/// The browser has entered or left full screen, or has refused to.
void az_web_note_fullscreen(AzWebPage *page, bool fullscreen);

/// Another tab has changed the player's files.
void az_web_note_other_tab(AzWebPage *page);

/// The browser has not stored the player's files.
void az_web_note_unstored(AzWebPage *page, const char *cause);

void az_web_follow_link(AzWebPage *page, const char *fragment);

/// Takes the files that were dropped or picked, which the page has put in a folder of their own.
void az_web_import(AzWebPage *page, const char *folder);

/// The page takes these from the browser, since SDL knows neither its accents nor its clipboard.
void az_web_type(const char *text);
void az_web_paste(const char *text);
