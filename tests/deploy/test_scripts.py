from tests.support.tools import ROOT, run, tool


def test_the_workflows_pass_actionlint():
    workflows = list(ROOT.glob(".github/workflows/*"))
    assert workflows
    run("actionlint", "-shellcheck", tool("shellcheck"), *workflows)


def test_the_scripts_pass_shellcheck():
    scripts = [file for file in ROOT.glob("hack/*") if not file.suffix]
    run("shellcheck", ROOT / "tests/parity/real-node", *scripts)
