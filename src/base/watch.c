#include "base/watch.h"

#include "base/system.h"
#include "base/text.h"

static uint64_t stamp_file(const char *path)
{
    return az_system_kind_of(path) == AZ_PATH_OTHER ? 0 : az_system_stamp(path);
}

// Folds in one more file. The order matters, so that two files that trade places are a change.
static uint64_t combine(uint64_t stamp, const char *path)
{
    return stamp * 31 + stamp_file(path);
}

static uint64_t stamp_all(const AzWatch *watch)
{
    uint64_t stamp = 0;
    for (int i = 0; i < watch->paths.count; i++) {
        stamp = combine(stamp, watch->paths.items[i]);
    }
    return stamp;
}

void az_watch_add(AzWatch *watch, const char *path)
{
    AZ_PUSH(watch->paths, az_text_copy(path));
    watch->known = combine(watch->known, path);
    watch->seen = watch->known;
}

bool az_watch_changed(AzWatch *watch, double now)
{
    if (now < watch->look_at) {
        return false;
    }
    watch->look_at = now + AZ_WATCH_SECONDS;
    uint64_t stamp = stamp_all(watch);
    bool settled = stamp == watch->seen;
    watch->seen = stamp;
    if (!settled || stamp == watch->known) {
        return false;
    }
    watch->known = stamp;
    return true;
}

void az_watch_accept(AzWatch *watch)
{
    watch->known = watch->seen = stamp_all(watch);
}

void az_watch_release(AzWatch *watch)
{
    az_strings_release(&watch->paths);
    *watch = (AzWatch){0};
}
