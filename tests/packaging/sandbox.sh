# Works the installed Flatpak from outside, with real keys and the real portal.
# shellcheck shell=bash

id=app.prowl.Prowl

# Usage: within SECONDS COMMAND…
within() {
  local deadline=$((SECONDS + $1))
  until "${@:2}"; do
    ((SECONDS < deadline)) || return 1
    sleep 0.2
  done
}

await() {
  within 90 "$@" || {
    echo "gave up waiting for: $*. The window in front is: $(title)"
    return 1
  }
}

not() { ! "$@"; }
title() { xdotool getactivewindow getwindowname 2>/dev/null || true; }
title_starts() { [[ $(title) == "$1"* ]]; }
is_painted() { (($(import -silent -window root -crop 600x400+200+100 -format %k info:) > 3)); }
await_title() { await title_starts "$1" && await is_painted; }
has_focus() { [[ $(xdotool getactivewindow 2>/dev/null) == "$1" ]]; }
press() { xdotool key "$@"; }

# Usage: press_until KEYS TITLE. Nothing outside can see when a new window or button is ready.
press_until() {
  await leads_to "$@"
}

leads_to() {
  local keys
  read -ra keys <<<"$1"
  press "${keys[@]}"
  within 20 title_starts "$2"
}

# Only ours: the list comes from this desktop's own runtime folder.
instances() { flatpak ps --columns=instance; }
is_running() { [[ -n $(instances) ]]; }

# shellcheck disable=SC2120 # the cases give it arguments
start_editor() {
  flatpak run --file-forwarding $id "$@" >>"$HOME/log" 2>&1 &
}

quit_editor() {
  press ctrl+q
  await not is_running
}

kill_editor() {
  local instance
  for instance in $(instances); do
    flatpak kill "$instance"
  done
  await not is_running
}

has_documents() { grep -q " $XDG_RUNTIME_DIR/doc " /proc/self/mounts; }

# As logging out does. This desktop's bus starts it again for the next sandbox.
restart_document_portal() {
  local reply
  reply=$(gdbus call --session --dest org.freedesktop.DBus --object-path / \
    --method org.freedesktop.DBus.GetConnectionUnixProcessID org.freedesktop.portal.Documents)
  kill "$(grep -oP ' \K\d+' <<<"$reply")"
  await not has_documents
}

in_sandbox() {
  flatpak run --file-forwarding --command="$1" $id "${@:2}"
}

# Usage: choose_file TITLE PATH. It pastes, because the chooser's completion races with typing.
choose_file() {
  await_title "$1"
  printf %s "$2" | xclip -selection clipboard >/dev/null 2>&1
  # Among the recent files, where it starts, it takes no folder.
  [[ ! -d $2 ]] || press alt+Home
  [[ ! -e $2 ]] || press ctrl+l
  press ctrl+a ctrl+v
  await accept_chooser "$1"
}

# The chooser ignores Enter until it has looked the name up.
accept_chooser() {
  press Return
  within 10 not title_starts "$1"
}

# Starts the editor, and opens the file with Ctrl+O.
open_level() {
  start_editor
  await_title Prowl
  press_until ctrl+o 'Open Level'
  choose_file 'Open Level' "$1"
  await_title "${1##*/}"
}

# As a user does who has been in another program.
leave_and_return() {
  local window
  window=$(xdotool getactivewindow)
  xdotool windowminimize --sync "$window"
  await not title_starts "$1"
  xdotool windowactivate "$window"
}

take_picture() {
  import -silent -window root "$PICTURES/$1.png"
}
