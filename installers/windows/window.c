/* Runeboard.exe: the editor, with no console. What it prints goes to a log, and a failure is shown.
   That is done here, outside Python, so that it holds when Python itself is damaged or crashes. */
#include <stdio.h>
#include <wchar.h>

#include "starting.h"

#define LONGEST_LOG 1000000
#define SHOWN 900

static wchar_t log_path[LONGEST];

/* In the same folder as `profile_folder` gives. Several windows may add to it at once. */
static HANDLE open_log(SECURITY_ATTRIBUTES *inherited) {
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!GetEnvironmentVariableW(L"RUNEBOARD_PROFILE", log_path, LONGEST / 2))
        ExpandEnvironmentStringsW(L"%LOCALAPPDATA%\\runeboard", log_path, LONGEST / 2);
    CreateDirectoryW(log_path, NULL);
    wcscat(log_path, L"\\runeboard.log");
    if (GetFileAttributesExW(log_path, GetFileExInfoStandard, &facts) && facts.nFileSizeLow > LONGEST_LOG)
        DeleteFileW(log_path);
    return CreateFileW(log_path, GENERIC_READ | FILE_APPEND_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE, inherited,
                       OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
}

static void note_failure(HANDLE log, const char *what, DWORD number) {
    char line[200];
    DWORD written;
    WriteFile(log, line, sprintf(line, "%s (0x%lX).\r\n", what, number), &written, NULL);
}

/* Shows the end of what the log has gained since `start`. */
static void show_failure(HANDLE log, DWORD start) {
    static wchar_t words[SHOWN + 1], message[2 * LONGEST];
    char bytes[SHOWN];
    DWORD end = GetFileSize(log, NULL), count = 0;
    SetFilePointer(log, end - start > SHOWN ? end - SHOWN : start, NULL, FILE_BEGIN);
    ReadFile(log, bytes, SHOWN, &count, NULL);
    MultiByteToWideChar(CP_UTF8, 0, bytes, count, words, SHOWN);
    wchar_t *cut = end - start > SHOWN ? wcschr(words, L'\n') : NULL;
    swprintf(message, ARRAYSIZE(message), L"Runeboard had to stop.\n\n%ls\nThis is also in %ls",
             cut && cut[1] ? cut + 1 : words, log_path);
    MessageBoxW(NULL, message, L"Runeboard had to stop", MB_ICONERROR | MB_SETFOREGROUND);
}

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, PWSTR arguments, int show) {
    static wchar_t taskbar_id[] = TASKBAR_ID;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    HANDLE log = open_log(&inherited);
    DWORD start = GetFileSize(log, NULL), status = 2;
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES | STARTF_TITLEISAPPID,
        .lpTitle = taskbar_id,
        .hStdInput = CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ, &inherited, OPEN_EXISTING, 0, NULL),
        .hStdOutput = log,
        .hStdError = log,
    };
    /* For the log, to which the background process writes too. */
    SetEnvironmentVariableW(L"PYTHONUTF8", L"1");
    if (!run_runeboard(L"python\\pythonw.exe", &startup, &status))
        note_failure(log, "Install it again: its Python did not start", GetLastError());
    else if (status && GetFileSize(log, NULL) == start)
        note_failure(log, "It ended without a word", status);
    if (status) show_failure(log, start);
    return status;
}
