#include <windows.h>

#define LONGEST 32768

/* Run Runeboard with this program's arguments, and wait for its exit status. `python` is a path from this program's
   folder. Returns FALSE, with the reason in GetLastError, if it did not start. */
BOOL run_runeboard(const wchar_t *python, STARTUPINFOW *startup, DWORD *status);
