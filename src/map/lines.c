#include "map/lines.h"

#include "document/number.h"
#include "map/build/corridor.h"
#include "map/build/link_check.h"
#include "map/build/walls.h"
#include "map/params.h"
#include "map/places.h"
#include "map/values.h"
#include "objects/registry.h"

// Returns a wall that lacks only its segment.
static AzWall read_style(AzFields *fields)
{
    AzDocument *document = fields->document;
    AzWallStyle style = {.wall.owner = AZ_NONE,
                         .wall.source = az_document_span(document, fields->object).start};
    az_read_keys(fields, &az_wall_style_keys, &style);
    bool painted = style.wall.paint.alpha > 0;
    bool has_blocks = az_member(fields->object, "blocks") != NULL;
    if ((style.glass && painted) || (has_blocks && (style.glass || painted))) {
        az_document_error(document, fields->object,
                          "give only one of \"glass\", \"blocks\" and \"paint\"");
    }
    if (style.glass) {
        style.wall.blocks = AZ_BLOCKS_BODIES;
    } else if (painted) {
        style.wall.blocks = 0;
    }
    return style.wall;
}

// Reads the two points of a wall in a written patch.
static bool read_ends(AzLoader *loader, const AzFields *fields, AzWallKeys ends,
                      const AzPatchDraft *patch, AzSegment *out)
{
    if (!az_read_segment(fields, ends.from, ends.to, patch->k, out)) {
        return false;
    }
    az_add_end_anchors(loader, fields->object, "from", "to", out, patch);
    az_snap_wall(patch, out);
    return true;
}

void az_read_walls(AzLoader *loader, const cJSON *list, AzPatchId patch)
{
    for (const cJSON *item = az_read_items(loader->document, list); item; item = item->next) {
        AzFields fields;
        if (!az_fields_open(&fields, loader->document, item, az_wall_keys.what)) {
            continue;
        }
        AzWall wall = read_style(&fields);
        AzWallKeys ends = {0};
        az_read_keys(&fields, &az_wall_keys, &ends);
        if (read_ends(loader, &fields, ends, &loader->draft.patches.items[patch], &wall.segment)) {
            az_draft_add_wall(&loader->draft, patch, wall);
        }
        az_fields_close(&fields);
    }
}

static void read_course(AzLoader *loader, AzFields *fields, AzWall wall)
{
    AzDraft *draft = &loader->draft;
    const cJSON *owner = fields->object;
    AzCourseKeys course = {0};
    az_read_keys(fields, &az_course_keys, &course);
    AzHome home;
    bool has_home = az_read_home(loader, owner, course.patch, &home);
    const cJSON *ring = az_member(owner, "ring");
    if (!course.go == !ring) {
        az_document_error(loader->document, owner, "%s needs either \"go\" or \"ring\"",
                          fields->what);
        return;
    }
    AzMoves moves = {0};
    AzTurtle turtle = {.draft = draft, .source = ring ? ring : course.go, .moves = &moves};
    bool started =
        has_home && az_read_place(loader, course.start, home, &turtle.at) && draft->world;
    if (!started) {
        turtle.at.pose.patch = AZ_NONE;
    }
    az_add_anchor(loader, owner, "start", turtle.at.pose);
    if (ring ? started && course.ring > 0 && az_turtle_ring(&turtle, course.ring)
             : has_home && az_read_legs(loader, &turtle, course.go, home)) {
        if (course.width > 0) {
            az_build_corridor(draft, owner, &moves, course.width, wall);
        } else {
            az_build_walls(draft, &moves, wall);
        }
        az_check_work(draft, owner);
    }
    AZ_RELEASE(moves);
}

// Follows the shortest geodesic between two places.
static void add_between_places(AzLoader *loader, AzPieceKeys piece, AzHome home, AzWall wall)
{
    AzMoves moves = {0};
    AzTurtle turtle = {.draft = &loader->draft, .source = piece.to, .moves = &moves};
    AzPlace end;
    bool has_start = piece.from && az_read_place(loader, piece.from, home, &turtle.at);
    bool has_end = piece.to && az_read_place(loader, piece.to, home, &end);
    if (has_start && has_end && loader->draft.world) {
        az_add_anchor(loader, home.owner, "from", turtle.at.pose);
        az_add_anchor(loader, home.owner, "to", end.pose);
        if (az_turtle_go_to(&turtle, &end)) {
            az_build_walls(&loader->draft, &moves, wall);
        }
    }
    AZ_RELEASE(moves);
}

static bool is_point_or_absent(const cJSON *place)
{
    return !place || cJSON_IsArray(place);
}

static void read_piece(AzLoader *loader, AzFields *fields, AzWall wall)
{
    AzPieceKeys piece = {0};
    az_read_keys(fields, &az_piece_keys, &piece);
    AzHome home;
    if (!az_read_home(loader, fields->object, piece.patch, &home)) {
        return;
    }
    const AzPatchDraft *patch = az_home_patch(loader, home);
    if (patch && patch->corners.count == 0) {
        return; // Its points cannot be judged without the patch's shape.
    }
    if (!patch || !is_point_or_absent(piece.from) || !is_point_or_absent(piece.to)) {
        add_between_places(loader, piece, home, wall);
    } else if (read_ends(loader, fields, (AzWallKeys){piece.from, piece.to}, patch,
                         &wall.segment)) {
        AzPose middle = az_pose_make(home.patch, wall.segment.frame);
        az_keep_on_floor(loader, fields->object, &middle);
        az_draft_add_wall(&loader->draft, home.patch, wall);
    }
}

void az_read_segment_object(AzLoader *loader, AzFields *fields, const cJSON *pieces, AzObjectId id)
{
    AzWall wall = read_style(fields);
    wall.owner = id;
    loader->level->objects.items[id].blocks = wall.blocks;
    az_deciding_field(fields, "pieces");
    if (pieces) {
        for (const cJSON *item = az_read_items(loader->document, pieces); item; item = item->next) {
            AzFields piece;
            if (az_fields_open(&piece, loader->document, item, az_piece_keys.what)) {
                read_piece(loader, &piece, wall);
                az_fields_close(&piece);
            }
        }
    } else if (az_deciding_field(fields, "go") || az_deciding_field(fields, "ring")) {
        read_course(loader, fields, wall);
    } else {
        read_piece(loader, fields, wall);
    }
}

// Returns its index, or AZ_NONE if there is no room for it.
static AzObjectId add_door(AzLoader *loader, AzFields *fields, unsigned blocks)
{
    AzObjects *objects = &loader->level->objects;
    if (objects->count >= AZ_MAX_OBJECTS) {
        az_document_error(loader->document, fields->object,
                          "this door passes the limit of %s objects",
                          az_count_text(AZ_MAX_OBJECTS).text);
        return AZ_NONE;
    }
    AzObject door = az_object_make(&az_door_type);
    door.blocks = blocks;
    az_read_params(loader, fields, &az_door_type.script, door.data[0]);
    AZ_PUSH(*objects, door);
    AZ_PUSH(loader->objects,
            (AzObjectDraft){.source = fields->object, .place_status = AZ_NO_PLACE});
    return objects->count - 1;
}

void az_read_lines(AzLoader *loader, const cJSON *list)
{
    for (const cJSON *item = az_read_items(loader->document, list); item; item = item->next) {
        AzFields fields;
        if (!az_fields_open(&fields, loader->document, item, az_line_keys.what)) {
            continue;
        }
        AzWall wall = read_style(&fields);
        AzLineKeys line = {0};
        az_read_keys(&fields, &az_line_keys, &line);
        if (line.open) {
            wall.owner = add_door(loader, &fields, wall.blocks);
        }
        read_course(loader, &fields, wall);
        az_fields_close(&fields);
    }
}

void az_chain_segment_faces(AzLevel *level)
{
    for (AzFaceId i = level->world.faces.count - 1; i >= 0; i--) {
        AzFace *face = az_world_face(&level->world, i);
        if (face->owner != AZ_NONE && i < face->reverse) {
            AzObject *object = &level->objects.items[face->owner];
            face->next_piece = object->face;
            object->face = i;
            object->pose = az_pose_make(face->patch, face->segment.frame);
        }
    }
}
