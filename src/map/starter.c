#include "map/starter.h"

#include "map/spaces/registry.h"

static const char PLAYER_AND_GOAL[] =
    "\n"
    "    {\"name\": \"player\", \"objectType\": \"Player\", \"at\": [-0.8, 0.3]},\n"
    "    {\"name\": \"goal\", \"objectType\": \"Goal\", \"at\": [1.2, 0.2]}\n"
    "  ";

const char *az_space_kind(int index)
{
    return az_space_kind_name(index);
}

char *az_starter_map(const char *name)
{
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
