#include "map/build/assemble.h"

#include "map/build/shading.h"
#include "objects/types/link_tags.h"
#include "objects/types/shunt.h"
#include "physics/contact.h"
#include "world/posts.h"
#include "world/walk.h"

/// A body may overlap a wall by this share of its radius, as typed decimals leave it.
#define ALLOWED_OVERLAP 0.01

static void name_patches(AzLoader *loader)
{
    AzLevel *level = loader->level;
    for (int i = 0; i < loader->patches.count; i++) {
        level->world.patches.items[i].name = level->world.patches.items[i].space = AZ_NONE;
    }
    level->spaces.count = 0;
    AZ_EACH (const AzSpaceDraft, space, loader->spaces) {
        for (int i = 0; i < space->patch_count; i++) {
            level->world.patches.items[space->first_patch + i].space = level->spaces.count;
        }
        AZ_PUSH(level->spaces,
                (AzSpace){space->first_patch, space->patch_count, space->apex_degrees});
    }
    az_strings_release(&level->patch_names);
    AZ_EACH (const AzName, name, loader->patch_names) {
        level->world.patches.items[name->index].name = level->patch_names.count;
        AZ_PUSH(level->patch_names, az_text_copy(name->text));
    }
}

static void describe_link(AzLoader *loader, int index, const AzLinkDraft *draft)
{
    AzWorld *world = &loader->level->world;
    AzLink *link = &world->links.items[index];
    world->faces.items[link->face].source = az_document_span(loader->document, draft->source).start;
    link->tags = (draft->past ? AZ_LINK_PAST : 0U) | (draft->unseen ? AZ_LINK_UNSEEN : 0U);
    if (draft->shunt) {
        link->tags |= AZ_LINK_SHUNT;
        link->closable = true;
        AZ_PUSH(loader->level->link_controls,
                (AzLinkControl){.link = index, .object = AZ_NONE, .state = draft->state});
    }
    loader->level->link_tags |= link->tags;
}

void az_assemble_world(AzLoader *loader)
{
    AzWorld *world = &loader->level->world;
    world->patches.count = world->corners.count = world->faces.count = world->links.count = 0;
    world->pillars.count = loader->level->link_controls.count = 0;
    world->has_spare_pair = loader->has_portals;
    int *first_links = az_allocate((size_t)loader->patches.count, sizeof(int));
    AZ_ARRAY(AzSegment) segments = {0};
    AZ_EACH (const AzPatchDraft, patch, loader->patches) {
        first_links[world->patches.count] = world->links.count;
        segments.count = 0;
        AZ_EACH (const AzLinkDraft, link, patch->links) {
            AZ_PUSH(segments, link->segment);
        }
        az_world_add_patch(world, &(AzPatchDesc){patch->k, az_draft_polygon(patch), segments.items,
                                                 segments.count, patch->walls.items,
                                                 patch->walls.count, patch->floor});
    }
    int index = 0;
    AZ_EACH (const AzPatchDraft, patch, loader->patches) {
        AZ_EACH (const AzLinkDraft, link, patch->links) {
            int partner = first_links[link->partner_patch] + link->partner_link;
            if (index <= partner) {
                az_world_join(world, index, partner, link->mirror, link->resize);
            }
            describe_link(loader, index++, link);
        }
    }
    az_world_add_spare_links(world);
    az_world_find_posts(world);
    az_shunt_sew(loader->level, AZ_NONE, 0);
    name_patches(loader);
    az_shade_floors(loader);
    AZ_RELEASE(segments);
    free(first_links);
    loader->has_world = true;
    loader->has_new_walls = false;
}

static void chain_pieces(AzLevel *level)
{
    for (int i = level->world.faces.count - 1; i >= 0; i--) {
        AzFace *face = &level->world.faces.items[i];
        if (face->owner != AZ_NONE && i < face->reverse) {
            AzObject *object = &level->objects.items[face->owner];
            face->next_piece = object->face;
            object->face = i;
            object->pose = az_pose_make(face->patch, face->segment.frame);
        }
    }
}

static void check_clear(AzLoader *loader, AzSurroundings *surroundings, int id)
{
    const AzLevel *level = loader->level;
    const AzObject *object = &level->objects.items[id];
    const cJSON *source = loader->objects.items[id].source;
    if (az_is_in_pillar(&level->world, object->pose, 2 * loader->widest_pillar)) {
        az_document_error(loader->document, source,
                          "this object is in a wall, inside a pillar; move it out with \"at\"");
        return;
    }
    double radius = az_body_radius(object);
    az_survey(surroundings, &level->world, NULL, NULL,
              &(AzProbe){object->pose, radius, .walls_only = true});
    loader->work_left -= surroundings->spread.sectors.count;
    // Walls come nearest first. A door may start open, so it is no wall yet.
    const AzContact *wall = surroundings->contacts.count > 0 ? surroundings->contacts.items : NULL;
    const AzFace *face = wall ? &level->world.faces.items[wall->face] : NULL;
    if (!face || face->owner != AZ_NONE) {
        return;
    }
    // Things that never move may well stand against a wall, but not inside its stone.
    if (face->wall && face->blocks == AZ_BLOCKS_ALL && radius + wall->gap < AZ_SNAP &&
        radius > AZ_SNAP) {
        az_document_error(loader->document, source,
                          "this object is in a wall, with its centre on it; move it to one side");
    } else if (-wall->gap > ALLOWED_OVERLAP * radius && object->material.mass > 0) {
        az_document_warn(loader->document, source,
                         "this object is in a wall, by %.3g; move it clear", -wall->gap);
    }
}

void az_settle_objects(AzLoader *loader)
{
    AzLevel *level = loader->level;
    chain_pieces(level);
    AzSurroundings surroundings = {0};
    bool sound = loader->document->report->errors == 0;
    for (int id = 0; id < level->objects.count; id++) {
        const AzObject *object = &level->objects.items[id];
        if (object->shape == AZ_SHAPE_SEGMENT && object->face == AZ_NONE && sound) {
            az_document_error(loader->document, loader->objects.items[id].source,
                              "this segment has no length; move its ends apart");
        } else if (loader->objects.items[id].progress == AZ_PLACED && az_object_is_body(object) &&
                   loader->work_left > 0) {
            check_clear(loader, &surroundings, id);
        }
    }
    az_surroundings_release(&surroundings);
}
