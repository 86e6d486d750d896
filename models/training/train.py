"""Trains the planner and DualEnc, and exports them to ONNX. Run it again to go on after an interruption."""

import argparse
import shutil
from dataclasses import replace
from pathlib import Path

import torch

from data import generator_batch, planner_batch, read_sizes
from dualenc import Design, DualEnc
from export import export_generator, export_planner
from loop import Recipe, fit
from planner import Planner
from scripts import ROOT, run_script

PLANNER = Recipe("planner", width=100, epochs=18, batch_size=32, learning_rate=2e-3, length_keys=("nodes",))
GENERATOR = Recipe(
    "generator", width=256, epochs=18, batch_size=64, learning_rate=2e-3, length_keys=("tokens", "target", "target")
)

# The generator goes on from where it is, now with the lexicon's phrases as input.
PHRASING = replace(GENERATOR, name="phrasing", epochs=6, learning_rate=1.2e-3)


def write_examples(script: str, last_file: Path, passes: int, smoke: bool) -> None:
    if not last_file.exists():
        run_script(script, "--out", last_file.parent, "--passes", passes, *(["--smoke"] if smoke else []))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=ROOT / ".cache/training", help="examples and checkpoints")
    parser.add_argument("--out", type=Path, default=ROOT / "models", help="where the models go")
    parser.add_argument("--only", choices=["planner", "generator"])
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--smoke", action="store_true", help="tiny models from a few built-in texts, in seconds")
    options = parser.parse_args()
    if options.smoke and options.out.resolve() == ROOT / "models":
        parser.error("--smoke would replace the real models: give --work and --out")
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)

    recipes = [PLANNER, GENERATOR, PHRASING]
    if options.smoke:
        recipes = [Recipe(one.name, 16, 2, 4, 1e-2, one.length_keys) for one in recipes]
    planning, generating, phrasing = recipes
    work, out = options.work.resolve(), options.out
    examples = work / "examples"
    write_examples("write-examples.ts", examples / "sizes.json", max(planning.epochs, generating.epochs), options.smoke)
    sizes = read_sizes(examples)
    out.mkdir(parents=True, exist_ok=True)

    if options.only != "generator":
        torch.manual_seed(0)
        planner = Planner(sizes, planning.width)
        fit(planner, planning, planner_batch, work)
        export_planner(planner, examples, out)
    if options.only != "planner":
        torch.manual_seed(0)
        generator = DualEnc(sizes, generating.width, Design())
        fit(generator, generating, generator_batch, work)
        write_examples("write-phrase-examples.ts", examples / "phrasing-dev.jsonl", phrasing.epochs, options.smoke)
        fit(generator, phrasing, generator_batch, work)
        export_generator(generator, examples, out)
    for name in ("vocabulary.json", "wordings.json"):
        shutil.copy(examples / name, out / name)
    print(f"The models are in {out}")


if __name__ == "__main__":
    main()
