#!/bin/sh
here=$(dirname "$0")
exec "$here/app/node" "$here/app/lib/main.js"
