#include "base/user.h"

#include "base/path.h"
#include "base/system.h"

const char *const az_no_user_folder_message =
    "there is no folder to save in; check HOME or XDG_DATA_HOME";

// NULL unless the variable holds an absolute path.
static const char *folder_in(const char *variable)
{
    const char *folder = getenv(variable);
    return folder && *folder == '/' ? folder : NULL;
}

// SDL_GetPrefPath would follow an XDG_DATA_HOME that is empty or relative.
char *az_user_data_folder(void)
{
    const char *chosen = folder_in("XDG_DATA_HOME");
    if (chosen) {
        return az_text_copy(chosen);
    }
    const char *home = folder_in("HOME");
    return home ? az_path_join(home, ".local/share") : NULL;
}

char *az_user_home_folder(void)
{
    const char *home = getenv("HOME");
    char *folder = home ? az_system_real_path(home) : NULL;
    return folder ? folder : az_text_copy("/");
}

void az_user_list_drives(AzStrings *roots)
{
    (void)roots;
}
