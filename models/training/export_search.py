"""Beam search as an ONNX graph. It knows no rule of language: `src/neural/tables.ts` says what its tables hold.

B: passages, K: beams, C: columns, A: automata. A row is a sentence of the batch, and a cell a row's column.
"""

from pathlib import Path

from dualenc import DualEnc
from export_network import SENTENCES, Network, Reading
from onnx_graph import FLOAT, INT, LONG, Graph, Value, concat

BLOCKED = 1e9
BREAK = 1

Shapes = dict[str, tuple[int, tuple[str | int, ...]]]

TABLES: Shapes = {
    "columns": (INT, ("columns",)),
    "beamOf": (INT, ("options",)),
    "kindOf": (FLOAT, ("kinds", "columns")),
    "least": (FLOAT, (1,)),
    "doubled": (FLOAT, (1,)),
    "sentences": (FLOAT, ("rows", SENTENCES)),
    "firstCells": (INT, ("rows", 1)),
    "firstStates": (INT, ("rows", "automata")),
    "unfinished": (FLOAT, ("rows",)),
    "ids": (INT, ("rows", "columns")),
    "groups": (INT, ("rows", "columns")),
    "spare": (FLOAT, ("rows", "columns")),
    "penalties": (FLOAT, ("rows", "columns")),
    "reads": (INT, ("cells",)),
    "nextRows": (INT, ("cells",)),
    "symbols": (INT, ("cells", "automata")),
    "moves": (INT, ("moves",)),
    "costs": (FLOAT, ("states", "kinds")),
    "pending": (FLOAT, ("states", "slots")),
}

STATE: Shapes = {
    "lstm": (FLOAT, ("batch", "beams", "lstm")),
    "counts": (FLOAT, ("batch", "beams", "columns")),
    "states": (INT, ("batch", "beams", "automata")),
    "row": (INT, ("batch", "beams")),
    "cell": (INT, ("batch", "beams")),
    "scores": (FLOAT, ("batch", "beams")),
    "floor": (FLOAT, ("batch", 1)),
}

Named = dict[str, Value]


def inputs(graph: Graph, shapes: Shapes) -> Named:
    return {name: graph.input(name, kind, *axes) for name, (kind, axes) in shapes.items()}


def flat(values: Value, axis: int) -> Value:
    return values.op("Flatten", axis=axis)


def step(network: Network, tables: Named, state: Named) -> tuple[Named, Value]:
    """The next state, and the step's trace [B, 4K]: each new beam's parent, cell and score, each old one's closing."""
    row, cell = state["row"], state["cell"]
    at = state["states"] + tables["firstStates"][row]
    reading = Reading(
        tables["reads"][cell], tables["pending"][at.column(0)], tables["sentences"][row], tables["ids"][row]
    )
    probabilities, lstm = network.step(reading, state["lstm"])
    likelihood = probabilities.op("Max", tables["least"]).op("Log") + state["scores"].unsqueeze()

    ruled = likelihood - tables["costs"][at].op("ReduceSum", [2], keepdims=0) @ tables["kindOf"]
    cells = tables["firstCells"][row] + tables["columns"]
    surplus = (state["counts"] - tables["spare"][row]).op("Clip", 0.0, 1.0) * tables["penalties"][row]
    options = ruled - surplus - cells.op("Equal", cell.unsqueeze()).float() * tables["doubled"]
    best, chosen = network.graph.node("TopK", [flat(options, 1), tables["beams"]], 2, {})

    # A sentence counts as closed where its break, before any penalty, would have entered the beam.
    is_late = likelihood.column(0).op("Less", best.op("ReduceMin", axes=[1]))
    closing = is_late.op("Where", -BLOCKED, ruled.column(0))
    # Scores only fall, so a beam that is behind a complete text cannot catch up.
    floor = (closing - tables["unfinished"][row]).op("ReduceMax", axes=[1]).op("Max", state["floor"])
    scores = best.op("Greater", floor).op("Where", best, -BLOCKED)

    # TopK's 64-bit indices only ever index: WebGPU cannot cast them. Nor does it gather single integers.
    beam, chosen_cell = tables["beamOf"][chosen], flat(cells.float(), 1).op("GatherElements", chosen, axis=1)
    cell = chosen_cell.op("Cast", to=INT)
    parent, row = beam + tables["firstBeams"], tables["nextRows"][cell]
    is_alike = tables["groups"][row].op("Equal", tables["groups"].op("Reshape", [-1, 1])[cell]).float()
    goes_on = tables["reads"][cell].float().op("Greater", float(BREAK)).float().unsqueeze()
    following = {
        "lstm": flat(lstm, 2)[parent],
        "counts": (flat(state["counts"], 2)[parent] + is_alike) * goes_on,
        "states": tables["moves"][flat(state["states"], 2)[parent] + tables["symbols"][cell]],
        "row": row,
        "cell": cell,
        "scores": scores,
        "floor": floor,
    }
    return following, concat(beam.float(), chosen_cell, scores, closing)


def export_search(model: DualEnc, path: Path, steps: int, eight_bits: bool) -> None:
    graph = Graph()
    network = Network(graph, model, eight_bits)
    tables = inputs(graph, TABLES | {"firstBeams": (INT, ("batch", 1)), "beams": (LONG, (1,))})
    state, traces = inputs(graph, STATE), []
    for _ in range(steps):
        state, trace = step(network, tables, state)
        traces.append(trace)
    graph.output("trace", concat(*traces) if steps > 1 else traces[0], FLOAT)
    for name, value in state.items():
        graph.output(f"next.{name}", value, STATE[name][0])
    graph.save(path)


def export_transfers(out: Path) -> None:
    """Graphs that compute nothing. In Node, a run is the only way to put a tensor on a GPU or to fetch one."""
    trace: Shapes = {"trace": (FLOAT, ("batch", "trace"))}
    for file, shapes in {"upload": TABLES, "download": trace}.items():
        graph = Graph()
        for name, value in inputs(graph, shapes).items():
            graph.output(f"next.{name}", value, shapes[name][0])
        graph.save(out / f"{file}.onnx")
