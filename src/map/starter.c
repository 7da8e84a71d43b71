#include "map/starter.h"

#include "map/spaces/registry.h"

static const char PLAYER_AND_GOAL[] =
    "\n"
    "    {\"name\": \"player\", \"objectType\": \"Player\", \"at\": [-0.8, 0.3]},\n"
    "    {\"name\": \"goal\", \"objectType\": \"Goal\", \"at\": [1.2, 0.2]}\n"
    "  ";

static const char ROOM[] = "{\n"
                           "  \"format\": 1,\n"
                           "  \"title\": \"My room\",\n"
                           "  \"view\": {\"radius\": 7},\n"
                           "  \"patches\": [\n"
                           "    {\"name\": \"room\", \"rect\": [4, 4]}\n"
                           "  ],\n"
                           "  \"lines\": [],\n"
                           "  \"objects\": [%s]\n"
                           "}\n";

// clang-format off
#define SPACE(name, keys) "    {\"name\": \"" name "\", " keys "}"

#define BOARD(name, wrap, north, middle, south) SPACE(name, \
    "\"kind\": \"board\", " wrap "\n" \
    "     \"rows\": [\"" north "\",\n" \
    "              \"" middle "\",\n" \
    "              \"" south "\"]")

#define WRAPPED(wrap) BOARD("main", "\"wrap\": \"" wrap "\",", "-.#---", "--#@$-", "--#---")
#define FIRST_FACE BOARD("a", "\"wrap\": \"none\",", "---", "-$@", "---") ",\n" \
                   BOARD("b", "\"wrap\": \"none\",", "---", "-.-", "---")
#define FACE(name) ",\n" BOARD(name, "\"wrap\": \"none\",", "---", "---", "---")

#define LAST_SEAM(first, second) "    {\"join\": [\"" first "\", \"" second "\"]}\n"
#define SEAM(first, second) "    {\"join\": [\"" first "\", \"" second "\"]},\n"

typedef struct Board {
    const char *name;
    const char *spaces, *seams, *objects; ///< The insides of those lists.
} Board;

static const Board BOARDS[] = {
    {"board-plain", BOARD("main", "\"wrap\": \"none\",", "-------", "-@-$-.-", "-------")},
    {"board-mobius", WRAPPED("mobius")},
    {"board-torus", WRAPPED("torus")},
    {"board-klein", WRAPPED("klein")},
    {"board-projective", WRAPPED("projective")},
    {"board-cone", FIRST_FACE FACE("c"),
     SEAM("a.west", "b.south") SEAM("b.west", "c.south") LAST_SEAM("c.west", "a.south")},
    {"board-saddle", FIRST_FACE FACE("c") FACE("d") FACE("e"),
     SEAM("a.west", "b.south") SEAM("b.west", "c.south") SEAM("c.west", "d.south")
     SEAM("d.west", "e.south") LAST_SEAM("e.west", "a.south")},
    {"board-cube", FIRST_FACE FACE("c") FACE("d") FACE("top") FACE("bottom"),
     SEAM("a.west", "b.east") SEAM("b.west", "c.east") SEAM("c.west", "d.east")
     SEAM("d.west", "a.east") SEAM("a.north", "top.south") SEAM("b.north", "top.west")
     SEAM("c.north", "top.north") SEAM("d.north", "top.east") SEAM("a.south", "bottom.north")
     SEAM("b.south", "bottom.west") SEAM("c.south", "bottom.south")
     LAST_SEAM("d.south", "bottom.east")},
    {"board-hyperbolic",
     SPACE("main", "\"kind\": \"tiling\", \"p\": 4, \"q\": 5, \"rings\": 2, \"pillar\": 0"),
     .objects = "\n"
     "    {\"name\": \"player\", \"objectType\": \"Player\", \"at\": [-1.1, 0]},\n"
     "    {\"objectType\": \"Block\", \"at\": [0, 0]},\n"
     "    {\"objectType\": \"Plate\", \"at\": [1.1, 0]}\n"
     "  "},
};
// clang-format on

static char *board_map(const Board *board)
{
    return az_text_format("{\n"
                          "  \"format\": 1,\n"
                          "  \"title\": \"My board\",\n"
                          "  \"view\": {\"radius\": 5},\n"
                          "  \"spaces\": [\n%s\n  ],\n"
                          "  \"seams\": [%s%s%s],\n"
                          "  \"objects\": [%s]\n"
                          "}\n",
                          board->spaces, board->seams ? "\n" : "", board->seams ? board->seams : "",
                          board->seams ? "  " : "", board->objects ? board->objects : "");
}

const char *az_starter_name(int index)
{
    if (index <= az_space_kind_count()) {
        return index == 0 ? "room" : az_space_kind_name(index - 1);
    }
    int board = index - 1 - az_space_kind_count();
    return board < AZ_COUNT(BOARDS) ? BOARDS[board].name : NULL;
}

char *az_starter_map(const char *name)
{
    if (az_text_matches(name, "room")) {
        return az_text_format(ROOM, PLAYER_AND_GOAL);
    }
    for (int i = 0; i < AZ_COUNT(BOARDS); i++) {
        if (az_text_matches(name, BOARDS[i].name)) {
            return board_map(&BOARDS[i]);
        }
    }
    const AzSpaceKind *kind = az_space_kind_named(name);
    if (!kind) {
        return NULL;
    }
    bool playable = kind->starter.playable != NULL;
    const char *extras = kind->starter.extras;
    return az_text_format("{\n"
                          "  \"format\": 1,\n"
                          "  \"title\": \"My %s\",\n"
                          "  \"view\": {\"radius\": %g},\n"
                          "  \"spaces\": [\n"
                          "    {\"name\": \"main\", \"kind\": \"%s\", %s%s%s}\n"
                          "  ],\n"
                          "  \"lines\": [],\n"
                          "  \"objects\": [%s]\n"
                          "}\n",
                          kind->name, kind->starter.view_radius, kind->name,
                          playable ? kind->starter.playable : kind->starter.keys,
                          extras ? ",\n     " : "", extras ? extras : "",
                          playable ? "" : PLAYER_AND_GOAL);
}
