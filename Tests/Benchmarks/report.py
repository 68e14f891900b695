"""The Markdown tables: every measurement as it ends, then the targets."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from load import Round


@dataclass(frozen=True)
class Target:
    bound: float
    is_limit: bool = False

    def __str__(self) -> str:
        return f"{'≤' if self.is_limit else '≥'} {self.bound}"

    def is_met(self, value: float) -> bool:
        return value <= self.bound if self.is_limit else value >= self.bound


def spread(values):
    """The range as a share of the median."""
    return (max(values) - min(values)) / median(values)


class Report:
    def __init__(self):
        self.targets = []
        self.ratios = []
        print_header("Measurement", "Median", "Spread", "p99", "CPU per reply")

    def load(self, name: str, rounds: Sequence[Round]) -> None:
        rates, cpu = [one.per_second for one in rounds], median(one.cpu_us for one in rounds)
        p99 = f"{median(one.p99_ms for one in rounds):.2f} ms" if rounds[0].p99_ms else ""
        print_row(name, f"{median(rates):,.0f}/s", f"{spread(rates):.0%}", p99, f"{cpu:.1f} µs")

    def duration(self, name, milliseconds):
        print_row(name, f"{median(milliseconds):.1f} ms", f"{spread(milliseconds):.0%}", "", "")

    def at_least(self, name, value, bound, unit):
        """With no bound, the value is only reported."""
        self.targets.append(
            (name, f"{value:.2f}", f"≥ {bound}" if bound else "", unit, bound and value >= bound)
        )

    def at_most(self, name, value, bound, unit):
        self.targets.append((name, f"{value:.2f}", f"≤ {bound}", unit, value <= bound))

    def ratio(
        self, name: str, figures: Sequence[str], ratios: Sequence[float], target: Target, peaks: Sequence[str]
    ) -> None:
        """`figures` and `peaks` are for this build and for what it is compared with."""
        middle, extent = median(ratios), f"{min(ratios):.2f} to {max(ratios):.2f}"
        self.ratios.append(
            (name, *figures, f"{middle:.2f}", extent, str(target), *peaks, target.is_met(middle))
        )

    def peak(self, name: str, megabytes: float, target: Target) -> None:
        self.ratios.append(
            (name, f"{megabytes:.1f} MB", "", "", "", f"{target} MB", "", "", target.is_met(megabytes))
        )

    def finish(self) -> None:
        print_verdicts(self.targets, "Work", "Result", "Target", "Unit")
        columns = "Work", "This build", "Against", "Ratio", "Range", "Target", "Peak", "Release's peak"
        print_verdicts(self.ratios, *columns)
        verdicts = [is_met for *_, is_met in self.targets + self.ratios if is_met is not None]
        if verdicts:
            print(f"\n{sum(verdicts)} of {len(verdicts)} targets met")


def print_verdicts(rows: list[tuple], *columns: str) -> None:
    if rows:
        print()
        print_header(*columns, "Met")
    for *cells, is_met in rows:
        print_row(*cells, {True: "yes", False: "NO", None: ""}[is_met])


def print_header(*names):
    print_row(*names)
    print_row(*["---"] * len(names))


def print_row(name, *cells):
    print(f"| {name:<48} | " + " | ".join(f"{cell:<13}" for cell in cells) + " |", flush=True)
