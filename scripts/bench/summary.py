"""Prints the summary tables of docs/performance.md and draws its plot, from the results of bench-compare in a folder."""

import json
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

import matplotlib.pyplot as plt
from tables import number, size_label, table

RESULTS = Path(sys.argv[1])
LIBRARIES = ["Open MPI", "MPICH", "Intel"]
SMALL, LARGE = range(8, 1025), range(1 << 20, 1 << 31)
BLOCKING = ["latency", "all-reduce"]
RATIO_TICKS = [1, 1.2, 1.5, 2, 3, 5]


class Ratio(NamedTuple):
    library: str
    java: int
    operation: str
    size: int
    contender: str
    rival: str
    value: float


def read(section):
    file = RESULTS / f"{section}.json"
    if not file.exists():
        sys.exit(f"The summary needs {file}. Run scripts/bench-compare {section}.")
    return file.read_text()


def ratios(section):
    return [
        Ratio(run["mpi"]["name"], int(run["conditions"]["java"].split(".")[0]), result["operation"], result["bytes"], result["contender"], rival, ratio["median"])
        for run in json.loads(read(section))
        for result in run["results"]
        for rival, ratio in result["timeRatios"].items()
    ]


def messages(section, memory, sizes, operations=BLOCKING, rival="c off-heap", javas=(17, 21, 25)):
    """Returns the medians of all the cases that a row covers, each with its library."""
    return [
        (each.library, each.value)
        for each in ratios(section)
        if each.contender == f"java {memory}" and each.rival == rival and each.size in sizes and each.operation in operations and each.java in javas
    ]


def figures(section, name, over=None, javas=(17, 21, 25)):
    """Returns the median of the launches for each library and Java release, perhaps divided by that of another figure."""
    lines = [json.loads(line) for line in read(section).splitlines()]

    def middle(figure, case):
        return median(each["value"] for each in lines if each["figure"] == figure and (each["label"], each["java"]) == case)

    cases = {(each["label"], each["java"]) for each in lines if each["figure"] == name and each["java"] in javas}
    return [(case[0], middle(name, case) / (middle(over, case) if over else 1)) for case in cases]


def row(title, target, values, everywhere=False, judged=LIBRARIES):
    def cell(library):
        own = [value for name, value in values if everywhere or name.startswith(library)]
        if not own:
            return ""
        text = " to ".join(dict.fromkeys(map(number, [min(own), max(own)])))
        return f"**{text}**" if target and library in judged and round(max(own), 2) > target else text

    scope = "" if judged == LIBRARIES else f" on {judged[0]}"
    return [title, f"{target:g}{scope}" if target else "", *map(cell, LIBRARIES)]


def small_messages():
    """Yields the title and target of each row for small messages on Java 25, and the arguments that select its cases."""
    for memory, name, target in ("off-heap", "off heap", 1.1), ("array", "arrays", 1.2):
        yield f"Java 25, {name}, 8 B to 1 KiB", target, ("ffm", memory, SMALL)
        yield "The same on a worker thread", target, ("worker", memory, SMALL)
        yield "The same with `sendReceive`", target, ("exchanges", memory, SMALL, ["send-receive"])
        yield "The same with `iSend` and `iReceive`", target, ("exchanges", memory, SMALL, ["nonblocking"])


def over_bare_calls():
    large = [(f"Java {java}, arrays from 1 MiB", 1.3, ("jni", "array", LARGE), [java]) for java in (17, 21)]
    for title, target, cases, javas in [(*each, [25]) for each in small_messages()] + large:
        yield row(title, target, messages(*cases, rival=f"bare-java {cases[1]}", javas=javas))


def rows():
    for title, target, cases in small_messages():
        yield row(title, target, messages(*cases))
    yield row("Java 25, array `allReduce`, 64 KiB", 1.2, messages("ffm", "array", [64 << 10], ["all-reduce"]))
    for memory, name in ("off-heap", "off heap"), ("array", "arrays"), ("allocate", "`allocate`"):
        yield row(f"Java 25, {name}, from 1 MiB", None, messages("ffm", memory, LARGE))
    yield row("Java 17 and 21, off heap, 8 B to 1 KiB", 1.2, messages("jni", "off-heap", SMALL))
    yield row("The same over Intel's binding", 1, messages("jni", "off-heap", SMALL, rival="intel-java off-heap"))
    for java in 17, 21:
        yield row(f"Java {java}, arrays from 1 MiB", 1.3, messages("jni", "array", LARGE, javas=[java]), judged=["Open MPI"])
        yield row("The same over Intel's binding", 1, messages("jni", "array", LARGE, rival="intel-java array", javas=[java]))
    yield row("JNA on Java 17, off heap, 8 B to 1 KiB", None, messages("jna", "off-heap", SMALL))
    for java in 25, 17:
        yield row(f"A step of the Jacobi solver, Java {java}", 1.15, figures("jacobi", "Jacobi", javas=[java]))
    yield row("A stencil on a buffer, over one on arrays", 2, figures("access", "stencil"), everywhere=True)
    yield row("Getting or setting a record, over hand-written access", 3, figures("access", "get a record") + figures("access", "set a record"), everywhere=True)
    yield row("Draining 10,000 receives with `awaitAny`", 2, figures("waits", "awaitAny, streaming"))
    yield row("The same if each message waits for the last", 2, figures("waits", "awaitAny, one at a time"))
    yield row("10,000 idle virtual threads, in percent of a core", 10, figures("waits", "10000 virtual threads, idle, percent of a core"))
    each = "0000 virtual threads, microseconds each"
    yield row("Time to wake one of 40,000, over one of 10,000", None, figures("waits", "4" + each, over="1" + each))
    yield row("A warm two-rank job, over `mpiexec` with C", 7, figures("startup", "a warm job"), judged=["MPICH"])
    yield row("A warm `select()`, in milliseconds over an empty JVM", 100, figures("startup", "a warm select(), milliseconds"), everywhere=True)


def plot(file):
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "mpi-select"})
    figure, panels = plt.subplots(1, len(LIBRARIES), figsize=(11, 3.6), sharey=True, layout="constrained")
    found = [each for each in ratios("ffm") + ratios("jni") if each.operation == "latency" and each.rival == "c off-heap"]
    for library, panel in zip(LIBRARIES, panels):
        own = [each for each in found if each.library.startswith(library)]
        for java, colour in (25, "C0"), (21, "C2"), (17, "C1"):
            for memory, style in ("off-heap", "o-"), ("array", "s--"):
                points = sorted((each.size, each.value) for each in own if (each.java, each.contender) == (java, f"java {memory}"))
                panel.plot(*zip(*points), style, color=colour, markersize=4, label=f"Java {java}, {memory}")
        sizes = sorted({each.size for each in own})
        panel.set(title=own[0].library if own else library, xscale="log", yscale="log")
        panel.set_xticks(sizes, map(size_label, sizes))
        panel.set_yticks(RATIO_TICKS, map(str, RATIO_TICKS))
        panel.minorticks_off()
        panel.axhline(1, color="grey", linewidth=0.8)
    panels[0].set_ylabel("Ping-pong time over C's")
    panels[0].legend()
    figure.savefig(file, metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"]))


print("\n## Summary")
table(["", "Target", "Open MPI", "MPICH", "Intel MPI"], rows())
print("\n## Over bare calls from Java")
table(["", "Target", "Open MPI", "MPICH", "Intel MPI"], over_bare_calls())
plot(RESULTS / "performance.svg")
