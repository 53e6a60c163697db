@echo off
rem Double-click to start Fan Tan.
setlocal
rem A network share cannot be the current folder, so nothing below relies on this.
cd /d "%~dp0" 2>nul
if not exist "%~dp0start.py" goto zipped

set "FANTAN_CHECK=import sys; assert sys.version_info >= (3, 11)"
set "FANTAN_PYTHON=py -3"
%FANTAN_PYTHON% -c "%FANTAN_CHECK%" >nul 2>&1
if %errorlevel% equ 0 goto found
set "FANTAN_PYTHON=python"
%FANTAN_PYTHON% -c "%FANTAN_CHECK%" >nul 2>&1
if %errorlevel% equ 0 goto found
set "FANTAN_PYTHON=python3"
%FANTAN_PYTHON% -c "%FANTAN_CHECK%" >nul 2>&1
if %errorlevel% equ 0 goto found
echo Fan Tan needs Python 3.11 or newer, and none was found.
echo Get it from https://www.python.org/downloads/ and then double-click this file again.
goto stay_open

:found
%FANTAN_PYTHON% "%~dp0start.py" %*
if %errorlevel% equ 0 exit /b 0
goto stay_open

:zipped
echo Please unzip the whole Fan Tan folder first: right-click the zip and choose Extract All.

:stay_open
pause
exit /b 1
