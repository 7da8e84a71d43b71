#include "support/packs.h"

#include "support/maps.h"

#include "base/path.h"
#include "base/system.h"

void write_json(const Path *folder, const char *name, const char *text)
{
    char *parent = az_path_folder(path_in(folder, name).text);
    az_system_make_folder(parent);
    AzBytes json = quoted(text);
    write_text(folder, name, json.data);
    free(json.data);
    free(parent);
}

void write_one_push(const Path *folder, const char *name, const char *title)
{
    char *text =
        az_text_format("{'title': '%s', 'spaces': [{'kind': 'board', 'rows': ['@$.']}]}", title);
    write_json(folder, name, text);
    free(text);
}

Path write_pack(const Path *folder, const char *name)
{
    Path pack = path_in(folder, name);
    write_json(&pack, "pack.json",
               "{'format': 1, 'title': 'Loops', 'author': 'Ana', // A comment.\n"
               " 'translations': {'es': {'title': 'Lazos'}},\n"
               " 'chapters': [\n"
               "  {'title': 'Early', 'levels': ['a', {'name': 'b', 'optional': true}]},\n"
               "  {'title': 'Late', 'levels': ['c', {'name': 'd', 'optional': true}]}]}\n");
    write_one_push(&pack, "a.json", "Level A");
    write_one_push(&pack, "b.json", "Level B");
    write_one_push(&pack, "c.json", "Level C");
    write_one_push(&pack, "d.json", "Level D");
    return pack;
}
