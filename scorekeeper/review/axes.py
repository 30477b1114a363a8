"""Where things go along an axis of a chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor


@dataclass(frozen=True)
class Scale:
    """Maps the values from `low` to `high` onto the positions from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def at(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low or 1)
        return round(self.start + share * (self.end - self.start), 1)

    def ticks(self, most: int) -> range:
        """Round whole numbers, at most `most` steps from end to end."""
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step: int = next(step for step in steps if (self.high - self.low) / step <= most)
        return range(ceil(self.low / step) * step, floor(self.high) + 1, step)


def spread(wanted: Sequence[float], gap: float, first: float, last: float) -> list[float]:
    """Rising positions as near as may be to the `wanted` ones, `gap` apart and within bounds."""
    clusters: list[list[float]] = []  # for each label, where it would like its cluster to start

    def start_of(cluster: list[float]) -> float:
        return max(first, min(sum(cluster) / len(cluster), last - gap * (len(cluster) - 1)))

    for position in wanted:
        cluster = [position]
        while clusters and start_of(clusters[-1]) + gap * len(clusters[-1]) > start_of(cluster):
            above = clusters.pop()
            cluster = above + [each - gap * len(above) for each in cluster]
        clusters.append(cluster)
    return [round(start_of(each) + gap * n, 1) for each in clusters for n in range(len(each))]
