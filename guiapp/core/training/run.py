"""A Run: one method on one problem, from one start. Any past step can be returned to exactly."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from time import perf_counter

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.blocks import on_two_cores
from guiapp.core.cancel import checkpoint
from guiapp.core.experiment.default_rate import with_default_rates
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import Problem, prepare
from guiapp.core.methods import Learner
from guiapp.core.methods.base import State
from guiapp.core.methods.optimum import lacks_minimum
from guiapp.core.models import Fit
from guiapp.core.models.objective import Objective
from guiapp.core.models.params import Params, part_of
from guiapp.core.refusal import Refusal
from guiapp.core.training.history import Checkpoints, Column, Curve, Moment

STATUSES = ("diverged", "stalled", "epoch-limit", "no-minimum", "converged")  # worst first
_HEAVY_HESSIAN = 3_000_000  # rows × size²; classifiers this slow to solve are shared between two cores
_ROWS_PER_STEP = 512  # a full cost over this many rows takes no longer than one small step


class Run:
    """A Learner for each classifier, stepping together, with the curve and checkpoints of their past."""

    def __init__(self, experiment: Experiment, start: Params | None = None, by_epoch: bool = False) -> None:
        """With `by_epoch` a tick is a whole epoch, so that the runners of a race keep abreast."""
        self._problem: Problem | None = prepare(experiment)
        self.experiment = with_default_rates(experiment)
        self.by_epoch = by_epoch
        self.limit: int = experiment["epochs"]
        self._learners: list[Learner] = []
        with np.errstate(all="ignore"):
            self.start = self.problem.start(experiment) if start is None else start
            first = Moment(0, tuple(learner.first for learner in self.learners))
            if not (
                math.isfinite(sum(self.costs(first)))
                and all(np.isfinite(a).all() for a in self.start.values())
            ):
                raise Refusal("values-too-large")
            self.current = self._previous = self._head = first
            self.checkpoints = Checkpoints(first)
            self.length = 0  # the furthest tick known, which in a reopened file is past the head
            self.seconds = 0.0
            self._low, self._high = math.inf, -math.inf
            rows, (parts, size) = self.problem.tasks[0].rows, experiment.shape
            self._is_heavy = experiment.method.is_direct and parts > 1 and rows * size**2 >= _HEAVY_HESSIAN
            steps = 1 if by_epoch else self.learners[0].steps_per_epoch
            stride = min(steps, 1 + rows // _ROWS_PER_STEP)
            self.curve = Curve(np.array([self.describe(first, 0.0)]), stride)
        self._last_row = self.curve.rows.copy()

    @property
    def problem(self) -> Problem:
        if self._problem is None:
            self._problem = prepare(self.experiment)
        return self._problem

    @property
    def learners(self) -> list[Learner]:
        if not self._learners:
            method, values, tasks = self.experiment.method, self.experiment.values, self.problem.tasks
            self._learners = [method(task, values, part_of(self.start, k)) for k, task in enumerate(tasks)]
        return self._learners

    def fit(self, moment: Moment) -> Fit | None:
        return self.problem.fit(moment.params, self.experiment.threshold)

    def release(self) -> None:
        """Let go of the design matrix and of every moment but the checkpoints, until they are needed."""
        if self._problem:
            self.whole_curve()  # while its last row can still be worked out
        self._problem, self._learners = None, []
        self.current = self._previous = self._head = self.checkpoints.moments[-1]

    @property
    def spare_bytes(self) -> int:
        return self.checkpoints.bytes + self.curve.bytes

    def thin(self) -> None:
        """Replay gets slower or the curve coarser, but every step stays within reach."""
        (self.curve if self.curve.bytes > self.checkpoints.bytes else self.checkpoints).thin()
        self.release()

    def seek(self, tick: float = math.inf, deadline: float = math.inf, epoch: float = math.inf) -> Moment:
        """Go to this tick, this epoch or the end, whichever is first, unless the deadline comes before."""
        moment = self.nearest(tick, epoch)
        with np.errstate(all="ignore"):
            began, seconds = perf_counter(), self.seconds
            while moment.tick < tick and not self.is_over(moment):
                if epoch < math.inf and self.epoch(moment) >= epoch:
                    break
                checkpoint()
                previous, moment, now = moment, self.after(moment), perf_counter()
                if moment.tick > self._head.tick:
                    self._record(moment, seconds + now - began)
                self._previous, self.current = previous, moment  # only now, as recording can be cancelled
                if now > deadline:
                    break
        self.current = moment
        return moment

    def after(self, moment: Moment) -> Moment:
        """One tick on: a step, or an epoch, of every unfinished part."""
        steps, goal = (math.inf, min(moment.tick + 1, self.limit)) if self.by_epoch else (1, self.limit)

        def advance(part: tuple[Learner, State]) -> State:
            return part[0].advance(part[1], steps, goal)

        parts = zip(self.learners, moment.parts, strict=True)
        return Moment(moment.tick + 1, tuple((on_two_cores if self._is_heavy else map)(advance, parts)))

    def replay(self, moment: Moment, tick: float) -> Iterator[tuple[Moment, Moment]]:
        """Before and after each tick from this moment up to that tick. Nothing is recorded."""
        while moment.tick < tick:
            checkpoint()
            with np.errstate(all="ignore"):
                before, moment = moment, self.after(moment)
            yield before, moment

    def last_step(self, tick: int) -> tuple[Moment, Moment]:
        """Before and after the step that led to this tick; by epoch, the epoch's last step."""
        if self._previous.tick != tick - 1 or self.current.tick != tick:
            self._previous = self.seek(tick - 1)
            self.seek(tick)
        before = self._previous
        if self.by_epoch:
            trios = zip(self.learners, before.parts, self.current.parts, strict=True)
            with np.errstate(all="ignore"):
                parts = [learner.advance(old, new.steps - 1 - old.steps) for learner, old, new in trios]
            before = before._replace(parts=tuple(parts))
        return before, self.current

    def is_over(self, moment: Moment) -> bool:
        for part in moment.parts:  # noqa: SIM110 (a generator would cost a tenth of a small epoch)
            if not part.status and part.epoch < self.limit:
                return False
        return True

    def leading(self, moment: Moment) -> State:
        """The part whose progress stands for the run's: the slowest unfinished one."""
        going = [part for part in moment.parts if not part.status]
        if going:
            return min(going, key=lambda part: part.epoch + part.fraction)
        return max(moment.parts, key=lambda part: part.epoch)

    def epoch(self, moment: Moment) -> int:
        return min(self.leading(moment).epoch, self.limit)

    def status(self, moment: Moment, thorough: bool = True) -> str | None:
        """None while it can go on. Being thorough may mean finding out whether the classes are separable."""
        if not self.is_over(moment):
            return None
        statuses = []
        for part, task in zip(moment.parts, self.problem.tasks, strict=True):
            status = part.status if part.status and part.epoch <= self.limit else "epoch-limit"
            tried = thorough and status == "epoch-limit" and part.steps
            hopeless = tried and isinstance(task, Objective) and lacks_minimum(task)
            statuses.append("no-minimum" if hopeless else status)
        return min(statuses, key=STATUSES.index)

    def costs(self, moment: Moment) -> list[float]:
        return [part.cost_on(task) for part, task in zip(moment.parts, self.problem.tasks, strict=True)]

    def describe(self, moment: Moment, seconds: float) -> list[float]:
        """The moment as a row of a curve."""
        costs, lead = self.costs(moment), self.leading(moment)
        cost = sum(costs) / len(costs)
        return [
            moment.tick,
            max(part.steps for part in moment.parts),
            min(lead.epoch + lead.fraction, self.limit),
            sum(part.evaluations for part in moment.parts) / len(costs),
            seconds,
            cost,
            min(self._low, cost),
            max(self._high, cost),
            self.problem.test_cost(moment.params) if self.problem.test_tasks else math.nan,
            *costs,
        ]

    def row_at(self, moment: Moment) -> Floats:
        """The curve's row for a moment, worked out if it has none."""
        curve = self.whole_curve()
        row = curve[min(len(curve) - 1, int(curve[:, Column.TICK].searchsorted(moment.tick)))]
        if row[Column.TICK] != moment.tick:
            with np.errstate(all="ignore"):
                row = np.array(self.describe(moment, self._seconds_at(moment.tick)))
            row[[Column.LOW, Column.HIGH]] = row[Column.COST]
        return row

    def whole_curve(self) -> Floats:
        """The curve's rows, ending on the furthest tick reached."""
        rows = self.curve.rows
        if rows[-1, Column.TICK] >= self.length:
            return rows
        if self._last_row[-1, Column.TICK] != self.length:
            with np.errstate(all="ignore"):
                self._last_row = np.array([self.describe(self._head, self.seconds)])
        return np.concatenate([rows, self._last_row])

    def adopt(self, curve: Floats) -> None:
        """Take a saved curve as this run's own. Its steps are replayed when they are asked for."""
        self.length, self.seconds = int(curve[-1, Column.TICK]), curve[-1, Column.SECONDS]
        self.curve = Curve(curve, max(self.curve.stride, self.length // len(curve)))

    def has_taken(self, tick: int) -> bool:
        """False for steps that are known only from a saved curve."""
        return tick <= self._head.tick

    def replay_seconds(self, tick: int) -> float:
        """How long those steps up to this tick took when they were saved."""
        return 0.0 if self.has_taken(tick) else self._seconds_at(tick) - self._seconds_at(self._head.tick)

    def cut(self, last_row: Floats) -> None:
        """Forget all that lies after this row of the curve. Nothing is replayed."""
        if (tick := int(last_row[Column.TICK])) < self.length:
            self.current = self._previous = self._head = self.nearest(tick)
            self.length, self.seconds, self._last_row = tick, last_row[Column.SECONDS], np.array([last_row])
            self.checkpoints.cut(tick)
            self.curve.cut(tick)
            self._low, self._high = math.inf, -math.inf

    def relimit(self, experiment: Experiment) -> None:
        """Take a new epoch limit, and forget the steps that it would have changed."""
        limit, rows = experiment["epochs"], self.whole_curve()
        if limit != self.limit and len(self.current.parts) > 1 and experiment.counts_mistakes:
            # Classifiers that step only at mistakes reach a limit at different steps.
            known = [*self.checkpoints.moments, self._head]
            free = [m.tick for m in known if max(part.epoch for part in m.parts) < min(limit, self.limit)]
            self.cut(rows[rows[:, Column.TICK] <= max(free, default=0)][-1])
        elif limit < self.limit:
            self.cut(rows[max(0, int(np.count_nonzero(rows[:, Column.EPOCH] < limit)) - 1)])
        self.experiment, self.limit = experiment.with_derived(self.experiment.derived), limit

    def nearest(self, tick: float, epoch: float = math.inf) -> Moment:
        """The latest moment at hand from which this tick or epoch can be reached."""
        moments = self.checkpoints.moments
        before = bisect_right(moments, tick, key=lambda moment: moment.tick)
        if epoch < math.inf:
            before = min(before, bisect_left(moments, epoch, key=self.epoch))
        kept = [m for m in (self.current, self._head) if m.tick <= tick and self.epoch(m) < epoch]
        return max(moments[max(0, before - 1)], *kept, moments[0], key=lambda moment: moment.tick)

    def _seconds_at(self, tick: int) -> float:
        return float(np.interp(tick, *self.whole_curve()[:, [Column.TICK, Column.SECONDS]].T))

    def _record(self, moment: Moment, seconds: float) -> None:
        tick = moment.tick
        if tick > self.length:
            if tick % self.curve.stride == 0:
                self.curve.add(self.describe(moment, seconds))
                self._low, self._high = math.inf, -math.inf
            elif (cost := moment.cost) is not None:
                self._low, self._high = min(self._low, cost), max(self._high, cost)
            self.length, self.seconds = tick, seconds
        if tick % self.checkpoints.stride == 0:
            self.checkpoints.add(moment)
        self._head = moment
