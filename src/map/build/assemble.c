#include "map/build/assemble.h"

#include "map/build/shading.h"
#include "objects/types/link_tags.h"
#include "objects/types/shunt.h"
#include "world/posts.h"

static void name_patches(const AzDraft *draft, AzLevel *level)
{
    AZ_EACH (AzPatch, patch, level->world.patches) {
        patch->name = patch->space = AZ_NONE;
    }
    level->spaces.count = 0;
    AZ_EACH (const AzSpaceDraft, space, draft->spaces) {
        for (int i = 0; i < space->patch_count; i++) {
            az_world_patch(&level->world, space->first_patch + i)->space = level->spaces.count;
        }
        AZ_PUSH(level->spaces,
                (AzSpace){space->first_patch, space->patch_count, space->apex_degrees});
    }
    az_strings_release(&level->patch_names);
    AZ_EACH (const AzName, name, draft->patch_names) {
        az_world_patch(&level->world, name->index)->name = level->patch_names.count;
        AZ_PUSH(level->patch_names, az_text_copy(name->text));
    }
}

// The seams that a space makes for itself take its name, but not the cuts between its patches.
static const char *name_of_link(const AzDraft *draft, const AzLevel *level, const AzLink *link,
                                const AzLinkDraft *given)
{
    const AzPatchDraft *patch = &draft->patches.items[link->patch];
    if (patch->space == AZ_NONE || given->source != patch->source) {
        return given->name;
    }
    int name = az_world_patch(&level->world, level->spaces.items[patch->space].first_patch)->name;
    return name != AZ_NONE && (given->wraps || !link->quiet) ? level->patch_names.items[name]
                                                             : NULL;
}

static void name_links(const AzDraft *draft, AzLevel *level)
{
    AzStrings *strings = &level->strings;
    AzLinkId id = 0;
    level->link_names.count = 0;
    AZ_EACH (const AzPatchDraft, patch, draft->patches) {
        AZ_EACH (const AzLinkDraft, given, patch->links) {
            const char *name = name_of_link(draft, level, az_world_link(&level->world, id), given);
            if (name) {
                if (strings->count == 0 || strcmp(strings->items[strings->count - 1], name) != 0) {
                    AZ_PUSH(*strings, az_text_copy(name));
                }
                AZ_PUSH(level->link_names, (AzLinkName){.link = id, .name = strings->count - 1});
            }
            id++;
        }
    }
}

static void describe_link(const AzDraft *draft, AzLevel *level, AzLinkId index,
                          const AzLinkDraft *given)
{
    AzWorld *world = &level->world;
    AzLink *link = az_world_link(world, index);
    az_world_face(world, link->face)->source =
        az_document_span(draft->document, given->source).start;
    link->tags =
        (given->options.past ? AZ_LINK_PAST : 0U) | (given->options.unseen ? AZ_LINK_UNSEEN : 0U);
    if (given->options.shunt) {
        link->tags |= AZ_LINK_SHUNT;
        link->closable = true;
        AZ_PUSH(level->link_controls,
                (AzLinkControl){.link = index, .object = AZ_NONE, .state = given->options.state});
    }
    level->link_tags |= link->tags;
}

void az_assemble_world(AzDraft *draft, AzLevel *level)
{
    AzWorld *world = &level->world;
    world->patches.count = world->corners.count = world->faces.count = world->links.count = 0;
    world->pillars.count = level->link_controls.count = 0;
    world->has_spare_pair = draft->needs_spare_pair;
    AzLinkId *first_links = az_allocate((size_t)draft->patches.count, sizeof *first_links);
    AZ_ARRAY(AzSegment) segments = {0};
    AZ_EACH (const AzPatchDraft, patch, draft->patches) {
        first_links[world->patches.count] = world->links.count;
        segments.count = 0;
        AZ_EACH (const AzLinkDraft, link, patch->links) {
            AZ_PUSH(segments, link->segment);
        }
        az_world_add_patch(world, &(AzPatchDesc){.k = patch->k,
                                                 .polygon = az_draft_polygon(patch),
                                                 .links = segments.items,
                                                 .link_count = segments.count,
                                                 .walls = patch->walls.items,
                                                 .wall_count = patch->walls.count,
                                                 .floor = patch->floor,
                                                 .columns = patch->columns,
                                                 .rows = patch->rows});
    }
    AzLinkId index = 0;
    AZ_EACH (const AzPatchDraft, patch, draft->patches) {
        AZ_EACH (const AzLinkDraft, link, patch->links) {
            AzLinkId partner = first_links[link->partner_patch] + link->partner_link;
            if (index <= partner) {
                az_world_join(world, index, partner, link->options.mirror, link->options.resize);
            }
            describe_link(draft, level, index++, link);
        }
    }
    az_world_add_spare_links(world);
    az_world_find_posts(world);
    az_shunt_sew(level, AZ_NONE, 0);
    name_patches(draft, level);
    az_shade_floors(world, draft);
    name_links(draft, level);
    AZ_RELEASE(segments);
    free(first_links);
    draft->world = world;
    draft->has_new_walls = false;
}
