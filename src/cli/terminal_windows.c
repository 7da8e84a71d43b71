// azimuth.com always has a console. azimuth.exe has none of its own: it prints where it was told
// to, or else in the console that started it, or else, after a double click, in a message box.
#include "cli/terminal.h"

#include "base/text.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

/// In bytes. A message box does not scroll.
#define LONGEST_BOX 1500

static bool leads_somewhere(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

// Returns whether standard error now leads somewhere.
static bool join_parent_console(void)
{
    bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) {
        return false;
    }
    if (!has_output) {
        freopen("CONOUT$", "w", stdout);
    }
    return freopen("CONOUT$", "w", stderr) != NULL;
}

// The file has no name once the program has ended, however it ends.
static bool keep_messages(void)
{
    char folder[MAX_PATH + 1] = "";
    char path[MAX_PATH] = "";
    return GetTempPathA(sizeof folder, folder) > 0 && GetTempFileNameA(folder, "az", 0, path) &&
           freopen(path, "w+bTD", stderr);
}

// The reason for a failure comes last, so it is the last lines that are shown.
static void show_kept_messages(void)
{
    char text[LONGEST_BOX + 1] = "";
    bool is_cut = ftell(stderr) > LONGEST_BOX;
    fseek(stderr, is_cut ? -LONGEST_BOX : 0, is_cut ? SEEK_END : SEEK_SET);
    size_t length = fread(text, 1, LONGEST_BOX, stderr);
    size_t first_line = strcspn(text, "\n") + 1;
    const char *shown = is_cut && first_line < length ? text + first_line : text;
    MessageBoxA(NULL, shown, "Azimuth", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

static void understand_escapes(DWORD stream)
{
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(stream), &mode)) {
        SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

int az_terminal_run(int (*run)(int argc, char **argv), int argc, char **argv)
{
    SetErrorMode(SEM_FAILCRITICALERRORS); // An empty drive is then an error, and not a dialog.
    bool keeps = !leads_somewhere(STD_ERROR_HANDLE) && !join_parent_console() && keep_messages();
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0);
    understand_escapes(STD_ERROR_HANDLE);
    UINT code_page = GetConsoleOutputCP(); // It is the shell's too, so it is put back.
    SetConsoleOutputCP(CP_UTF8);

    int status = run(argc, argv);

    fflush(stdout);
    SetConsoleOutputCP(code_page);
    if (keeps && status != 0) {
        show_kept_messages();
    }
    return status;
}
