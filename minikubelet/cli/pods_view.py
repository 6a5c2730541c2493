"""How `minikubelet pods` looks. Nothing here is parsed as markup."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from rich.text import Text

from minikubelet.cli import pods_summary
from minikubelet.model.accounts import HeldDevice, NodeAccount, PodAccount, Refusal
from minikubelet.model.quantity import CPU, MEMORY, PODS, STORAGE, format_bytes, format_cpu

_BAR = 32  # characters
_GUESSES = 3  # of a pod; the rest are in its JSON
_EXAMPLES = 3  # of each problem, in a summary
_NEARLY_FULL = 0.9
_ALWAYS_SHOWN = (CPU, MEMORY, PODS)
_WORKER_STYLES = {"sync": "green", "terminating": "yellow"}


class Unanswered(Struct, frozen=True):
    name: str
    error: str


class Report(Struct, frozen=True):
    nodes: list[NodeAccount]
    unanswered: list[Unanswered]


def lines(report: Report, *, blocks: bool, brief: bool = False) -> Iterator[Text]:
    """Without `blocks`, the bars are ASCII. If `brief`, a large fleet's summary is all."""
    ink = "█░" if blocks else "#."
    if not pods_summary.is_large(report.nodes, len(report.unanswered)):
        yield from _nodes(report, ink)
        return
    problems = pods_summary.problems(report.nodes)
    yield from _node(pods_summary.summed(report.nodes), ink)
    yield Text()
    yield from _problems(problems, report.unanswered)
    yield Text()
    if brief and len(report.nodes) > 1:
        yield _text("For the pods, give --node NAME, or send the output to a pager.", "dim")
        return
    troubled = dict.fromkeys(each.node for group in problems for each in group)
    rank = {name: place for place, name in enumerate(troubled)}
    nodes = sorted(report.nodes, key=lambda node: rank.get(node.name, len(rank)))
    yield from _nodes(Report(nodes, report.unanswered), ink)


def _problems(
    groups: Sequence[Sequence[pods_summary.Problem]], unanswered: Sequence[Unanswered]
) -> Iterator[Text]:
    if not (groups or unanswered):
        yield _text("Nothing is wrong.", "green")
    if unanswered:
        yield _text(f"Cannot be read: {len(unanswered):,}", "bold red")
        yield from _aligned([[_text(e.name), _text(e.error)] for e in unanswered[:_EXAMPLES]])
    for group in groups:
        colour = "red" if group[0].gravity <= pods_summary.Gravity.TROUBLED else "yellow"
        yield _text(f"{group[0].name}: {len(group):,}", f"bold {colour}")
        examples = group[:_EXAMPLES]
        yield from _aligned(
            [[_text(e.node), _text(e.pod), _text(e.detail, "dim")] for e in examples]
        )


def _nodes(report: Report, ink: str) -> Iterator[Text]:
    if not (report.nodes or report.unanswered):
        yield _text("There are no such virtual nodes.")
    for index, node in enumerate(report.nodes):
        if index:
            yield Text()
        yield from _node(node, ink)
    if report.nodes and report.unanswered:
        yield Text()
    for silent in report.unanswered:
        yield _text(silent.name, "bold") + _text(f"  cannot be read: {silent.error}", "red")


def _node(node: NodeAccount, ink: str) -> Iterator[Text]:
    title = _text(node.name, "bold")
    if node.admission_filter != "corrected":
        title += _text(f"  admission filter: {node.admission_filter}", "yellow")
    yield title
    extended = {name for name in node.allocatable if "/" in name}
    others = sorted((node.charged.keys() | extended) - set(_ALWAYS_SHOWN))
    yield from _aligned([_bar(node, resource, ink) for resource in (*_ALWAYS_SHOWN, *others)])
    if not node.pods:
        return
    yield Text()
    columns = [CPU, MEMORY, *(resource for resource in others if resource in node.charged)]
    header = ["POD", "PHASE", "WORKER", *map(str.upper, columns), "WHY"]
    rows = _aligned(
        [[_text(name, "bold") for name in header], *(_row(pod, columns) for pod in node.pods)]
    )
    yield rows[0]
    for pod, row in zip(node.pods, rows[1:], strict=True):
        yield row
        if pod.devices:
            yield _devices(pod.devices)
        if pod.rejection:
            yield from (_text(f"    {note}", "dim") for note in _notes(pod.rejection))
        yield from (_text(f"    guess: {each.cause}", "yellow") for each in pod.guesses[:_GUESSES])


def _bar(node: NodeAccount, resource: str, ink: str) -> list[Text]:
    charged, allocatable = node.charged.get(resource, 0), node.allocatable.get(resource, 0)
    share = charged / allocatable if allocatable else float(charged > 0)
    # An empty bar means nothing at all, and a full one no room at all.
    filled = _BAR if share >= 1 else min(_BAR - 1, max(charged > 0, round(share * _BAR)))
    colour = "red" if share >= 1 else "yellow" if share >= _NEARLY_FULL else "green"
    return [
        _text(resource),
        _text(ink[0] * filled, colour) + _text(ink[1] * (_BAR - filled), "dim"),
        _text(f"{_amount(resource, charged)} of {_amount(resource, allocatable)}"),
    ]


def _row(pod: PodAccount, columns: Sequence[str]) -> list[Text]:
    plain = "" if pod.charged else "dim"
    charges = (_amount(r, pod.charged[r]) if pod.charged.get(r) else "-" for r in columns)
    mark = " (guessed)" if pod.guesses else ""
    return [
        _text(f"{pod.namespace}/{pod.name}", "red" if pod.rejection else plain),
        _text(pod.phase, plain),
        _text(pod.worker or "-", _WORKER_STYLES.get(pod.worker or "", "dim")),
        *(_text(charge, plain) for charge in charges),
        _text(pod.why, "red" if pod.rejection else plain) + _text(mark, "yellow"),
    ]


def _devices(held: Sequence[HeldDevice]) -> Text:
    names = (_text(e.name) if e.healthy else _text(f"{e.name} (unhealthy)", "red") for e in held)
    return _text("    devices: ", "dim") + Text(", ").join(names)


def _notes(rejection: Refusal) -> Iterator[str]:
    yield rejection.message
    if rejection.holders:
        held = (f"{h.pod} ({_amount(rejection.resource, h.amount)})" for h in rejection.holders)
        yield f"held then by {', '.join(held)}"


def _amount(resource: str, count: int) -> str:
    if resource == CPU:
        return format_cpu(count)
    is_bytes = resource in (MEMORY, STORAGE) or resource.startswith("hugepages-")
    return format_bytes(count) if is_bytes else str(count)


def _aligned(rows: Sequence[Sequence[Text]]) -> list[Text]:
    """Columns that are never cut or wrapped, so that a pod's line can be found with grep."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        for cell, width in zip(row[:-1], widths, strict=False):
            cell.pad_right(width - len(cell))
    return [Text("  ").join([Text(), *row]) for row in rows]


def _text(text: str, style: str = "") -> Text:
    """A control character in somebody's message must not reach the terminal."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)
    return Text.assemble((text, style))
