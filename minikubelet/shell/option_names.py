"""The options of `set` and `shopt`. Data only."""

from minikubelet.shell.dialects import ASH, BASH, DASH

# Each long name, and what stands for it in `Shell.options`.
_POSIX = {
    "allexport": "a", "errexit": "e", "ignoreeof": "ignoreeof", "monitor": "m", "noclobber": "C",
    "noexec": "n", "noglob": "f", "notify": "b", "nounset": "u", "verbose": "v", "vi": "vi",
    "xtrace": "x",
}  # fmt: skip
_ASH = _POSIX | {"errtrace": "E", "pipefail": "pipefail"}
SET_OPTIONS = _ASH | {
    "braceexpand": "B", "emacs": "emacs", "functrace": "T", "hashall": "h", "histexpand": "H",
    "history": "history", "physical": "P", "posix": "posix", "privileged": "p",
}  # fmt: skip
BY_DIALECT = {ASH: _ASH, BASH: SET_OPTIONS, DASH: _POSIX | {"emacs": "E"}}

SHOPT_OPTIONS = frozenset((
    "checkwinsize", "cmdhist", "dotglob", "expand_aliases", "extglob", "failglob", "globskipdots",
    "globstar", "histappend", "huponexit", "inherit_errexit", "lastpipe",
    "nocaseglob", "nocasematch",
    "nullglob", "patsub_replacement", "shift_verbose", "sourcepath", "xpg_echo",
))  # fmt: skip
BASH_DEFAULTS = frozenset(("B", "h", "globskipdots", "patsub_replacement", "sourcepath"))
