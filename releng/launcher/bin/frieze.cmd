@echo off
rem Runs Frieze from the folder above this one, and writes nothing there.
setlocal
set "FRIEZE_JAVA=java"
if defined JAVA_HOME set "FRIEZE_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%FRIEZE_JAVA%" goto missing) else (where /q java || goto missing)
"%FRIEZE_JAVA%" "@%~dp0..\lib\jvm.options" "-Dfrieze.home=%~dp0.." %FRIEZE_JAVA_OPTIONS% -cp "%~dp0..\lib\frieze.jar" dev.frieze.cli.Main %*
exit /b %ERRORLEVEL%

:missing
echo frieze: cannot run "%FRIEZE_JAVA%"; install Java, version 17 or later 1>&2
exit /b 2
