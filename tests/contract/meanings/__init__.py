r"""Meanings for formulas that `latex.py` and `test_formulas.py` do not know by themselves.

Each array of Params is a symbol already: "alpha" is \alpha, and "centres" is \mathrm{centres}. For more, a
model or a method has a file of its own name here (with _ for -), which gives any of these:

    LETTERS = {"mu": "centres"}        another letter for an array
    SYMBOLS = {"n": function}          a new symbol
    STATEMENTS = {r"…": {"cut": function, "value": function}}
                                       for this exact LaTeX, which cannot be evaluated: all that it defines

A function takes the scope (see `latex.py`). That also holds "rows" (rows × terms), "labels" (their classes),
"settings", and in a rule "step" (1 for the first) and the arrays as they were before it. A rule for \mu_k
sets the entry of every class, and one for \alpha_i that of every row, unless SYMBOLS lists fewer under
"changed k" or "changed i".

Nothing here excuses a check. What these give must be what the app computes, any array or entry that no rule
sets must stay as it was, and a statement that nothing evaluates fails. example/ has two such files.
"""

from importlib import import_module
from importlib.util import find_spec


def meanings(experiment, table):
    """This table of its model's file and of its method's, together."""
    modules = [f"{__name__}.{experiment[owner].replace('-', '_')}" for owner in ("model", "optimizer")]
    tables = [getattr(import_module(module), table, {}) for module in modules if find_spec(module)]
    return {key: value for each in tables for key, value in each.items()}
