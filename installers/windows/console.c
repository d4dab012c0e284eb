/* bin\runeboard.exe: the command line. */
#include <stdio.h>

#include "starting.h"

/* Python hears Ctrl-C too, and decides what it means. */
static BOOL WINAPI keep_waiting(DWORD event) { return TRUE; }

int wmain(void) {
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    DWORD status;
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (run_runeboard(L"..\\python\\python.exe", &startup, &status)) return status;
    fprintf(stderr, "runeboard: Its Python did not start (error %lu). Install Runeboard again.\n", GetLastError());
    return 2;
}
