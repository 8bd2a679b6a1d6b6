"""What the perceptron makes of the row that it visits: its score, its verdict and its angle with w."""

from guiapp.core.analysis.step_arithmetic import Visit, norm
from guiapp.ui.kit.page import Blocks, Text
from guiapp.ui.kit.table import Table, equations, factor, figure
from guiapp.words import tr

_MOST_PRODUCTS = 3


def score(visit: Visit) -> Table:
    """Written out where it fits on a line."""
    dot = figure(visit.score if visit.bias is None else float(visit.w @ visit.x))
    if len(visit.w) > _MOST_PRODUCTS:
        products = "Σ wⱼ xⱼ"
    else:
        digits = max(4, sum(map(str.isdigit, dot.partition(".")[0])))  # a large score is written in full
        pairs = zip(visit.w, visit.x, strict=True)
        products = " + ".join(f"{factor(w, digits)} × {factor(x, digits)}" for w, x in pairs)
    rows = [("w·x", "=", products, "=", dot)]
    if visit.bias is not None:
        rows.append(("w·x + b", "=", f"{dot} + {factor(visit.bias)}", "=", figure(visit.score)))
    return equations(tr("The score"), rows)


def verdict(visit: Visit) -> Text:
    facts = {"f": figure(-visit.y if visit.mistake else visit.y), "y": figure(visit.y)}
    if visit.mistake:
        return Text(tr("So f(x) = {f}, but y = {y}: a mistake.", **facts), "", centred=True)
    return Text(tr("So f(x) = {f}, and y = {y}: right, so no change.", **facts), "", centred=True)


def angle(visit: Visit) -> Blocks:
    if (cosine := visit.cosine) is None:
        return {"angleWhy": Text(tr("There is no angle here, since one of its two arms has no length."))}
    lengths = f"({figure(norm(visit.w))} × {figure(norm(visit.x - visit.foot))})"
    plain = tr("cos φ = w·x / (|w| |x|), so the score is negative just where φ is over 90°.")
    shifted = tr(
        "With a bias, φ is measured at p, the point of the line nearest the origin: "
        "cos φ = (w·x + b) / (|w| |x − p|)."
    )
    return {
        "angleWhy": Text(plain if visit.bias is None else shifted),
        "angle": equations(
            tr("The angle"), [("cos φ", "=", figure(visit.score), "/", lengths, "=", figure(cosine))]
        ),
    }
