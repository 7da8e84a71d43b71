#include "base/user.h"

#include "base/path.h"
#include "base/system.h"

#include <windows.h>

const char *const az_no_user_folder_message = "there is no folder to save in; check APPDATA";

char *az_user_data_folder(void)
{
    const char *folder = getenv("APPDATA");
    return folder && !az_path_is_relative(folder) ? az_text_copy(folder) : NULL;
}

char *az_user_home_folder(void)
{
    const char *home = getenv("USERPROFILE");
    char *folder = home ? az_system_real_path(home) : NULL;
    return folder ? folder : az_text_copy("C:\\");
}

void az_user_list_drives(AzStrings *roots)
{
    char letter = 'A';
    for (DWORD drives = GetLogicalDrives(); drives != 0; drives >>= 1, letter++) {
        if (drives & 1) {
            AZ_PUSH(*roots, az_text_format("%c:\\", letter));
        }
    }
}
