#include "map/edit/place.h"

#include "document/number.h"
#include "objects/registry.h"
#include "world/tiles.h"

bool az_edit_find_address(AzEdit *edit, const AzPose *pose, AzAddress *address)
{
    *address = az_address_of(edit->level, pose, AZ_EXACTLY);
    return address->found ||
           az_edit_refuse(edit, "no short walk from the space's origin gets there");
}

AzPose az_resting_pose(const AzWorld *world, const AzObjectType *type, const AzPose *pose)
{
    AzCell cell = az_cell_at(world, pose);
    return type && type->tiled && cell.tile != AZ_NONE ? az_cell_pose(world, cell) : *pose;
}

bool az_edit_place_json(AzEdit *edit, const char *json, const AzPose *pose)
{
    cJSON *object = az_edit_add(edit, (AzItem){AZ_ITEM_OBJECT}, json);
    AzPose resting = az_resting_pose(&edit->level->world, az_type_of_value(object), pose);
    AzAddress address;
    if (!az_edit_find_address(edit, &resting, &address)) {
        return false;
    }
    az_splice_set(&edit->document, object, "at", address.at, NULL);
    az_edit_set_home(edit, object, az_item_of_patch(edit->level, address.home));
    return true;
}

// The members that a new object of that type begins with.
static const char *name_and_type(AzEdit *edit, const AzObjectType *type)
{
    return az_edit_format(edit, "\"name\": \"%s\", \"objectType\": \"%s\"",
                          az_edit_fresh_name(edit, (AzItem){AZ_ITEM_OBJECT}, type->name),
                          type->name);
}

bool az_edit_place(AzEdit *edit, const AzObjectType *type, const AzPose *pose)
{
    if (type && type->shape != AZ_SHAPE_SEGMENT) {
        return az_edit_place_json(edit, az_edit_format(edit, "{%s}", name_and_type(edit, type)),
                                  pose);
    }
    AzAddress address;
    if (!az_edit_find_address(edit, pose, &address)) {
        return false;
    }
    if (type) {
        AzCourse course = az_course_make(edit->level, pose, (AzVec2){0, 1}, true);
        return az_edit_draw(edit, AZ_DRAW_DOOR, &course, false);
    }
    AzItem home = az_item_of_patch(edit->level, address.home);
    if (home.kind != AZ_ITEM_SPACE) { // Only a space has a list of pillars.
        return az_edit_draw(edit, AZ_DRAW_STONE,
                            &(AzCourse){.start = address, .length = AZ_DEFAULT_PILLAR}, true);
    }
    az_edit_add(
        edit, (AzItem){AZ_ITEM_PILLAR, .owner = home.index},
        az_edit_format(edit, "{\"at\": %s, \"radius\": %g}", address.at, AZ_DEFAULT_PILLAR));
    return true;
}

bool az_edit_draw(AzEdit *edit, AzLineKind kind, const AzCourse *course, bool ring)
{
    static const char *const styles[AZ_DRAW_KINDS] = {
        "", ", \"glass\": true", ", \"blocks\": [\"key\"]", ", \"paint\": \"#4fa3a5\"", ""};
    if (!course->start.found || course->length < AZ_SHORTEST_LINE) {
        return az_edit_refuse(edit, "that line has no length; click two places on the floor");
    }
    const char *shape =
        ring ? az_edit_format(edit, "\"ring\": %s", az_number_text(course->length).text)
             : az_edit_format(edit, "\"go\": %s",
                              az_edit_leg(edit, course->bearing, course->length));
    bool door = kind == AZ_DRAW_DOOR;
    const char *json =
        az_edit_format(edit, "{%s\"start\": %s, %s%s}",
                       door ? az_edit_format(edit, "%s, ", name_and_type(edit, &az_door_type)) : "",
                       course->start.at, shape, styles[kind]);
    cJSON *line = az_edit_add(edit, (AzItem){door ? AZ_ITEM_OBJECT : AZ_ITEM_LINE}, json);
    az_edit_set_home(edit, line, az_item_of_patch(edit->level, course->start.home));
    return true;
}
