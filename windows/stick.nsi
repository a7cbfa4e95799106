; handfoot.exe, which starts the copy on a USB stick with its data beside it.

Target amd64-unicode
Name "handfoot"
OutFile "${OUTPUT}"
Icon "${PROGRAM}/handfoot.ico"
RequestExecutionLevel user
SilentInstall silent

Section
  IfFileExists "$EXEDIR\python\pythonw.exe" extracted
    MessageBox MB_ICONINFORMATION "Right-click the zip file, choose Extract All, and choose your USB stick. Then start handfoot from the stick."
    Abort
  extracted:
  System::Call 'kernel32::SetEnvironmentVariable(t "HANDFOOT_DATA_DIR", t "$EXEDIR\data")'
  Exec '"$EXEDIR\python\pythonw.exe" -m handfoot.window --stick'
SectionEnd
