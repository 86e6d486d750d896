"""The verifier as an ONNX graph, with PyTorch's outputs on fixed inputs for the tests to hold it to."""

import json
import warnings
from pathlib import Path

import torch
from torch import nn

from deberta import Deberta
from eight_bits import shrink


@torch.no_grad()
def export_verifier(model: Deberta, out: Path) -> None:
    shrink(model)
    graph = nn.Sequential(model, nn.Sigmoid()).eval()
    probes = [[1, *range(20, 20 + 7 * length, 7), 2, *range(900, 905), 2] for length in (3, 30, 120)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            graph,
            (torch.tensor(probes[:1], dtype=torch.int32),),
            out / "verifier.onnx",
            input_names=["ids"],
            output_names=["holds"],
            dynamic_axes={"ids": {1: "pieces"}},
            opset_version=17,
            do_constant_folding=False,  # It would store the weights as floats again.
            dynamo=False,
        )
    expected = [{"ids": ids, "holds": round(float(graph(torch.tensor([ids]))), 6)} for ids in probes]
    (out / "verifier.expected.json").write_text(json.dumps(expected))
