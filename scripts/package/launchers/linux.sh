#!/bin/sh
here=$(dirname "$(readlink -f "$0")")

# A file manager gives a script no window, and closing the window is how the game ends.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in 'gnome-terminal --' 'ptyxis --' 'konsole -e' 'xfce4-terminal -x' 'mate-terminal -x' 'x-terminal-emulator -e' 'xterm -e'; do
    command -v "${terminal% *}" >/dev/null && exec $terminal sh "$here/Letreiro.sh"
  done
fi

# An archive manager runs a file from inside a zip by unpacking that one file alone.
if [ ! -f "$here/app/node" ]; then
  echo 'Extraia o zip inteiro e abra o Letreiro na pasta nova, sem tirá-lo de lá.'
  echo 'Unpack the whole zip, and start Letreiro in the new folder without moving it out.'
  echo 'Descomprime todo el zip y abre Letreiro en la carpeta nueva, sin sacarlo de ahí.'
  read -r _
  exit 1
fi

# After a failure the window waits for Enter, so that the reason can be read.
"$here/app/node" "$here/app/lib/main.js" || { read -r _; exit 1; }
