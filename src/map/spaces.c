#include "map/spaces.h"

#include "map/generate.h"
#include "map/textures.h"
#include "map/values.h"

#include <string.h>

#define MOST_SPACES 1000

typedef struct Kind {
    const char *name;
    bool (*generate)(AzGenerator *generator);
    bool twisted, curved;
} Kind;

static const Kind KINDS[] = {
    {"floor", az_generate_floor},
    {"torus", az_generate_torus},
    {"klein", az_generate_torus, true},
    {"cylinder", az_generate_cylinder, false, true},
    {"mobius", az_generate_cylinder, true, true},
    {"sphere", az_generate_sphere},
    {"projective", az_generate_sphere, true},
    {"hemisphere", az_generate_hemisphere},
    {"disc", az_generate_disc, false, true},
    {"cone", az_generate_disc, true, true},
    {"cube", az_generate_cube, false, true},
    {"genus2", az_generate_genus2, false, true},
    {"tiling", az_generate_tiling, false, true},
};

const char *az_space_kind(int index)
{
    return index < AZ_COUNT(KINDS) ? KINDS[index].name : NULL;
}

bool az_space_takes_curvature(const char *kind)
{
    for (int i = 0; i < AZ_COUNT(KINDS); i++) {
        if (az_text_matches(kind, KINDS[i].name)) {
            return KINDS[i].curved;
        }
    }
    return false;
}

static const Kind *read_kind(AzFields *fields)
{
    const char *names[AZ_COUNT(KINDS)];
    for (int i = 0; i < AZ_COUNT(KINDS); i++) {
        names[i] = KINDS[i].name;
    }
    int kind = 0;
    return az_read_choice(fields->document, az_field_required(fields, "kind"), names,
                          AZ_COUNT(KINDS), &kind)
               ? &KINDS[kind]
               : NULL;
}

static void read_name(AzLoader *loader, const cJSON *value, AzSpaceDraft *space)
{
    if (!az_read_name(loader->document, value, &space->name)) {
        return;
    }
    bool taken = az_names_find(&loader->patch_names, space->name) != AZ_NONE;
    for (const AzSpaceDraft *other = loader->spaces.items; other < space; other++) {
        taken |= other->name && strcmp(other->name, space->name) == 0;
    }
    if (taken) {
        az_document_error(loader->document, value,
                          "duplicate name: a patch or space is already \"%.60s\"; rename one",
                          space->name);
    }
}

// Returns false after a fault.
static bool read_space(AzLoader *loader, const cJSON *value, AzSpaceDraft *space)
{
    AzDocument *document = loader->document;
    AzFields fields;
    if (!az_fields_open(&fields, document, value, "a space")) {
        return false;
    }
    const Kind *kind = read_kind(&fields);
    read_name(loader, az_field(&fields, "name"), space);
    if (!kind) {
        return false;
    }
    az_read_color(document, az_field(&fields, "color"), &space->floor.color);
    az_read_texture(loader, az_field(&fields, "texture"), &space->floor.texture);
    az_read_positive(document, az_field(&fields, "tile"), AZ_MAX_COORDINATE, &space->floor.tile);
    az_read_number(document, az_field(&fields, "pillar"), 0, AZ_MAX_RADIUS, &space->pillar);
    space->pillars = az_field(&fields, "pillars");
    bool generated = kind->generate(&(AzGenerator){loader, &fields, space, kind->twisted});
    az_fields_close(&fields);
    return generated;
}

void az_read_spaces(AzLoader *loader, const cJSON *list)
{
    for (const cJSON *item = az_read_items(loader->document, list); item; item = item->next) {
        if (loader->spaces.count == MOST_SPACES) {
            az_document_error(loader->document, item,
                              "a map has at most the limit of 1,000 spaces");
            break;
        }
        AzSpaceDraft *space = AZ_APPEND(loader->spaces);
        *space =
            (AzSpaceDraft){item, .first_patch = loader->patches.count, .pillar = AZ_DEFAULT_PILLAR,
                           .floor = {.texture = AZ_NONE, .crop = AZ_CROP_WHOLE, .mesh = AZ_NONE}};
        space->faulty = loader->is_full || !read_space(loader, item, space);
        if (loader->patches.count == space->first_patch) { // Something for its name to refer to.
            AZ_PUSH(loader->patches, (AzPatchDraft){item, .space = loader->spaces.count - 1});
        }
        space->patch_count = loader->patches.count - space->first_patch;
    }
    AZ_EACH (const AzSpaceDraft, space, loader->spaces) {
        if (space->name) {
            AZ_PUSH(loader->patch_names, (AzName){space->name, space->first_patch});
        }
    }
    az_names_sort(&loader->patch_names);
}
