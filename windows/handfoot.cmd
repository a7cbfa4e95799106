@echo off
rem Runs one of the commands, such as: handfoot.cmd standings spring
setlocal
rem Only the copy for a USB stick has handfoot.exe, and it keeps its data beside it.
if exist "%~dp0handfoot.exe" set "HANDFOOT_DATA_DIR=%~dp0data"
"%~dp0python\python.exe" -m handfoot %*
