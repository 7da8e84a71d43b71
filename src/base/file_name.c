#include "base/file_name.h"

#include "base/text.h"

// Windows takes the superscripts of Latin-1 for digits here.
static bool is_port_number(const char *text)
{
    static const char *const superscripts[] = {"¹", "²", "³"};
    for (int i = 0; i < AZ_COUNT(superscripts); i++) {
        if (strcmp(text, superscripts[i]) == 0) {
            return true;
        }
    }
    return text[0] >= '0' && text[0] <= '9' && !text[1];
}

// An extension, and spaces before it, do not stop a name from meaning the device.
static bool names_device(const char *part)
{
    static const char *const devices[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    size_t length = strcspn(part, "./");
    while (length > 0 && part[length - 1] == ' ') {
        length--;
    }
    char stem[sizeof "CONOUT$"] = "";
    if (length >= sizeof stem) {
        return false;
    }
    memcpy(stem, part, length);
    for (int i = 0; i < AZ_COUNT(devices); i++) {
        if (az_text_matches(stem, devices[i])) {
            return true;
        }
    }
    const char port[] = {stem[0], stem[1], stem[2], '\0'};
    return (az_text_matches(port, "COM") || az_text_matches(port, "LPT")) &&
           is_port_number(stem + strlen(port));
}

static bool is_portable_part(const char *part, size_t length)
{
    if (length <= strlen("..") && strspn(part, ".") == length) {
        return true;
    }
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)part[i] < ' ' || strchr("\\:*?\"<>|", part[i])) {
            return false;
        }
    }
    return part[length - 1] != '.' && part[length - 1] != ' ' && !names_device(part);
}

bool az_file_name_is_portable(const char *name)
{
    for (const char *part = name; *part; part += strspn(part, "/")) {
        size_t length = strcspn(part, "/");
        if (!is_portable_part(part, length)) {
            return false;
        }
        part += length;
    }
    return true;
}
