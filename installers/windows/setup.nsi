; Debian's Wine may lack its 32-bit half, and the program is 64-bit anyway.
Target amd64-unicode
!ifdef QUICK
  SetCompress off
!else
  SetCompressor /SOLID lzma
  SetCompressorDictSize 128
!endif
!include MUI2.nsh
!include WinVer.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Runeboard"
!define BOARD "Runeboard.Board"
!define SHORTCUT "$SMPROGRAMS\Runeboard.lnk"
!define PYTHON '"$INSTDIR\python\python.exe"'

Name Runeboard
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Runeboard"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "Runeboard ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "Runeboard Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${WORK}/runeboard.ico"
!define MUI_UNICON "${WORK}/runeboard.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/welcome.bmp"
!define MUI_WELCOMEPAGE_TEXT "Draw a board game, play it, balance it and print it.$\n$\nThis installs Runeboard \
  ${VERSION} for you alone, in place of any earlier version. Your boards and settings stay as they are."
!define MUI_FINISHPAGE_TEXT "Runeboard is in your Start menu."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION OpenEditor
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Runeboard. Your boards and settings stay."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Runeboard is open. Save your work, close it, and \
        press Retry." /SD IDCANCEL IDRETRY`
      Abort "Runeboard is open, so nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

; Removes the program's own folders, and only from a place that this installer filled.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\Uninstall Runeboard.exe"
    !insertmacro WaitUntilClosed "$INSTDIR\python\pythonw.exe"
    !insertmacro WaitUntilClosed "$INSTDIR\python\python.exe"
    !insertmacro WaitUntilClosed "$INSTDIR\Runeboard.exe"
    nsExec::Exec '${PYTHON} "$INSTDIR\python\user_path.py" remove'
    Pop $0
    RMDir /r "$INSTDIR\python"
    RMDir /r "$INSTDIR\Licenses"
  ${EndIf}
!macroend

!macro TellWindows
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "Runeboard needs Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function OpenEditor
  Exec '"$INSTDIR\Runeboard.exe"'
FunctionEnd

Function GiveShortcutTheTaskbarId
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
  ${If} $0 P<> 0
    ${IPersistFile::Load} $0 '("${SHORTCUT}",${STGM_READWRITE})'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}",.r1)'
    ${If} $1 P<> 0
      System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r2'
      System::Call 'shlwapi::SHStrDupW(w "${TASKBAR_ID}", *p.r4)'
      System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},,$4)p.r3'
      ${IPropertyStore::SetValue} $1 '($2,$3)'
      ${IPropertyStore::Commit} $1 ""
      ${IUnknown::Release} $1 ""
      ${IPersistFile::Save} $0 '("${SHORTCUT}",1)'
    ${EndIf}
    ${IUnknown::Release} $0 ""
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  ; First, so that an installation that is cut short can be replaced or removed.
  WriteUninstaller "$INSTDIR\Uninstall Runeboard.exe"
  File /r "${WORK}/Runeboard/*"

  DetailPrint "Getting ready for a quick start"
  SetDetailsPrint none
  nsExec::Exec '${PYTHON} -m compileall -qq -j 0 "$INSTDIR\python\Lib"'
  Pop $0
  nsExec::Exec '${PYTHON} "$INSTDIR\python\user_path.py"'
  Pop $0

  ; The shortcut, and the finish page's editor, start in the last output folder.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\Runeboard.exe"
  Call GiveShortcutTheTaskbarId

  ; Windows sees only ".json" of ".board.json". So Runeboard joins "Open with", and does not claim the suffix.
  WriteRegStr HKCU "Software\Classes\${BOARD}" "" "Runeboard board"
  WriteRegStr HKCU "Software\Classes\${BOARD}" AppUserModelID "${TASKBAR_ID}"
  WriteRegStr HKCU "Software\Classes\${BOARD}\DefaultIcon" "" '"$INSTDIR\Runeboard.exe",0'
  WriteRegStr HKCU "Software\Classes\${BOARD}\shell\open\command" "" '"$INSTDIR\Runeboard.exe" edit "%1"'
  WriteRegStr HKCU "Software\Classes\.json\OpenWithProgids" "${BOARD}" ""

  WriteRegStr HKCU "${ENTRY}" DisplayName Runeboard
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\Runeboard.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall Runeboard.exe"'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  !insertmacro TellWindows
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Runeboard.exe"
  Delete "$INSTDIR\bin\runeboard.exe"
  Delete "$INSTDIR\Uninstall Runeboard.exe"
  ; These go only if they are empty: a board may have been saved here.
  RMDir "$INSTDIR\bin"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "Software\Classes\${BOARD}"
  DeleteRegValue HKCU "Software\Classes\.json\OpenWithProgids" "${BOARD}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellWindows
SectionEnd
