"""bash's `[[ ]]` and `(( ))`."""

from minikubelet.shell import conditions, syntax
from minikubelet.shell.arithmetic import calculate
from minikubelet.shell.evaluation.tracing import trace
from minikubelet.shell.expansion.pieces import as_pattern, joined
from minikubelet.shell.expansion.words import Expander
from minikubelet.shell.patterns import BadExpression, Expression, Glob
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Mistake
from minikubelet.shell.variables import array

_EMPTY = "''"


def calculation(expander: Expander, shell: Shell, node: syntax.Calculation) -> Steps[int]:
    _begin(shell, node.text)
    expression = yield from expander.text(node.expression)
    trace(shell, f"(( {expression} ))")
    try:
        return int(not calculate(shell, expression))
    except Mistake as mistake:
        return shell.error(f"((: {mistake}" if mistake.labelled else str(mistake))


def conditional(expander: Expander, shell: Shell, node: syntax.Conditional) -> Steps[int]:
    _begin(shell, node.text)
    return _test(expander, shell, node.test)


def _begin(shell: Shell, text: str) -> None:
    shell.process.guessed = False
    if not shell.in_trap:
        shell.command = text


def _test(expander: Expander, shell: Shell, node: syntax.Check | syntax.Logic) -> Steps[int]:
    if isinstance(node, syntax.Check):
        return (yield from _check(expander, shell, node))
    if node.operator == "!":
        inner = node.operands[0]
        if isinstance(inner, syntax.Check):
            return int(not (yield from _check(expander, shell, inner, "! ")))
        return int(not (yield from _test(expander, shell, inner)))
    for operand in node.operands:
        status = yield from _test(expander, shell, operand)
        if bool(status) == (node.operator == "&&"):
            break
    return status


def _check(expander: Expander, shell: Shell, node: syntax.Check, negation: str = "") -> Steps[int]:
    sign, left = node.operator, (yield from expander.text(node.operands[0]))
    if len(node.operands) == 1:
        trace(shell, f"[[ {negation}{sign} {left or _EMPTY} ]]")
        return int(not (yield from conditions.check(shell, sign, left)))
    pieces = yield from expander.pieces(node.operands[1])
    right, fold = joined(pieces), "nocasematch" in shell.options
    trace(shell, f"[[ {negation}{left or _EMPTY} {sign} {right or _EMPTY} ]]")
    if sign == "=~":
        return _search(shell, left, as_pattern(pieces), fold=fold)
    if sign in ("=", "==", "!="):
        return int(
            Glob(as_pattern(pieces), extended=True, fold=fold).matches(left) == (sign == "!=")
        )
    if sign not in conditions.NUMERIC:
        return int(not (yield from conditions.compare(shell, left, sign, right)))
    try:
        return int(not conditions.NUMERIC[sign](calculate(shell, left), calculate(shell, right)))
    except Mistake as mistake:
        return shell.error(f"[[: {mistake}")


def _search(shell: Shell, text: str, pattern: str, *, fold: bool) -> int:
    try:
        expression = Expression(pattern, extended=True, ignore_case=fold)
    except BadExpression:
        return 2
    shell.session.spend(expression.steps(text))
    groups = expression.groups(text)
    shell.variables.put("BASH_REMATCH", array(groups))
    return int(not groups)
