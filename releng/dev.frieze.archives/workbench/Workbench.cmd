@echo off
rem Opens the workbench on a double click.
call "%~dp0bin\frieze.cmd" ide %* || pause
