"""Prints the results of one section of bench-compare as Markdown."""

import json
import sys
from collections import defaultdict
from statistics import median, quantiles

RATIOS = "Ratios are of times in the same round: the median, and the quartiles of all rounds."
TITLES = {"latency": "ping-pong", "all-reduce": "allReduce", "send-receive": "sendReceive", "nonblocking": "iSend with iReceive"}


def table(headings, rows):
    print()
    for row in [headings, ["---"] * len(headings), *rows]:
        print("| " + " | ".join(row) + " |")


def size_label(size):
    unit = min(((size & -size).bit_length() - 1) // 10, 3)
    return f"{size >> 10 * unit} {['B', 'KiB', 'MiB', 'GiB'][unit]}"


def number(value):
    return f"{value:.2f}" if value < 50 else f"{value:.0f}"


def spread(figure):
    return f"{number(figure['median'])} ({number(figure['lowerQuartile'])}-{number(figure['upperQuartile'])})"


def summary(launches):
    """Sums up the rounds of several launches as `mpi-select bench` does."""
    lower, _, upper = quantiles([each for rounds in launches for each in rounds], method="inclusive")
    return {"median": median(map(median, launches)), "lowerQuartile": lower, "upperQuartile": upper}


def by_size(cells):
    """Prints a table for each title, from cells keyed by title, row and size."""
    for title in dict.fromkeys(key[0] for key in cells):
        own = {key[1:]: cell for key, cell in cells.items() if key[0] == title}
        sizes = sorted({size for _, size in own})
        names = dict.fromkeys(name for name, _ in own)
        table([title, *map(size_label, sizes)], [[name, *(own[name, size] for size in sizes)] for name in names])


def against_rivals(file):
    runs = json.load(file)
    seen = runs[0]["conditions"]
    print(f"\n## {sys.argv[1]}, through {seen['backend'].upper()}\n")
    print(f"Thread level {seen['threadLevel']}, transparent huge pages {seen['transparentHugePages']}. {RATIOS}")
    cells = {}
    for run in runs:
        for result in sorted(run["results"], key=lambda result: result["contender"] != "c off-heap"):
            title, size = f"{run['mpi']['name']}, Java {run['conditions']['java']}, {TITLES[result['operation']]}", result["bytes"]
            if result["contender"] == "c off-heap":
                cells[title, "c off-heap, microseconds", size] = number(result["microseconds"]["median"])
            for reference, ratio in result["timeRatios"].items():
                cells[title, f"{result['contender']} / {reference}", size] = spread(ratio)
    by_size(cells)


def threads(file):
    print("\n## The cost of MPI_THREAD_MULTIPLE\n")
    print("Ping-pong of 8 B off heap. Each level needs its own launches, so times are the median and range of those.")
    levels = defaultdict(dict)
    for run in json.load(file):
        levels[run["mpi"]["library"], run["mpi"]["name"]][run["conditions"]["threadLevel"]] = run["results"]
    rows = []
    for (_, name), results in levels.items():
        for pair in zip(results["single"], results["multiple"]):
            single, multiple = (result["microseconds"] for result in pair)
            ratios = [spread(result["timeRatios"]["c off-heap"]) if result["timeRatios"] else "" for result in pair]
            # Where the processors lie moves a launch more than the level does, so the fastest ones are compared.
            cost = number(min(multiple["launches"]) / min(single["launches"]))
            rows.append([name, pair[0]["contender"], ranged(single["launches"]), ranged(multiple["launches"]), cost, *ratios])
    table(["", "", "single, microseconds", "multiple, microseconds", "multiple / single, fastest launches", "single / c", "multiple / c"], rows)


def ranged(values):
    return f"{number(median(values))} ({number(min(values))}-{number(max(values))})"


def mpi4py(file):
    print(f"\n## mpi4py\n\nFrom launches of its own, in turns with the same C loop. Thread level multiple. {RATIOS}")
    launches = defaultdict(list)
    for result in map(json.loads, file):
        launches[f"{result['label']}, {TITLES[result['operation']]}", result["bytes"]].append(result)
    cells = {}
    for (title, size), results in launches.items():
        for name in "c", "mpi4py":
            cells[title, f"{name}, microseconds", size] = number(summary([each[name] for each in results])["median"])
        ratios = [[python / c for python, c in zip(each["mpi4py"], each["c"])] for each in results]
        cells[title, "mpi4py / c", size] = spread(summary(ratios))
    by_size(cells)


def figures(file):
    print(f"\n## {sys.argv[1]}\n\nThe median and range of the launches.")
    values = defaultdict(list)
    for result in map(json.loads, file):
        values[result["figure"], result["label"], str(result["java"])].append(result["value"])
    table(["", "", "Java", ""], [[*key, ranged(values[key])] for key in sorted(values)])


PRINTERS = dict.fromkeys(["ffm", "jni", "jna", "exchanges", "worker"], against_rivals) | {"threads": threads, "mpi4py": mpi4py}

if __name__ == "__main__":
    with open(sys.argv[2]) as results_file:
        PRINTERS.get(sys.argv[1], figures)(results_file)
