// What the characters in a board's rows mean, for the loader and the editor alike.
#pragma once

/// The legend that Sokoban's characters imply on tiles with that edge, as JSON for the caller to
/// free. Of the characters for floor, the preferred one is first.
char *az_sokoban_legend(double edge);

/// In characters, and so in tiles.
int az_row_length(const char *row);
