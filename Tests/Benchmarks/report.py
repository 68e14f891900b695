"""The two Markdown tables: every measurement as it ends, then every target."""

from statistics import median


def spread(values):
    """The range as a share of the median."""
    return (max(values) - min(values)) / median(values)


class Report:
    def __init__(self):
        self.targets = []
        print_header("Measurement", "Median", "Spread", "p99", "CPU per reply")

    def load(self, name, rounds):
        rates = [one.per_second for one in rounds]
        p99, cpu = median(one.p99_ms for one in rounds), median(one.cpu_us for one in rounds)
        print_row(name, f"{median(rates):,.0f}/s", f"{spread(rates):.0%}", f"{p99:.2f} ms", f"{cpu:.1f} µs")

    def duration(self, name, milliseconds):
        print_row(name, f"{median(milliseconds):.1f} ms", f"{spread(milliseconds):.0%}", "", "")

    def at_least(self, name, value, bound, unit):
        self.targets.append((name, f"{value:.2f}", f"≥ {bound}", unit, value >= bound))

    def at_most(self, name, value, bound, unit):
        self.targets.append((name, f"{value:.2f}", f"≤ {bound}", unit, value <= bound))

    def finish(self):
        print()
        print_header("Work", "Result", "Target", "Unit", "Met")
        for *cells, is_met in self.targets:
            print_row(*cells, "yes" if is_met else "NO")
        met = sum(is_met for *_, is_met in self.targets)
        print(f"\n{met} of {len(self.targets)} targets met")


def print_header(*names):
    print_row(*names)
    print_row(*["---"] * len(names))


def print_row(name, *cells):
    print(f"| {name:<48} | " + " | ".join(f"{cell:<13}" for cell in cells) + " |", flush=True)
