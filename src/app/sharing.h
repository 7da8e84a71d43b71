// Following web links, and copying them for the player to share. All of it needs `app->browser`.
#pragma once

#include "app/app.h"

/// Plays what the fragment leads to, or reports why not. A map that it carries is not kept.
void az_sharing_follow_link(AzApp *app, const char *fragment);

/// Whether the map came in a link, and so will not outlast the page. False with no browser.
bool az_sharing_came_in_link(const AzApp *app, const char *map);

/// One of the game's own maps goes by its name. Any other is put into the link, if it can be.
void az_sharing_copy_map_link(AzApp *app, const char *map);

void az_sharing_copy_endless_link(AzApp *app, const char *code);
