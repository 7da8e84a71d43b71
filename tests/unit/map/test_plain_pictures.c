// The pictures of a plain shot.
#include "support/maps.h"

#include "map/plain_pictures.h"

TEST(a_redrawn_picture_has_its_released_one_and_any_other_is_itself)
{
    const struct {
        const char *object, *file;
    } table[] = {{"'Key', 'beam': true", "sprites/plain/keys.svg"},
                 {"'Socket', 'hand': null", "sprites/plain/sockets.svg"},
                 {"'Switch', 'trigger': 'step'", "textures/button_red.svg"},
                 {"'Crate'", "sprites/crate.svg"}};
    for (int i = 0; i < AZ_COUNT(table); i++) {
        AzLevel *level = make_map("{'patches': [{'rect': [4, 4]}], 'objects': [{'objectType': "
                                  "'Player'}, {'at': [1, 1], 'objectType': %s}]}",
                                  table[i].object);
        char *path =
            az_plain_picture_path(&level->textures.items[level->objects.items[1].look.texture]);
        assert_non_null(strstr(path, table[i].file));
        free(path);
        az_level_destroy(level);
    }
}
