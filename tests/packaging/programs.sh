# What the built programs say that they take. Each function prints one name a line.
# shellcheck shell=bash

PATH=$PROGRAMS:$PATH

commands() {
  prowl-cli --help | awk '/^  [a-z]/ { print $1 }' | grep .
}

# Usage: options PROGRAM [COMMAND]
options() {
  "$@" --help | awk '/^  -/ { sub(/=.*/, "", $1); sub(/=.*/, "", $2); print $1 ~ /,$/ ? $2 : $1 }' |
    grep .
}

templates() {
  { prowl-cli new --template '?' 2>&1 || true; } | grep -oP '"\K[a-z0-9-]+(?=")'
}

formats() {
  { prowl-cli export level.prowl.json 2>&1 || true; } | grep -oP '(one of|,) \K[a-z0-9-]+'
}
