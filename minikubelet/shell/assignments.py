"""Values reach variables: expanded, and then stored as the variable's attributes ask."""

from collections.abc import Sequence

from minikubelet.shell import limits
from minikubelet.shell.arithmetic import calculate, element, key_of
from minikubelet.shell.expansion.words import Expander
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell
from minikubelet.shell.syntax import Assignment
from minikubelet.shell.unwinding import Mistake
from minikubelet.shell.variables import NAME, Key, Variable

Items = Sequence[tuple[str | None, str]]  # each with its [key], if any


class ArrayArgument(str):
    """`name=(items)` as an argument of `declare` and its kin."""

    items: Items


def argument(expander: Expander, node: Assignment) -> Steps[str]:
    """As one word."""
    head = node.name
    if node.subscript is not None:
        head += f"[{(yield from expander.text(node.subscript))}]"
    head += "+=" if node.append else "="
    if node.items is None:
        return head + (yield from expander.text(node.value))
    items = yield from _items(expander, node)
    word = ArrayArgument(f"{head}({' '.join(text for _, text in items)})")
    word.items = items
    return word


def perform(shell: Shell, expander: Expander, node: Assignment) -> Steps[str | Items]:
    """Gives what was assigned."""
    if node.items is not None:
        items = yield from _items(expander, node)
        store_items(shell, node.name, items, append=node.append)
        return items
    text, key = (yield from expander.text(node.value)), None
    if node.subscript is not None:
        key = key_of(shell, node.name, (yield from expander.text(node.subscript)))
    store(shell, node.name, text, key, append=node.append)
    return text


def store(
    shell: Shell, name: str, text: str, key: Key | None = None, *, append: bool = False
) -> None:
    variable = shell.variables[shell.variables.target(name)]
    before = append and (variable.text if key is None else variable.elements.get(key))
    shell.assign(name, _converted(shell, variable, before or "", text), key)


def store_at(shell: Shell, reference: str, text: str) -> None:
    """Where a builtin was told to: `name`, or bash's `name[subscript]`."""
    name, key = element(shell, checked(shell, reference))
    store(shell, name, text, key)


def checked(shell: Shell, reference: str) -> str:
    is_element = shell.bash and reference.endswith("]")
    if not NAME.fullmatch(reference.partition("[")[0] if is_element else reference):
        raise bad_name(shell, reference)
    return reference


def bad_name(shell: Shell, word: str) -> Mistake:
    name = word.partition("=")[0]
    return Mistake(
        f"`{word}': not a valid identifier" if shell.bash else f"{name}: bad variable name"
    )


def store_items(shell: Shell, name: str, items: Items, *, append: bool = False) -> None:
    name = shell.variables.target(name)
    variable = shell.writable(name)
    elements = dict(variable.elements) if append else {}
    if "A" in variable.flags and items and items[0][0] is None:  # keys and values by turns
        texts = [text for _, text in items]
        items = list(zip(texts[::2], [*texts[1::2], ""], strict=False))
    index = 0 if "A" in variable.flags else max(map(int, elements), default=-1) + 1
    for subscript, text in items:
        if subscript is None and "A" in variable.flags:
            raise Mistake(f"{name}: {text}: must use subscript when assigning associative array")
        key = index if subscript is None else key_of(shell, name, subscript)
        elements[key] = variable.cased(_converted(shell, variable, "", text))
        index = key + 1 if isinstance(key, int) else 0
    shell.session.spend(len(items) // 8 + len(elements) // 64)
    shell.variables.put(name, variable.holding(elements))


def _converted(shell: Shell, variable: Variable, before: str, text: str) -> str:
    if "i" in variable.flags:
        return str(calculate(shell, before or "0") + calculate(shell, text))
    return before + text


def _items(expander: Expander, node: Assignment) -> Steps[Items]:
    items: list[tuple[str | None, str]] = []
    for key, word in node.items or ():
        if key is None:
            items += [(None, each) for each in (yield from expander.fields([word]))]
        else:
            items.append(((yield from expander.text(key)), (yield from expander.text(word))))
        limits.within(len(items), limits.ELEMENTS, "elements in an array")
    return items
