#!/bin/sh
here=$(dirname "$0")

# An archive manager runs a file from inside a zip by unpacking that one file alone.
if [ ! -f "$here/app/node" ]; then
  echo 'Extraia o zip inteiro e abra o Letreiro na pasta nova, sem tirá-lo de lá.'
  echo 'Unpack the whole zip, and start Letreiro in the new folder without moving it out.'
  echo 'Descomprime todo el zip y abre Letreiro en la carpeta nueva, sin sacarlo de ahí.'
  exit 1
fi

exec "$here/app/node" "$here/app/lib/main.js"
