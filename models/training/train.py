"""Trains the planner and DualEnc, and exports them to ONNX. Run it again to go on after an interruption."""

import argparse
import shutil
import subprocess
from pathlib import Path

import torch

from data import generator_batch, planner_batch, read_sizes
from dualenc import DualEnc
from export import export_generator, export_planner
from loop import Recipe, fit
from planner import Planner

ROOT = Path(__file__).resolve().parents[2]

PLANNER = Recipe("planner", width=100, epochs=18, batch_size=32, learning_rate=2e-3, length_keys=("nodes",))
GENERATOR = Recipe(
    "generator", width=256, epochs=18, batch_size=64, learning_rate=2e-3, length_keys=("tokens", "target", "target")
)


def write_examples(folder: Path, passes: int, smoke: bool) -> None:
    if (folder / "sizes.json").exists():
        return
    command = ["node", "--import", "tsx", "models/training/examples/write-examples.ts"]
    options = ["--out", str(folder), "--passes", str(passes), *(["--smoke"] if smoke else [])]
    if subprocess.run(command + options, cwd=ROOT, check=False).returncode != 0:
        raise SystemExit("The examples could not be written: see the message above.")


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

    planning, generating = PLANNER, GENERATOR
    if options.smoke:
        planning, generating = (Recipe(one.name, 16, 2, 4, 1e-2, one.length_keys) for one in (PLANNER, GENERATOR))
    work, out = options.work.resolve(), options.out
    examples = work / "examples"
    write_examples(examples, max(planning.epochs, generating.epochs), options.smoke)
    sizes = read_sizes(examples)
    out.mkdir(parents=True, exist_ok=True)

    if options.only != "generator":
        torch.manual_seed(0)
        planner = Planner(sizes, planning.width)
        fit(planner, planning, planner_batch, work)
        export_planner(planner, examples, out)
    if options.only != "planner":
        torch.manual_seed(0)
        generator = DualEnc(sizes, generating.width)
        fit(generator, generating, generator_batch, work)
        export_generator(generator, examples, out)
    for name in ("vocabulary.json", "wordings.json"):
        shutil.copy(examples / name, out / name)
    print(f"The models are in {out}")


if __name__ == "__main__":
    main()
