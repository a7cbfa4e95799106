; Installs handfoot for one user. Events live in another folder, which this never touches.

Target amd64-unicode
Name "handfoot"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\handfoot"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib
SetFont "Segoe UI" 10
BrandingText "handfoot ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "handfoot setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\handfoot"
!define WINDOW "$INSTDIR\python\pythonw.exe"
!define WINDOW_ARGUMENTS "-m handfoot.window"

!define MUI_ICON "${PROGRAM}/handfoot.ico"
!define MUI_UNICON "${PROGRAM}/handfoot.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PROGRAM}/../side.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install handfoot"
!define MUI_WELCOMEPAGE_TEXT "handfoot runs a Hand && Foot tournament on this computer.$\n$\nInstalling needs no internet and no administrator.$\n$\nIf handfoot is here already, it is stopped, backed up and replaced. Your events are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "handfoot is ready"
!define MUI_FINISHPAGE_TEXT "From now on, start it with the two cards on your desktop, or from the Start menu."
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${WINDOW_ARGUMENTS}"
!define MUI_FINISHPAGE_RUN_TEXT "Start handfoot now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your events and their backups stay on this computer, and open again if you install handfoot later."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro StopAndRemoveProgram OPTIONS
  DetailPrint "Stopping handfoot"
  ${Do}
    nsExec::ExecToStack '"$INSTDIR\python\python.exe" -m handfoot close_window ${OPTIONS}'
    Pop $0
    ; 2 is a refusal. Any other failure means a missing or broken copy, which must be replaceable.
    ${If} $0 != 2
      ${Break}
    ${EndIf}
    Pop $1
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$1" /SD IDCANCEL IDCANCEL`
      Abort "Nothing was changed."
    ${EndIf}
  ${Loop}
  ; The window's process takes a moment to end, and holds its files until then.
  ${For} $0 1 60
    Delete "${WINDOW}"
    ${IfNot} ${FileExists} "${WINDOW}"
      ${Break}
    ${EndIf}
    Sleep 250
  ${Next}
  ${If} ${FileExists} "${WINDOW}"
    Abort "handfoot's window is still open. Close it, then try again."
  ${EndIf}
  RMDir /r "$INSTDIR\python"
  RMDir /r "$INSTDIR\licences"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "handfoot needs Windows 10 or newer." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  ${If} ${FileExists} "$INSTDIR\handfoot.cmd"
    !insertmacro StopAndRemoveProgram --upgrade
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\handfoot.lnk" "${WINDOW}" "${WINDOW_ARGUMENTS}" "$INSTDIR\handfoot.ico"
  CreateShortcut "$DESKTOP\handfoot.lnk" "${WINDOW}" "${WINDOW_ARGUMENTS}" "$INSTDIR\handfoot.ico"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "handfoot"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\handfoot.ico"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro StopAndRemoveProgram ""
  Delete "$INSTDIR\handfoot.cmd"
  Delete "$INSTDIR\handfoot.ico"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\handfoot.lnk"
  Delete "$DESKTOP\handfoot.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
