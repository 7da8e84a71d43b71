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

// This takes the place of what is behind MinGW's fprintf. That writes a byte at a time, and a
// console then shows each byte of a character as a wrong one.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
AZ_PRINTF(2, 0) int __mingw_vfprintf(FILE *stream, const char *format, va_list arguments)
{
    char *text = az_text_format_list(format, arguments);
    int length = fputs(text, stream) < 0 ? -1 : (int)strlen(text);
    free(text);
    return length;
}

static bool leads_somewhere(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

// Wine's freopen refuses a stream that has never had a file.
static bool connect_stream(FILE *stream, const char *path, int flags)
{
    int descriptor = _open(path, _O_RDWR | flags);
    if (descriptor >= 0) {
        stream->_file = descriptor;
    }
    return descriptor >= 0;
}

// Returns whether standard error now leads somewhere.
static bool join_parent_console(void)
{
    bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) {
        return false;
    }
    if (!has_output) {
        connect_stream(stdout, "CONOUT$", 0);
    }
    return connect_stream(stderr, "CONOUT$", 0);
}

// The file goes when the program ends, however it ends.
static bool keep_messages(void)
{
    char folder[MAX_PATH + 1] = "";
    char path[MAX_PATH] = "";
    return GetTempPathA(sizeof folder, folder) > 0 && GetTempFileNameA(folder, "az", 0, path) &&
           connect_stream(stderr, path, _O_TEMPORARY);
}

// The reason for a failure comes last, so it is the last lines that are shown.
static void show_kept_messages(void)
{
    int kept = _fileno(stderr);
    long excess = _filelength(kept) - LONGEST_BOX;
    char text[LONGEST_BOX + 1] = "";
    _lseek(kept, excess > 0 ? excess : 0, SEEK_SET);
    _read(kept, text, LONGEST_BOX);
    const char *line_end = strchr(text, '\n');
    const char *shown = excess > 0 && line_end && line_end[1] ? line_end + 1 : text;
    MessageBoxA(NULL, shown, "Azimuth", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

static void pass_bytes_through(FILE *stream)
{
    _setmode(_fileno(stream), _O_BINARY);
    setvbuf(stream, NULL, _IONBF, 0);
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
    pass_bytes_through(stdout);
    pass_bytes_through(stderr);
    understand_escapes(STD_ERROR_HANDLE);
    UINT code_page = GetConsoleOutputCP(); // It is the shell's too, so it is put back.
    SetConsoleOutputCP(CP_UTF8);

    int status = run(argc, argv);

    SetConsoleOutputCP(code_page);
    if (keeps && status != 0) {
        show_kept_messages();
    }
    return status;
}
