@echo off
title Letreiro
rem Explorer runs a file from inside a zip by unpacking that one file alone.
if not exist "%~dp0app\node.exe" goto zipped
"%~dp0app\node.exe" "%~dp0app\lib\main.js" || pause
exit /b

:zipped
rem No accents: this window's code page is not known.
echo Primeiro extraia o zip: clique nele com o botao direito e escolha "Extrair Tudo". Deixe este arquivo na pasta nova.
echo First unpack the zip: right-click it and choose "Extract All". Leave this file in the new folder.
echo Primero descomprime el zip: haz clic derecho y elige "Extraer todo". Deja este archivo en la carpeta nueva.
pause
