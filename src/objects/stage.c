#include "objects/stage.h"

#include "base/text.h"
#include "world/tiles.h"

#include <string.h>

/// Sectors and contacts, in one tick: about a quarter of a second's worth.
#define MOST_SURVEY_EFFORT 500000

/// A body that overlaps a face by less than this share of its radius only rests against it.
#define GRAZE 1e-4

/// A body that is sliding along another may lose touch for a tick, so a touch lasts this many.
#define TOUCH_TICKS 2

static const AzSound WALLS_CHANGE = {
    {{1, 0, 0.2, 0.25}, {1.5, 0.03, 0.15, 0.15}, {2.25, 0.06, 0.1, 0.1}}};

AzObjectId az_stage_find(const AzStage *stage, const char *name)
{
    for (AzObjectId id = 0; id < stage->state.objects.count; id++) {
        const AzObject *object = az_stage_object(stage, id);
        if (object->exists && object->name != AZ_NONE &&
            strcmp(stage->level->names.items[object->name], name) == 0) {
            return id;
        }
    }
    return AZ_NONE;
}

// Names are only ever added, so a tick that is played again gives the same index.
static int intern(AzStage *stage, const char *name)
{
    AzStrings *names = &stage->level->names;
    for (int i = 0; i < names->count; i++) {
        if (strcmp(names->items[i], name) == 0) {
            return i;
        }
    }
    if (stage->added_names == 0) {
        *names = (AzStrings){0};
        AZ_ASSIGN(*names, stage->loaded->names);
    }
    AZ_PUSH(*names, az_text_copy(name));
    stage->added_names++;
    return names->count - 1;
}

bool az_stage_add(AzStage *stage, const AzObject *object, const char *name)
{
    int count = stage->state.objects.count + stage->arriving.count;
    if (count >= AZ_MAX_OBJECTS) {
        for (AzObjectId id = stage->level->objects.count; id < stage->state.objects.count; id++) {
            if (!az_stage_object(stage, id)->exists) {
                count--;
            }
        }
    }
    if (count >= AZ_MAX_OBJECTS) {
        return false;
    }
    AzObject *added = AZ_APPEND(stage->arriving);
    *added = *object;
    added->name = name ? intern(stage, name) : AZ_NONE;
    return true;
}

static bool is_leaving(const AzStage *stage, AzObjectId id)
{
    return !az_stage_object(stage, id)->exists || az_ints_contain(&stage->leaving, id);
}

void az_stage_remove(AzStage *stage, AzObjectId id)
{
    if (!is_leaving(stage, id)) {
        az_ints_insert(&stage->leaving, id);
        az_stage_emit(stage, AZ_EVENT_DELETE, id, AZ_NONE);
    }
}

void az_stage_kill(AzStage *stage, AzObjectId id)
{
    if (!is_leaving(stage, id)) {
        az_stage_emit(stage, AZ_EVENT_DEATH, id, AZ_NONE);
        az_stage_remove(stage, id);
    }
}

void az_stage_emit(AzStage *stage, AzEventKind kind, AzObjectId object, AzObjectId other)
{
    if (kind == AZ_EVENT_ACTIVATE || kind == AZ_EVENT_DEATH) {
        AZ_PUSH(stage->uses_and_deaths, (AzEvent){kind, object, other});
    }
    if (az_stage_object(stage, object)->heard & AZ_HEAR(kind)) {
        AZ_PUSH(stage->events, (AzEvent){kind, object, other});
    }
}

bool az_stage_is_news(const AzStage *stage, AzEvent event, double *last_tick)
{
    bool continues =
        event.kind == AZ_EVENT_COLLISION && stage->state.tick - *last_tick <= TOUCH_TICKS;
    *last_tick = stage->state.tick;
    return !continues;
}

void az_hash_last_touch(AzHash *hash, double last_tick, int tick)
{
    AZ_HASH(hash, az_min(tick - last_tick, TOUCH_TICKS));
}

void az_stage_play(AzStage *stage, const AzSound *sound)
{
    stage->sounds.recent[stage->sounds.count++ % AZ_RECENT_SOUNDS] = sound;
}

void az_stage_show(AzStage *stage, AzEffect effect)
{
    effect.tick = stage->state.tick;
    az_effects_add(&stage->effects, effect);
}

int az_stage_first_listener(const AzStage *stage, AzObjectId subject)
{
    int low = 0;
    for (int high = stage->state.listeners.count; low < high;) {
        int middle = low + (high - low) / 2;
        if (stage->state.listeners.items[middle].subject < subject) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void az_stage_listen(AzStage *stage, AzListener listener)
{
    int at = az_stage_first_listener(stage, listener.subject + 1);
    AZ_INSERT(stage->state.listeners, at, listener);
    az_stage_object(stage, listener.subject)->heard |= listener.kinds;
}

void az_stage_set_eye(AzStage *stage, AzObjectId id)
{
    stage->state.eye = id;
}

void az_stage_place(AzStage *stage, AzObjectId id, AzPose pose)
{
    AzObject *object = az_stage_object(stage, id);
    az_stage_emit(stage, AZ_EVENT_POSITION, id, AZ_NONE);
    if (pose.patch != object->pose.patch) {
        az_stage_emit(stage, AZ_EVENT_PATCH, id, AZ_NONE);
    }
    object->pose = pose;
    object->moved = (AzVec2){0, 0};
    az_index_update(&stage->physics.index, &stage->level->world, &stage->state.objects, id);
    if (object->material.mass == 0) {
        stage->revision++;
    }
}

void az_stage_fill_tile(AzStage *stage, AzObjectId id, int tile)
{
    AzWorld *world = &stage->level->world;
    AzObject *object = az_stage_object(stage, id);
    if (object->tile != AZ_NONE && az_tile_occupant(world, object->tile) == id) {
        world->occupants.items[object->tile] = AZ_NONE;
    }
    object->tile = tile;
    if (tile == AZ_NONE) {
        return;
    }
    while (world->occupants.count < az_tile_count(world)) {
        AZ_PUSH(world->occupants, AZ_NONE);
    }
    world->occupants.items[tile] = id;
}

void az_stage_mark_act(AzStage *stage, AzObjectId id, int tick)
{
    if (id == stage->level->player) {
        stage->state.last_act = tick;
    }
}

void az_stage_carry(AzStage *stage, AzObjectId id)
{
    AzObject *load = az_stage_object(stage, id);
    const AzObject *carrier = az_stage_object(stage, load->grip.carrier);
    load->pose = carrier->pose;
    load->pose.frame = az_frame_orient(carrier->pose.frame, load->grip.turn);
    load->pose.size *= load->grip.size;
    load->moved = az_scale2(az_turn_into(load->grip.turn, carrier->moved), 1 / load->grip.size);
    az_index_update(&stage->physics.index, &stage->level->world, &stage->state.objects, id);
}

void az_stage_set_grip(AzStage *stage, AzObjectId id, AzGrip grip)
{
    AzObject *load = az_stage_object(stage, id);
    load->grip = grip;
    load->moved = (AzVec2){0, 0};
    stage->revision++;
    if (grip.carrier == AZ_NONE) {
        az_ints_remove(&stage->loads, id);
    } else {
        az_ints_insert(&stage->loads, id);
        az_stage_carry(stage, id);
    }
}

void az_stage_set_cell(AzStage *stage, AzObjectId id, int cell, int side)
{
    az_stage_set_crop(stage, id, az_sheet_cell(cell, side));
}

static void note_walls(AzStage *stage)
{
    if (!stage->walls_changed) {
        az_stage_play(stage, &WALLS_CHANGE);
    }
    stage->walls_changed = true;
    stage->revision++;
    stage->layout++;
}

void az_stage_note_layout(AzStage *stage)
{
    note_walls(stage);
    stage->sight_layout++;
}

void az_stage_update_face(AzStage *stage, const AzObject *object)
{
    AzWorld *world = &stage->level->world;
    unsigned changed = az_world_face(world, object->face)->blocks ^ object->blocks;
    if (changed != 0) {
        az_world_set_blocks(world, object->face, object->blocks);
        note_walls(stage);
        stage->sight_layout += (changed & AZ_BLOCKS_SIGHT) != 0;
    }
}

void az_stage_set_texture(AzStage *stage, AzObjectId id, int texture)
{
    AzLook *look = &az_stage_object(stage, id)->look;
    if (look->texture != texture) {
        look->texture = texture;
        az_stage_emit(stage, AZ_EVENT_TEXTURE, id, AZ_NONE);
    }
}

void az_stage_set_crop(AzStage *stage, AzObjectId id, AzCrop crop)
{
    AzCrop *old = &az_stage_object(stage, id)->look.crop;
    if (old->offset.x != crop.offset.x || old->offset.y != crop.offset.y) {
        az_stage_emit(stage, AZ_EVENT_OFFSET, id, AZ_NONE);
    }
    if (old->size.x != crop.size.x || old->size.y != crop.size.y) {
        az_stage_emit(stage, AZ_EVENT_SIZE, id, AZ_NONE);
    }
    *old = crop;
}

void az_stage_set_blocks(AzStage *stage, AzObjectId id, unsigned blocks)
{
    AzObject *object = az_stage_object(stage, id);
    if (object->face == AZ_NONE || object->blocks == blocks) {
        return;
    }
    object->blocks = blocks;
    az_stage_update_face(stage, object);
}

const AzContacts *az_stage_survey(AzStage *stage, AzProbe probe)
{
    AzSurroundings *found = &stage->surroundings;
    found->contacts.count = 0;
    if (stage->survey_effort > MOST_SURVEY_EFFORT) {
        return &found->contacts;
    }
    az_survey(found, &stage->level->world, &stage->state.objects, &stage->physics.index, &probe);
    double for_each_sector = probe.walls_only ? 1 : 1 + stage->state.objects.count / 1000.0;
    stage->survey_effort += found->spread.sectors.count * for_each_sector + found->contacts.count;
    return &found->contacts;
}

bool az_stage_is_across(AzStage *stage, const AzFace *face)
{
    const AzWorld *world = &stage->level->world;
    const AzSegment *line = &face->segment;
    az_index_search(&stage->physics.index, world, face->patch, line->frame.p, line->half);
    double k = az_world_curvature(world, face->patch);
    for (int i = 0; i < stage->physics.index.found.count; i++) {
        const AzPresence *presence = stage->physics.index.found.items[i];
        const AzSector *sector = &presence->sector;
        const AzObject *body = az_stage_object(stage, presence->owner);
        double radius = az_body_radius(body) * sector->size;
        AzVec3 nearest = az_segment_nearest(k, line, sector->frame.p);
        if (body->material.mass > 0 &&
            az_distance(k, nearest, sector->frame.p) < radius * (1 - GRAZE) &&
            az_sector_admits(sector, world, nearest, AZ_SECTOR_SLACK * radius)) {
            return true;
        }
    }
    return false;
}

bool az_stage_is_in_the_way(AzStage *stage, AzObjectId segment)
{
    const AzWorld *world = &stage->level->world;
    for (AzFaceId face = az_stage_object(stage, segment)->face; face != AZ_NONE;
         face = az_world_face(world, face)->next_piece) {
        if (az_stage_is_across(stage, az_world_face(world, face))) {
            return true;
        }
    }
    return false;
}
