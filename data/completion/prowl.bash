# Completion for prowl and prowl-cli. It asks the programs what they take, so it can't fall behind.
# shellcheck shell=bash

# The names that prowl-cli lists when it refuses an empty one.
_prowl_choices() {
  LC_ALL=C "$@" 2>&1 </dev/null | sed -n 's/.* one of //; s/, not .*//; s/[",]//gp'
}

_prowl_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_prowl_offer_files() {
  compopt -o filenames -o plusdirs 2>/dev/null
  local pattern
  for pattern in "${@:2}"; do
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -X "!$pattern" -- "$1")
  done
}

_prowl_offer_folders() {
  compopt -o filenames 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -d -- "$1")
}

_prowl() {
  local program=${1/#\~/$HOME} word=$2 option=$3 command=() help
  local cli=${program%-cli}-cli
  COMPREPLY=()

  # Bash splits --option=value into three words.
  if [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if [[ $program == "$cli" ]]; then
    if ((COMP_CWORD == 1)); then
      help=$("$cli" --help 2>/dev/null | LC_ALL=C sed -nE 's/^  ([a-z][a-z-]*) .*/\1/p')
      _prowl_offer "$help --help --version" "$word"
      return
    fi
    command=("${COMP_WORDS[1]}")
  fi
  help=$(LC_ALL=C "$program" "${command[@]}" --help 2>/dev/null)

  case $option in
  --template) _prowl_offer "$(_prowl_choices "$cli" new --template=)" "$word" ;;
  --format) _prowl_offer "$(_prowl_choices "$cli" export --format= -)" "$word" ;;
  --replay) _prowl_offer_files "$word" '*.replay.json' ;;
  --expect) _prowl_offer 'won lost' "$word" ;;
  --skill) _prowl_offer 'novice average expert' "$word" ;;
  --project | --replays | --testers) _prowl_offer_folders "$word" ;;
  -o | --output | --path) _prowl_offer_files "$word" '*' ;;
  *)
    if [[ $option == --* && $help == *" $option="* ]]; then
      return # a number or a name of the user's own
    elif [[ $word == -* || ${command[*]} == new ]]; then
      _prowl_offer "$(sed -nE 's/^  (-., )?(--[a-z0-9-]+).*/\2/p' <<<"$help")" "$word"
    elif [[ ${command[*]} == import ]]; then
      _prowl_offer_files "$word" '*.tmx' '*.tmj' '*.json' '*.ldtk' '*.ldtkl'
    elif [[ ${command[*]} == build || ${command[*]} == test ]]; then
      _prowl_offer_folders "$word"
    elif [[ ${command[*]} == merge ]]; then
      _prowl_offer_files "$word" '*'
    else
      _prowl_offer_files "$word" '*.prowl.json'
    fi
    ;;
  esac
}

complete -F _prowl prowl prowl-cli
