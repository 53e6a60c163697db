@echo off
rem Double-click to start Fan Tan.
cd /d "%~dp0"
if not exist start.py (
    echo Please unzip the whole Fan Tan folder first: right-click the zip and choose Extract All.
    pause
    exit /b 1
)
set "FANTAN_PYTHON="
for %%P in ("py -3" "python" "python3") do if not defined FANTAN_PYTHON (
    %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set "FANTAN_PYTHON=%%~P"
)
if not defined FANTAN_PYTHON (
    echo Fan Tan needs Python 3.11 or newer, and none was found.
    echo Get it from https://www.python.org/downloads/ and then double-click this file again.
    pause
    exit /b 1
)
%FANTAN_PYTHON% start.py %*
if errorlevel 1 (
    pause
    exit /b 1
)
