#include "map/spaces/registry.h"

#define LIST_KIND(name) &az_##name##_space,

static const AzSpaceKind *const KINDS[] = {AZ_SPACE_KINDS(LIST_KIND)};

int az_space_kind_count(void)
{
    return AZ_COUNT(KINDS);
}

const AzSpaceKind *az_space_kind_at(int index)
{
    return KINDS[index];
}

const char *az_space_kind_name(int index)
{
    return index < AZ_COUNT(KINDS) ? KINDS[index]->name : NULL;
}

const AzSpaceKind *az_space_kind_named(const char *name)
{
    for (int i = 0; i < AZ_COUNT(KINDS); i++) {
        if (az_text_matches(name, KINDS[i]->name)) {
            return KINDS[i];
        }
    }
    return NULL;
}
