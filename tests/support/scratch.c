#define _XOPEN_SOURCE 700 // NOLINT: POSIX chose this reserved name.
#include "support/scratch.h"

#include "base/file.h"
#include "base/system.h"

#include <string.h>

Path make_scratch(void)
{
    const char *root = getenv("TMPDIR");
    Path folder;
    snprintf(folder.text, sizeof folder.text, "%s/azimuth-test-XXXXXX",
             root && *root ? root : "/tmp");
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

Path path_in(const Path *folder, const char *name)
{
    Path path;
    assert_true(snprintf(path.text, sizeof path.text, "%s/%s", folder->text, name) <
                (int)sizeof path.text);
    return path;
}

void remove_scratch(const Path *folder)
{
    AzStrings names = {0};
    az_system_list(folder->text, &names);
    for (int i = 0; i < names.count; i++) {
        Path inner = path_in(folder, names.items[i]);
        remove_scratch(&inner);
    }
    az_strings_release(&names);
    remove(folder->text);
}

void write_text(const Path *folder, const char *name, const char *text)
{
    assert_true(az_file_write(path_in(folder, name).text, text, strlen(text), &(AzError){0}));
}

char *read_text(const Path *folder, const char *name)
{
    AzBytes bytes = {0};
    assert_true(az_file_read(path_in(folder, name).text, 8, &bytes, &(AzError){0}));
    return bytes.data;
}

void expect_text(const Path *folder, const char *name, const char *text)
{
    char *found = read_text(folder, name);
    assert_string_equal(found, text);
    free(found);
}
