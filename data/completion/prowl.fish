# Completion for prowl and prowl-cli. It asks the programs what they take, so it can't fall behind.

# The names that prowl-cli lists when it refuses an empty one.
function __prowl_choices
    LC_ALL=C $argv 2>&1 </dev/null | string replace -rf '.* one of (.*?)(, not .*)?$' '$1' |
        string match -ar '[^", ]+'
end

function __prowl_files
    set -l paths (complete -C "__prowl_no_such_command $argv[2]")
    string match -er "(/|$argv[1])\$" -- $paths
end

function __prowl_complete
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l program (string replace -r '^~' $HOME -- $words[1])
    set -l cli (string replace -r '(-cli)?$' -- -cli $program)
    set -l command

    if test $program = $cli
        if not set -q words[2]
            # Each command's summary is on the line below it.
            $cli --help 2>/dev/null | string join \t |
                string replace -ar '\t  ([a-z-]+) [^\t]*\t +([^\t]*)' '\n$1\t$2\n' |
                string match -r '^[a-z-]+\t.*'
            printf '%s\n' --help --version
            return
        end
        set command $words[2]
    end
    set -l help ($program $command --help 2>/dev/null)

    set -l option $words[-1]
    set -l joined
    if string match -qr -- '^(?<name>--[^=]+)=(?<value>.*)' $word
        set option $name
        set joined $name=
        set word $value
    end

    switch $option
        case --template
            __prowl_choices $cli new --template=
        case --format
            __prowl_choices $cli export --format= -
        case --replay
            __prowl_files '\.replay\.json' $word
        case --expect
            printf '%s\n' won lost
        case --skill
            printf '%s\n' novice average expert
        case --project --replays --testers
            __prowl_files / $word
        case -o --output --path
            __prowl_files '' $word
        case '*'
            if string match -q -- "* $option=*" $help
                # a number or a name of the user's own
            else if string match -q -- '-*' $word; or test "$command" = new
                string replace -rf '^  (?:-., )?(--[a-z0-9-]+)\S* *(.*)' '$1\t$2' -- $help
            else if test "$command" = import
                __prowl_files '\.(tmx|tmj|json|ldtkl?)' $word
            else if contains -- "$command" build test
                __prowl_files / $word
            else if test "$command" = merge
                __prowl_files '' $word
            else
                __prowl_files '\.prowl\.json' $word
            end
    end | string replace -r '^' -- "$joined"
end

for program in prowl prowl-cli
    complete -e -c $program
    complete -c $program -f -a '(__prowl_complete)'
end
