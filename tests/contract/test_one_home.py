"""No file outside a model's or a method's own names it or tests its type."""

import ast
import inspect
import re
from pathlib import Path

import pytest

import guiapp
from guiapp.core.methods import METHODS
from guiapp.core.methods.optimizer import Optimizer
from guiapp.core.models import TRAINABLES
from guiapp.ui import explain
from guiapp.ui.explain.base import MethodExplainer

SOURCE = Path(guiapp.__file__).parent
OWNERS = [*TRAINABLES.values(), *METHODS.values()]
EXPLAINERS = [*explain._MODELS.values(), *explain._METHODS.values()]

MAY_NAME_ANY = (
    "core/models/__init__.py",  # the registries
    "core/methods/__init__.py",
    "ui/explain/__init__.py",
    "core/experiment/recipes.py",
    "files/builtin.py",
    "files/blab/migrations.py",  # a record of what older versions were
    "words/",
)
# "solve" is also the name of a button, of its step to undo and of a lesson's `step`.
HAVE_A_SOLVE_COMMAND = ("ui/services/commands.py", "ui/shell/", "workbench/workbench.py", "files/lessons/")
BUILT_ON_ANOTHER = {("core/methods/solve.py", "lbfgs")}  # past the size at which a Hessian can be kept


def place(path):
    return Path(path).relative_to(SOURCE).as_posix()


def homes(name):
    """Its core file and its explainer's. A model and its own rule may share a name, and then their homes."""
    return {place(inspect.getfile(each)) for each in (*OWNERS, *EXPLAINERS) if each.name == name}


def is_own(file, name):
    """A home may be split, as network.py and network_plot.py are."""
    return any(file == home or file.startswith(home.removesuffix(".py") + "_") for home in homes(name))


def mentions(source):
    """Each model or method that this code names or imports, with the line. Words and `defaults` aside."""
    modules = {}
    for each in *OWNERS, *EXPLAINERS:
        modules.setdefault(each.__module__, each.name)
    tree, names = ast.parse(source), {owner.name for owner in OWNERS}
    for node in ast.walk(tree):
        if isinstance(node, ast.AnnAssign | ast.Assign) and re.match(r"defaults\b", ast.unparse(node)):
            node.value = None
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "tr":
            node.args = []
    classes = {each.__name__: each.name for each in OWNERS}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                whole = modules.get(f"{node.module}.{alias.name}")
                if name := classes.get(alias.name) or modules.get(node.module) or whole:
                    yield name, node.lineno
        elif isinstance(node, ast.Constant) and (name := str(node.value).partition(".")[0]) in names:
            yield name, node.lineno


def is_its_own_method(file, name):
    """A model that no optimiser can train has a method of its own, which may use it."""
    method = METHODS.get(TRAINABLES[name].defaults.get("optimizer")) if name in TRAINABLES else None
    return method is not None and not issubclass(method, Optimizer) and is_own(file, method.name)


def strays(file, source):
    lines = source.splitlines()
    for name, line in mentions(source):
        is_command = name == "solve" and file.startswith(HAVE_A_SOLVE_COMMAND)
        is_command &= not re.search(r"""optimizer["=]|objection\(|import|\.name [=!]=""", lines[line - 1])
        is_excused = is_command or (file, name) in BUILT_ON_ANOTHER
        if not (is_own(file, name) or is_its_own_method(file, name) or is_excused):
            yield f"{file}:{line} names {name}"


def test_no_other_file_names_a_model_or_a_method():
    files = [path for path in SOURCE.rglob("*.py") if not place(path).startswith(MAY_NAME_ANY)]
    assert len(files) > 200
    assert [stray for path in files for stray in strays(place(path), path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "code",
    [
        'ghost = model.name == "perceptron"',
        'rate = experiment["adam.rate"]',
        "from guiapp.core.models import Network",
        "from guiapp.core.models.logistic import SquaredSigmoid",
        "from guiapp.core.methods import adam",
        'solved = experiment["optimizer"] == "solve"',
    ],
)
def test_such_a_mention_is_found(code):
    assert list(strays("ui/shell/banner.py", code))


def test_no_script_fragment_asks_which_model_or_method_it_serves():
    templates = list((SOURCE.parent / "resources" / "templates").rglob("*.txt"))
    assert len(templates) > len(OWNERS)
    assert [t.name for t in templates if re.search(r"\b(model|optimizer)=", t.read_text("utf-8"))] == []


def test_a_missing_or_unfinished_explainer_fails_at_once():
    class Unfinished(MethodExplainer):
        name = "new"

    for explainers in (), (Unfinished,):
        with pytest.raises(NotImplementedError, match="for new"):
            explain.covering(["new"], *explainers)
