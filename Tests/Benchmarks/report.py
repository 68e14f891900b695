"""The Markdown table, a row as soon as it is measured, and the targets that were missed."""

from collections.abc import Mapping, Sequence
from statistics import median

from load import Round

AT_TEN_TIMES, PEAK_MEGABYTES = 0.8, 40


class Report:
    def __init__(self, release: str) -> None:
        self.release, self.missed, self.peak = release, [], 0.0
        print(f"| Work | A second | p99 | × {release} (range) | Ten times the size | Beside |")
        print("|---|--:|--:|--:|--:|---|")

    def row(self, name: str, target: float, sides: Mapping[str, Sequence[Round]], megabytes: float) -> None:
        """Each ratio is one of speed, and is taken within a round."""

        def ratios(side: str, other: str) -> list[float]:
            return [
                one.per_second / two.per_second for one, two in zip(sides[side], sides[other], strict=True)
            ]

        against = ratios("this", "release")
        at_size = median(ratios("large", "this")) if "large" in sides else None
        peers = [
            f"{median(ratios('this', peer)):.2f} × {peer}"
            for peer in ("nginx", "PocketBase")
            if peer in sides
        ]
        cells = [
            name,
            f"{median(one.per_second for one in sides['this']):,.0f}",
            f"{median(one.p99_ms for one in sides['this']):.1f} ms",
            f"{median(against):.2f} ({min(against):.2f} to {max(against):.2f})",
            f"{at_size:.2f}" if at_size else "",
            ", ".join(peers),
        ]
        print(f"| {' | '.join(cells)} |", flush=True)
        self.peak = max(self.peak, megabytes)
        self.check(median(against) >= target, f"{name} at {target} × {self.release}")
        self.check((at_size or 1) >= AT_TEN_TIMES, f"{name} at {AT_TEN_TIMES} with ten times the size")

    def finish(self, store_bytes: int, released_bytes: int) -> None:
        share = store_bytes / released_bytes
        print(f"\nThe usual store has {store_bytes / 1e6:.1f} MB, or {share:.2f} × {self.release}.")
        print(f"Peak resident memory is {self.peak:.1f} MB.")
        self.check(store_bytes <= released_bytes, "a store that is no larger")
        self.check(self.peak <= PEAK_MEGABYTES, f"at most {PEAK_MEGABYTES} MB")
        print(f"Missed: {'; '.join(self.missed)}." if self.missed else "All targets are met.")

    def check(self, is_met: bool, target: str) -> None:
        if not is_met:
            self.missed.append(target)
