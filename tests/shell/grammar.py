"""Random scripts within the interpreter's subset. They end, and use only relative paths."""

import itertools
import random
import re

# Each <name> is replaced by one of its forms. The first form of each leads to no recursion.
POSIX = {
    "name": ["a", "b", "c", "unset_one"],
    "counter": ["n", "m"],
    "digit": ["0", "1", "2", "3", "7", "10"],
    "file": ["f", "g", "d/h", "./f", "missing"],
    "path": ["<file>", "<file>", "d"],
    "plain": ["x", "yy", "a-b", "x.y", "1", "42", "k=v", "x,y", "a/b", "x:y"],
    "glob": ["x*", "*y", "?", "[a-x]*", "*", "*-*", "[!x]", "<plain>", "'*'"],
    "sum": [
        "<digit>", "<counter>", "$<counter>", "<sum> <sign> <sum>", "(<sum>)", "-<digit>",
        "<sum> / 2", "<sum> % 3", "!<counter>", "(<sum> ? <sum> : <sum>)",
    ],
    "sign": ["+", "-", "*", "<", ">=", "==", "!=", "&&", "||", "&", "|", "^"],
    "expansion": [
        "$<name>", "${<name>}", "${<name>:-<plain>}", "${<name>-<plain>}", "${<name>:+<plain>}",
        "${<name>:=<plain>}", "${<name>:-$<name>}", "${#<name>}", "${<name>#<glob>}",
        "${<name>##<glob>}", "${<name>%<glob>}", "${<name>%%<glob>}", "$?", "$#", "$1", "$2",
        "$((<sum>))", "$(<printer>)", "$(<printer> | <filter>)", "`echo <plain> $<name>`", "$*",
    ],
    "inside": ["<plain>", "<expansion>", "<inside> <inside>", "<inside><inside>", "\\$", '\\"',
               "'", "  ", "*", "\\n", "#"],
    "word": [
        "<plain>", "<plain>", "<expansion>", '"<inside>"', "'<plain> $a'", "''", '""', '"$@"',
        "<plain><expansion>", '<expansion>"<inside>"', "x\\ y", "d/*", "[fg]", "\\*",
    ],
    "words": ["<word>", "<word> <word>", "<word> <word> <word>"],
    "printer": [
        "echo <plain>", "echo <words>", "echo -n <words>", "echo -e 'a\\tb\\n<plain>'",
        "printf '[%s]' <words>", "printf '%s=%3d\\n' <plain> <digit>", "seq <digit>",
        "printf '%-4s|%%|%02x\\n' <plain> <digit>", "seq <digit> 2 7", "cat <file>",
        "cat <file> <file>", "ls", "ls <path>", "grep <plain> <file>", "basename a/<plain>",
        "dirname <plain>", "expr <digit> + <digit>", "env | grep '^a='",
        "ls -R", "ls -rp <path>", "grep -r <digit> d", "grep -l <plain> <path> <file>",
        "seq -s, <digit>", "(shift; echo $#)", "eval echo '$<name>'",
        "command -v fun cd", "(set -- -ab <plain> <plain>; options \"$@\")",
        "printf '%b|%5.2s|%c\\n' <plain> <plain> x",
        "cat -n <file>", "env -i a=<plain> env", "tail -q -n 1 <file> d/h",
    ],
    "filter": [
        "cat", "grep <plain>", "grep -v <plain>", "grep -c '^[0-9]'", "grep -E 'x|y+$'", "wc -l",
        "grep -i X", "tail -n 2", "tee /dev/null", "wc -w", "grep -x <plain>",
        "grep -o '[0-9x]'", "grep -n -C1 -e 3 -e x", "grep -A1 <digit>", "tail -c <digit>",
        '{ while read p q; do echo "$q/$p"; done; }',
    ],
    "test": [
        "-f <path>", "-d <path>", "-e <path>", "! -s <file>", '-z "<inside>"', '-n "<inside>"',
        '"$<name>" = <plain>', '"$<name>" != ""', "$((<sum>)) -lt <digit>", "$n -eq <digit>",
        "$m -ge <digit>",
    ],
    "simple": [
        "true", "false", ":", "<printer>", "<printer>", "<printer> > <file>", "echo <words> >&2",
        "echo <words> >> <file>", "<printer> 2>/dev/null", "<printer> >/dev/null 2>&1",
        "<name>=<word>", "<counter>=$((<sum>))", "export a=<word>", "unset <name>",
        "[ <test> ]", "test <test>", "[ <test> -a <test> ]",
        "touch <file>", "rm -f <file>", "rm -r <path>",
        "mkdir -p d", "mkdir d", "grep -q <plain> < f", "set -- <words>", "sleep 0",
        "a=<plain> sh -c 'echo $a $b; exit <digit>'", "fun <words>", "<printer> | <filter>",
        "echo $?", "(exit <digit>)", "cp f g", ": $((m += <digit>))", "mv g f",
        "cp -r d e", "mv e d", "touch -c <file>", "read a b < <file>", "readonly c", "b=<word> fun",
        "echo 'b=$1; return <digit>' > lib; . ./lib", "echo 'echo $0 $# $a' > run; sh run <words>",
        "command fun", "nothing <words>",
    ],
    "command": [
        "<simple>", "<simple>", "<simple>", "<command> && <command>", "<command> || <command>",
        "! <simple>", "if <list>; then <list>; fi", "{ <list>; }", "( <list> )",
        "if <simple>; then <list>; elif <simple>; then <list>; else <list>; fi",
        "for c in <words>; do <list>; done", "for c in 1 2 3; do <simple> || <jump>; <list>; done",
        "{ <loop>=0; while [ $<same> -lt 2 ]; do <same>=$((<same> + 1)); <list>; done; }",
        "{ <loop>=2; until [ $<same> = 0 ]; do <same>=$((<same> - 1)); <list>; done; }",
        "case <word> in <glob>) <list>;; <glob>|<plain>) <list>;; esac", "{ <list>; } > out",
        "{ <list>; } | <filter>", "{ { <simple>; exit <digit>; } & wait $!; }",
    ],
    "jump": ["break", "continue"],
    "list": ["<command>", "<command>; <command>", "<command>\n<command>"],
    "line": [
        "<command>", "<command>", "<command>", "<command> # a 'comment",
        "<command> || exit <digit>",
        "cat <<END\n<plain> <expansion> \\$a\n\n  'x' \"y\"\nEND", "cat > f <<'END'\n\n$a `x`\nEND",
        "echo <word> \\\n  <word>",
    ],
    "opening": [
        ":", ":", "set -e", "set -u", "trap 'echo bye $?' EXIT", "IFS=:,",
        "echo x > f; mkdir d; seq 3 > d/h",
    ],
    "variables": ["a='x  yy' b=a-b c= n=1 m=2"],
    "function": ["fun() { local b=$1; echo $# $b; return <digit>; }\n<options>"],
    "options": ["options() { while getopts ab: o; do echo $o $OPTIND ${OPTARG:-}; done; }"],
    "script": ["<variables>\n<function>\n<opening>\n<opening>\n<line>\n<line>\n<line>\n<line>"],
}  # fmt: skip

# What busybox adds, and bash has too.
_ASH = {
    "expansion": [
        "${<name>/<glob>/<plain>}", "${<name>//<plain>}", "${<name>:<digit>}",
        "${<name>:<digit>:<digit>}", "${<name>: -2:1}",
    ],
    "sum": ["<counter>++", "--<counter>", "<digit> ** 2", "16#f"],
    "word": ["$'a\\tb'"],
    "simple": [
        "[[ <test> ]]", '[[ "$a" == <plain>* || <test> ]]', "<printer> &> <file>",
        "let <counter>+=<digit>", "read -r -n <digit> a < <file>", "cat <(<printer>)",
    ],
    "opening": ["set -eo pipefail", "trap 'echo err $?' ERR"],
}  # fmt: skip

_BASH = {
    "array": ["v", "w", "none"],
    "index": ["0", "1", "5", "n", "$m"],
    "key": ["k", "x.y", "$b"],
    "every": ["<array>[@]", "<array>[*]", "map[@]"],
    "regex": ["^x", "([a-z])-(.*)", "^[0-9]+$", "(x|y)+", '"x.y"', "x.y", "^(.)[[:space:]]*(y*)"],
    "expansion": [
        "${<array>[<index>]}", "${<every>}", "${#<every>}", "${!<every>}", "${<array>[@]:1:2}",
        "${<array>[@]#<glob>}", "${map[@]/<glob>/<plain>}", "${<every>:-<plain>}",
        "${map[<key>]:-}",
        "${<name>^^}", "${<name>,}", "${<name>^}", "${!ref}", "${!ref:-<plain>}", "${@:2}",
        "${<name>@Q}", "${<name>/#<glob>/<plain>}", "${<name>/%<glob>/[&]}", "${PIPESTATUS[*]}",
        "${BASH_REMATCH[<digit>]:-}", "$(< <file>)", "${<name>//<glob>}",
    ],
    "word": ['"${<every>}"', "<braces>", "<plain><braces><braces>", '"<plain>${<every>}<plain>"'],
    "braces": [
        "{x,y}", "{<digit>..<digit>}", "{,<plain>}", "{a..e..2}", "{08..11}", "{x,<braces>}", "{x}",
        '{"$a",${b}}',
    ],
    "condition": [
        "$<name> == <glob>", "$<name> != <field>", "$<name> =~ <regex>", "-v <name>",
        "<counter> -gt <digit>", "$<name> < <plain>", "! <condition>", "( <condition> )",
        "<condition> && <condition>", "<condition> || <condition>", "-z $<name>", "-f <path>",
        "$<name> == @(x|a)*", "${#<every>} -eq <digit>",
    ],
    "field": ["<plain>", '"<inside>"'],
    "sum": ["v[<index>] > 99"],
    "printer": ["printf '%q ' <words>", "declare -p <array> <name> map", "cat <<< <field>"],
    "simple": [
        "[[ <condition> ]]", "[[ <condition> ]]", "(( <sum> ))", "<array>=(<words>)",
        "<array>+=(<words>)", "<array>[<index>]=<field>", "map[<key>]=<field>", "<name>+=<field>",
        "unset '<array>[<index>]'", "read -ra <array> <<< <field>",
        "mapfile -t <array> < <(<printer>)", "ref=<name>",
        "printf -v <name> %s- <words>", "declare -i n=<digit>+1", "declare -u b=<field>",
        "IFS=- read -r a b <<< <field>", "<printer> |& <filter>",
    ],
    "command": [
        "for ((<loop> = 0; <same> < 2; <same>++)); do <list>; done",
        "while read -r c; do <list>; done < <(seq 2)",
        "case <field> in <glob>) <simple> ;& <plain>) <simple> ;;& *) <simple>;; esac",
    ],
    "opening": ["shopt -s nullglob", "shopt -s inherit_errexit; set -eE", "shopt -s nocasematch"],
}  # fmt: skip


def _extended(grammar, more):
    return {name: grammar.get(name, []) + more.get(name, []) for name in grammar | more}


_ARRAYS = [
    "a='x  yy' b=a-b c= n=1 m=2 ref=b v=(3 '' 7) w=('x y' a-b); declare -A map=([k]=1 [z]=x)"
]
GRAMMARS = {
    "ash": _extended(POSIX, _ASH),
    "bash": _extended(_extended(POSIX, _ASH), _BASH) | {"variables": _ARRAYS},
    "dash": POSIX,
}
DEEPEST = 9


class Generator:
    def __init__(self, grammar, seed):
        self._grammar = grammar
        self._random = random.Random(seed)
        self._loops = itertools.count()

    def script(self):
        return self._expand("script", 0)

    def _expand(self, symbol, depth):
        forms = self._grammar[symbol]
        recursive = symbol in ("command", "list") and depth > 4
        form = forms[0] if recursive or depth > DEEPEST else self._random.choice(forms)
        if "<loop>" in form:
            form = re.sub("<loop>|<same>", f"i{next(self._loops)}", form)
        return re.sub(r"<([a-z]+)>", lambda match: self._expand(match[1], depth + 1), form)
