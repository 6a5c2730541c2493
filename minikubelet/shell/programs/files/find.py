"""`find`. It asks about owners, times and sizes, which only these files know."""

from minikubelet.shell import commands, limits
from minikubelet.shell.files import FileError, Folder
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.files.criteria import (
    Found,
    Term,
    Test,
    always,
    is_empty,
    negated,
    until,
    with_value,
)
from minikubelet.shell.programs.operands import inside, is_unknown, run_child
from minikubelet.shell.programs.options import refusal
from minikubelet.shell.state import Shell


class _Search:
    def __init__(self, shell: Shell, words: list[str], *, follow: bool) -> None:
        self._shell, self._follow = shell, follow
        self._words = words[::-1]
        self._depths = {"-mindepth": 0, "-maxdepth": limits.DEPTH}
        self._children_first = "-depth" in words or "-delete" in words
        self._acts = False
        self._visited = 0
        self.batches: list[tuple[list[str], list[str]]] = []  # each `-exec +`, and its paths
        self.status = 0
        self._term = self._any() if words else self._plain(lambda _: True)
        if self._words:
            raise LookupError

    def visit(self, path: str, depth: int = 0) -> Steps[None]:
        shell = self._shell
        self._visited += 1
        limits.within(self._visited, limits.WALK, "files below a folder")
        limits.within(depth + 1, limits.DEPTH, "nested folders")
        try:
            found = Found(path, shell.require(path, follow=self._follow))
            if not self._children_first:
                yield from self._consider(found, depth)
            descends = not found.pruned and depth < self._depths["-maxdepth"]
            if descends and isinstance(found.entry, Folder):
                yield from shell.prepare([path])
                for inner in inside(shell, path):
                    yield from self.visit(inner, depth + 1)
            if self._children_first:
                yield from self._consider(found, depth)
        except FileError as error:
            self.status = shell.complain(f"find: {path}: {error}")

    def _consider(self, found: Found, depth: int) -> Steps[None]:
        wanted = depth >= self._depths["-mindepth"] and (yield from self._term(found))
        if wanted and not self._acts:
            self._shell.write(f"{found.path}\n")
        yield from self._shell.pace()

    def _take(self, *words: str) -> bool:
        if taken := bool(self._words) and self._words[-1] in words:
            self._words.pop()
        return taken

    def _any(self) -> Term:
        terms = [self._all()]
        while self._take("-o", "-or"):
            terms.append(self._all())
        return until(terms, answer=True)

    def _all(self) -> Term:
        terms = [self._primary()]
        while self._words and self._words[-1] not in ("-o", "-or", ")"):
            self._take("-a", "-and")
            terms.append(self._primary())
        return until(terms, answer=False)

    def _primary(self) -> Term:
        word = self._words.pop()
        if word in ("!", "-not"):
            return negated(self._primary())
        if word == "(":
            term = self._any()
            if not self._take(")"):
                raise LookupError
            return term
        self._acts |= word in ("-print", "-print0", "-delete", "-exec")
        return self._command() if word == "-exec" else self._plain(self._simple(word))

    def _simple(self, word: str) -> Test:
        shell = self._shell
        match word:
            case "-mindepth" | "-maxdepth":
                self._depths[word] = int(self._words.pop())
                return lambda _: True
            case "-depth" | "-true":
                return lambda _: True
            case "-print" | "-print0":
                return always(lambda found: shell.write(found.path + "\n\0"[word == "-print0"]))
            case "-delete":
                return always(self._delete)
            case "-prune":
                return always(lambda found: setattr(found, "pruned", True))
            case "-empty":
                return is_empty
        return with_value(shell, word, self._words.pop())

    def _delete(self, found: Found) -> None:
        """As in busybox, a failure is only remarked on."""
        try:
            if found.path != ".":
                self._shell.files.remove(self._shell.path(found.path))
        except FileError as error:
            self._shell.complain(f"find: {found.path}: {error}")

    def _command(self) -> Term:
        argv: list[str] = []
        while (word := self._words.pop()) != ";":
            if word == "+" and argv[-1:] == ["{}"]:
                self.batches.append((argv[:-1], paths := []))
                return self._plain(always(lambda found: paths.append(found.path)))
            argv.append(word)

        def run(found: Found) -> Steps[bool]:
            words = [each.replace("{}", found.path) for each in argv]
            return not (yield from run_child(self._shell, words))

        return run

    def _plain(self, test: Test) -> Term:
        def term(found: Found) -> Steps[bool]:
            yield from self._shell.pace()
            return test(found)

        return term


def find(shell: Shell, args: list[str]) -> Steps[int]:
    words = args[args[:1] in (["-L"], ["-P"]) :]
    count = next((n for n, word in enumerate(words) if word[:1] in ("-", "(", "!")), len(words))
    tops = words[:count] or ["."]
    if any(is_unknown(shell, top, whole=True) for top in tops):
        return commands.unknown(shell, ["find"])
    try:
        limits.within(len(words) - count, limits.DEPTH, "words in a `find` expression")
        search = _Search(shell, words[count:], follow=args[:1] == ["-L"])
    except (LookupError, ValueError, FileError):
        raise refusal("find", args) from None
    for top in tops:
        yield from search.visit(top)
    for argv, paths in search.batches:
        if paths and (yield from run_child(shell, [*argv, *paths])):
            search.status = 1
    return search.status
