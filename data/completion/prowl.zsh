#compdef prowl prowl-cli
# It asks the programs what they take, so it can't fall behind.

local program=${~words[1]} line files='*.prowl.json'
local cli=${program%-cli}-cli
local -a command specs match mbegin mend

# The names that prowl-cli lists when it refuses an empty one.
_prowl_choices() {
  compadd -- ${=$(LC_ALL=C "$@" 2>&1 </dev/null | sed -n 's/.* one of //; s/, not .*//; s/[",]//gp')}
}

if [[ $program == $cli ]]; then
  if ((CURRENT == 2)); then
    # Each command's summary is on the line below it.
    for line in ${(f)"$($cli --help 2>/dev/null)"}; do
      case $line in
      ('      '*) specs[-1]+=:${line## #} ;;
      ('  '[a-z]*) specs+=(${${=line}[1]}) ;;
      esac
    done
    specs+=(--help --version)
    _describe command specs
    return
  fi
  command=($words[2])
  shift words
  ((CURRENT--))
fi

local value action help
for line in ${(f)"$($program $command --help 2>/dev/null)"}; do
  [[ $line == (#b)'  '(-?', '|)(--[a-z0-9-]##)(=[^ ]##|)' '#(*) ]] || continue
  case $match[2] in
  (--template) action="{_prowl_choices ${(q)cli} new --template=}" ;;
  (--format) action="{_prowl_choices ${(q)cli} export --format= -}" ;;
  (--replay) action='_files -g "*.replay.json"' ;;
  (--expect) action='(won lost)' ;;
  (--skill) action='(novice average expert)' ;;
  (--project|--replays|--testers) action='_files -/' ;;
  (--output|--path) action=_files ;;
  (*) action=' ' ;;
  esac
  value=${match[3]:+:${${match[3]#=}//:/\\:}:$action}
  help="[${match[4]//\]/\\]}]"
  specs+=("*$match[2]${match[3]:+=}$help$value")
  [[ -z $match[1] ]] || specs+=("${match[1]%, }$help$value")
done

[[ $command == import ]] && files='*.(tmx|tmj|json|ldtk|ldtkl)'
case $command in
(new) ;;
(build|test) specs+=(':folder:_files -/') ;;
(merge) specs+=('*:file:_files') ;;
(*) specs+=("*:file:_files -g '$files'") ;;
esac
_arguments $specs
