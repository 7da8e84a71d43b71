#include "map/lines.h"

#include "map/build/link_check.h"
#include "map/build/place.h"
#include "map/build/walls.h"
#include "map/params.h"
#include "map/values.h"
#include "objects/registry.h"

/// In the order of their bits.
static const char *const THINGS[] = {"light", "body", "key"};

const char *az_blocked_thing(int bit)
{
    return bit < AZ_COUNT(THINGS) ? THINGS[bit] : NULL;
}

static unsigned read_blocks(AzDocument *document, const cJSON *list)
{
    unsigned blocks = 0;
    for (const cJSON *item = az_read_items(document, list); item; item = item->next) {
        int bit = 0;
        if (az_read_choice(document, item, THINGS, AZ_COUNT(THINGS), &bit)) {
            blocks |= 1U << bit;
        }
    }
    return blocks;
}

AzWall az_read_wall_kind(AzFields *fields)
{
    AzDocument *document = fields->document;
    const cJSON *blocks = az_field(fields, "blocks");
    AzWall wall = {.blocks = AZ_BLOCKS_ALL,
                   .owner = AZ_NONE,
                   .source = az_document_span(document, fields->object).start};
    bool glass = false;
    az_read_bool(document, az_field(fields, "glass"), &glass);
    bool painted = az_read_color(document, az_field(fields, "paint"), &wall.paint);
    if (glass + painted + (blocks != NULL) > 1) {
        az_document_error(document, fields->object,
                          "give only one of \"glass\", \"blocks\" and \"paint\"");
    }
    if (glass || painted || blocks) {
        wall.blocks = glass ? AZ_BLOCKS_BODIES : read_blocks(document, blocks);
    }
    return wall;
}

// "start", with "go" or "ring", and perhaps "width".
static void lay_course(AzLoader *loader, AzFields *fields, AzWall wall)
{
    AzDocument *document = loader->document;
    const cJSON *start = az_field(fields, "start");
    const cJSON *go = az_field(fields, "go");
    const cJSON *ring = az_field(fields, "ring");
    double radius = 0;
    double width = 0;
    az_read_number(document, ring, 0.01, AZ_MAX_RADIUS, &radius);
    az_read_number(document, az_field(fields, "width"), 0.05, AZ_MAX_RADIUS, &width);
    AzHome home;
    bool has_home = az_read_home(loader, fields, &home);
    if (!go == !ring) {
        az_document_error(document, fields->object, "%s needs either \"go\" or \"ring\"",
                          fields->what);
        return;
    }
    AzStrides strides = {0};
    AzPen pen = {loader, ring ? ring : go, .strides = &strides};
    bool started = has_home && az_read_place(loader, start, home, &pen.at) && loader->has_world;
    pen.at.pose.patch = started ? pen.at.pose.patch : AZ_NONE;
    az_note_anchor(loader, fields->object, "start", pen.at.pose);
    if (ring ? started && radius > 0 && az_pen_ring(&pen, radius)
             : has_home && az_read_legs(&pen, go, home)) {
        if (width > 0) {
            az_lay_corridor(loader, fields->object, &strides, width, wall);
        } else {
            az_lay_strides(loader, &strides, wall);
        }
        az_spend(loader, fields->object, 0);
    }
    AZ_RELEASE(strides);
}

// "from" and "to".
static void lay_straight(AzLoader *loader, AzFields *fields, AzWall wall)
{
    const cJSON *from = az_field(fields, "from");
    const cJSON *to = az_field(fields, "to");
    AzHome home;
    if (!az_read_home(loader, fields, &home)) {
        return;
    }
    AzPatchDraft *patch = az_home_patch(loader, home);
    if (patch && (!from || cJSON_IsArray(from)) && (!to || cJSON_IsArray(to))) {
        if (az_read_segment(fields, "from", "to", patch->k, &wall.segment) &&
            patch->corners.count > 0) {
            az_note_ends(loader, fields->object, "from", "to", &wall.segment, patch);
            az_lay_on_edge(patch, &wall.segment);
            AzPose middle = az_pose_make(home.patch, wall.segment.frame);
            az_keep_on_floor(loader, fields->object, &middle);
            AZ_PUSH(patch->walls, wall);
            loader->has_new_walls = true;
        }
        return;
    }
    AzStrides strides = {0};
    AzPen pen = {loader, to, .strides = &strides};
    AzPlace end;
    bool placed = az_field_required(fields, "from") && az_read_place(loader, from, home, &pen.at);
    if (az_field_required(fields, "to") && az_read_place(loader, to, home, &end) && placed &&
        loader->has_world) {
        az_note_anchor(loader, fields->object, "from", pen.at.pose);
        az_note_anchor(loader, fields->object, "to", end.pose);
        if (az_pen_go_to(&pen, &end)) {
            az_lay_strides(loader, &strides, wall);
        }
    }
    AZ_RELEASE(strides);
}

void az_read_segment_object(AzLoader *loader, AzFields *fields, int id)
{
    AzWall wall = az_read_wall_kind(fields);
    wall.owner = id;
    loader->level->objects.items[id].blocks = wall.blocks;
    const cJSON *pieces = az_field(fields, "pieces");
    for (const cJSON *item = az_read_items(loader->document, pieces); item; item = item->next) {
        AzFields piece;
        if (az_fields_open(&piece, loader->document, item, "a piece")) {
            lay_straight(loader, &piece, wall);
            az_fields_close(&piece);
        }
    }
    if (!pieces && (az_field(fields, "go") || az_field(fields, "ring"))) {
        lay_course(loader, fields, wall);
    } else if (!pieces) {
        lay_straight(loader, fields, wall);
    }
}

void az_read_lines(AzLoader *loader, const cJSON *list)
{
    AzObjects *objects = &loader->level->objects;
    for (const cJSON *item = az_read_items(loader->document, list); item; item = item->next) {
        AzFields fields;
        if (!az_fields_open(&fields, loader->document, item, "a line")) {
            continue;
        }
        AzWall wall = az_read_wall_kind(&fields);
        if (az_field(&fields, "open") && objects->count >= AZ_MAX_OBJECTS) {
            az_document_error(loader->document, item,
                              "this door passes the limit of 100,000 objects");
        } else if (az_field(&fields, "open")) {
            AzObject door = az_object_make(&az_door_type);
            door.blocks = wall.blocks;
            az_read_params(loader, &fields, &az_door_type.script, door.memory[0]);
            wall.owner = objects->count;
            AZ_PUSH(*objects, door);
            AZ_PUSH(loader->objects, (AzObjectDraft){item, .progress = AZ_LOST});
        }
        lay_course(loader, &fields, wall);
        az_fields_close(&fields);
    }
}
