"""What a column's name suggests: a label, an id, or only a position."""

import re

from guiapp.files.tables.cells import folded

# In order of precedence: the Titanic's passengers have both a class and a fate.
_SURE_LABELS = "label labels target survived class classes klasse classe clase 标签 类别 分类"
_LIKELY_LABELS = (
    "y outcome diagnosis species variety category digit quality result admitted accepted passed churn"
    " response type group 结果 种类"
)
_ID = re.compile(
    r"#|№|id|idx|index|no|nr|row|row ?names?|serial|unnamed: \d+|\.\.\.1|.*(编号|序号|学号)"
    r"|(s[lr]?|row|roll|serial|record|sample|sample code|case|subject|patient|student|customer)"
    r"[ _.]*(no|nr|number|#)"
)
_ID_WORD = re.compile(r"(^|[\s_.-])(?i:id)$|^(?i:id)[\s_.-]|[a-z]I[Dd]$")


def label_rank(name: str) -> int | None:
    """How strongly a name suggests the label. Lower is likelier; None if it does not."""
    words = f"{_SURE_LABELS} {_LIKELY_LABELS}".split()
    return words.index(folded(name)) if folded(name) in words else None


def is_sure_label(name: str) -> bool:
    return folded(name) in _SURE_LABELS.split()


def is_id(name: str) -> bool:
    return bool(_ID.fullmatch(folded(name)) or _ID_WORD.search(name))


def positional(position: int) -> str:
    return f"column {position + 1}"


def is_positional(name: str) -> bool:
    return bool(re.fullmatch(r"column \d+", name))


def distinct(names: list[str]) -> list[str]:
    """Number the repeats: size, size (2)."""
    taken: dict[str, None] = {}
    for name in names:
        unique, count = name, 1
        while unique in taken:
            count += 1
            unique = f"{name} ({count})"
        taken[unique] = None
    return list(taken)
