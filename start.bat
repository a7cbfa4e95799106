@echo off
rem Starts handfoot, setting it up the first time. Options go to "handfoot serve";
rem "start.bat COMMAND" runs another command.
setlocal
set "NEW_ENOUGH=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul && goto found
set "PYTHON=python"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul && goto found
echo handfoot needs Python 3.11 or newer. Install it from python.org, then try again. 1>&2
goto failed

:found
%PYTHON% "%~dp0scripts\environment.py" "%~dp0.venv-start" "%~dp0requirements\run.txt" || goto failed
set "FIRST=%~1-"
if not "%FIRST:~0,1%"=="-" goto command
"%~dp0.venv-start\Scripts\python.exe" "%~dp0manage.py" serve %* || goto failed
exit /b 0

:command
"%~dp0.venv-start\Scripts\python.exe" "%~dp0manage.py" %*
exit /b %ERRORLEVEL%

:failed
rem After a double click, the window would close before the message could be read.
pause
exit /b 2
