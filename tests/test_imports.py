"""The app's modules import one another in no circle, and the packager can find them all."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "guiapp").rglob("*.py")
}


def imported_by(module):
    """The app's modules that it names anywhere, even in a function or under TYPE_CHECKING."""
    names = set()
    for node in ast.walk(ast.parse(MODULES[module].read_bytes())):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            dotted = (f"{node.module}.{alias.name}" for alias in node.names)
            names |= {name if name in MODULES else node.module for name in dotted}
    return names & MODULES.keys()


def test_no_circle_even_through_a_package():
    TopologicalSorter({module: imported_by(module) for module in MODULES}).prepare()


def test_import_statements_lead_to_every_module():
    """PyInstaller follows only these, so a module that is imported by a string would be left out."""
    found, waiting = set(), {"guiapp.__main__"}
    while waiting:
        found.add(module := waiting.pop())
        waiting |= {*imported_by(module), module.rpartition(".")[0] or module} - found
    assert found == MODULES.keys()
