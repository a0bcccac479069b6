"""Statistics and progress for the benchmarks."""

import math
import sys


def percentile(values, fraction):
    ordered = sorted(values)
    return ordered[max(math.ceil(fraction * len(ordered)) - 1, 0)]


def rate(successes, trials):
    """A percentage with its 95% Wilson interval."""
    z = 1.96
    centre = (successes + z * z / 2) / (trials + z * z)
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return f"{successes / trials:.1%} ({centre - spread:.1%} to {centre + spread:.1%})"


def progress(done, total, note=""):
    print(
        f"\r{done}/{total} {note}", end="\n" if done == total else "", file=sys.stderr, flush=True
    )
