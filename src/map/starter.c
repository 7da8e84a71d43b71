#include "map/starter.h"

#include "base/text.h"

typedef struct Starter {
    const char *kind, *keys;
    double view_radius;
} Starter;

static const Starter STARTERS[] = {
    {"floor", "\"size\": [7, 5],\n     \"cones\": [{\"at\": [0, 1], \"angle\": 270, \"cut\": 90}]",
     5},
    {"torus", "\"size\": [5, 4]", 7},
    {"klein", "\"size\": [5, 4]", 7},
    {"cylinder", "\"size\": [5, 3]", 6},
    {"mobius", "\"size\": [5, 3]", 6},
    {"sphere", "\"radius\": 1.2", 8.5},
    {"projective", "\"radius\": 1.5", 6},
    {"hemisphere", "\"radius\": 2", 5},
    {"disc", "\"radius\": 3, \"curvature\": -0.5", 5},
    {"cone", "\"radius\": 3, \"angle\": 270", 5},
    {"cube", "\"edge\": 3", 6},
    {"genus2", "\"curvature\": -0.5", 5},
    {"tiling", "\"p\": 5, \"q\": 4, \"curvature\": -0.5, \"rings\": 3", 5},
};

static const Starter *find_starter(const char *kind)
{
    for (const Starter *starter = STARTERS; starter < STARTERS + AZ_COUNT(STARTERS); starter++) {
        if (az_text_matches(kind, starter->kind)) {
            return starter;
        }
    }
    return NULL;
}

char *az_starter_map(const char *kind)
{
    const Starter *starter = find_starter(kind);
    if (!starter) {
        return NULL;
    }
    return az_text_format(
        "{\n"
        "  \"format\": 1,\n"
        "  \"title\": \"My %s\",\n"
        "  \"view\": {\"radius\": %g},\n"
        "  \"spaces\": [\n"
        "    {\"name\": \"main\", \"kind\": \"%s\", %s}\n"
        "  ],\n"
        "  \"lines\": [],\n"
        "  \"objects\": [\n"
        "    {\"name\": \"player\", \"objectType\": \"Player\", \"at\": [-0.8, 0.3]},\n"
        "    {\"name\": \"goal\", \"objectType\": \"Goal\", \"at\": [1.2, 0.2]}\n"
        "  ]\n"
        "}\n",
        starter->kind, starter->view_radius, starter->kind, starter->keys);
}

const char *az_starter_keys(const char *kind)
{
    return find_starter(kind) ? find_starter(kind)->keys : NULL;
}
