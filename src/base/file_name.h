// Which names a file can have on every system that the game runs on.
#pragma once

#include <stdbool.h>

/// Whether Windows, which is the strictest, reads each part of a relative name as Linux does. The
/// parts are separated by slashes. None may have a control character or any of \ : * ? " < > |, end
/// in a dot or a space ("." and ".." aside), or name a device, as "NUL" and "com1.json" do.
bool az_file_name_is_portable(const char *name);
