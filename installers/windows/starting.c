#include "starting.h"

#include <shlwapi.h>
#include <wchar.h>

BOOL run_runeboard(const wchar_t *python, STARTUPINFOW *startup, DWORD *status) {
    static wchar_t folder[LONGEST], command[3 * LONGEST];
    PROCESS_INFORMATION process;
    GetModuleFileNameW(NULL, folder, LONGEST);
    PathRemoveFileSpecW(folder);
    /* The arguments go on as they were quoted. */
    swprintf(command, ARRAYSIZE(command), L"\"%ls\\%ls\" -m runeboard_editor %ls", folder, python,
             PathGetArgsW(GetCommandLineW()));
    if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, startup, &process)) return FALSE;
    WaitForSingleObject(process.hProcess, INFINITE);
    return GetExitCodeProcess(process.hProcess, status);
}
