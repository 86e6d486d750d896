"""Trains the planner, DualEnc and PlanEnc, and exports them to ONNX. Run it again to go on after an interruption."""

import argparse
import json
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
from word_vectors import matrix_of, pretrained_vectors

PLANNER = Recipe("planner", width=100, epochs=18, batch_size=32, learning_rate=2e-3, length_keys=("nodes",))
GENERATOR = Recipe(
    "generator", width=256, epochs=18, batch_size=64, learning_rate=2e-3, length_keys=("tokens", "target", "target")
)

# The generator goes on from where it is, now with the lexicon's phrases as input.
PHRASING = replace(GENERATOR, name="phrasing", epochs=4, learning_rate=1.2e-3)

PARTS = {
    "plan": "the facts come in a random order",
    "copy": "no word is copied from the input",
    "mentions": "an entity is only its slot",
    "delimiters": "nothing marks subject, predicate and object",
    "phrases": "no second stage, and no phrases as input",
    "vectors": "the planner has no pretrained vectors",
}


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=ROOT / ".cache/training", help="examples and checkpoints")
    parser.add_argument("--out", type=Path, default=ROOT / "models", help="where the models go")
    parser.add_argument("--only", choices=["planner", "generator", "dualenc", "planenc"], help="generator is both")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--smoke", action="store_true", help="tiny models from a few built-in texts, in seconds")
    trials = parser.add_argument_group("short runs that compare designs; each needs its own --work and --out")
    parts = "; ".join(f"{part}: {meaning}" for part, meaning in PARTS.items())
    trials.add_argument("--without", choices=PARTS, action="append", default=[], help=parts)
    trials.add_argument("--hold-out", metavar="CATEGORY", action="append", default=[], help="leave it out of train")
    trials.add_argument("--epochs", type=int, help="of each stage")
    trials.add_argument("--width", type=int)
    options = parser.parse_args()
    is_trial = options.smoke or options.without or options.hold_out or options.epochs or options.width
    if is_trial and any(getattr(options, name).resolve() == parser.get_default(name) for name in ("work", "out")):
        parser.error("A short run would replace the real models: give --work and --out")
    return options


def adjusted(recipe: Recipe, options: argparse.Namespace) -> Recipe:
    if options.smoke:
        return Recipe(recipe.name, 16, 2, 4, 1e-2, recipe.length_keys)
    return replace(recipe, epochs=options.epochs or recipe.epochs, width=options.width or recipe.width)


def write_examples(script: str, last_file: Path, recipe: Recipe, options: argparse.Namespace) -> None:
    if last_file.exists():
        return
    switches = [f"--without={part}" for part in options.without] + [f"--hold-out={one}" for one in options.hold_out]
    run_script(script, "--out", last_file.parent, "--passes", recipe.epochs, *switches, *["--smoke"] * options.smoke)


def train_planner(options: argparse.Namespace) -> None:
    recipe, work = adjusted(PLANNER, options), options.work.resolve() / "planner"
    examples = work / "examples"
    examples.mkdir(parents=True, exist_ok=True)
    vectors = {} if options.smoke or "vectors" in options.without else pretrained_vectors()
    (examples / "words.json").write_text(json.dumps(list(vectors)))
    write_examples("write-planner-examples.ts", examples / "sizes.json", recipe, options)
    tokens = json.loads((examples / "vocabulary.json").read_text(encoding="utf-8"))["tokens"]
    torch.manual_seed(0)
    planner = Planner(read_sizes(examples), recipe.width, matrix_of(tokens, vectors))
    fit(planner, recipe, planner_batch, work)
    export_planner(planner, examples, options.out)
    shutil.copy(examples / "vocabulary.json", options.out / "planner-vocabulary.json")


def train_generator(name: str, options: argparse.Namespace) -> None:
    first, second, work = adjusted(GENERATOR, options), adjusted(PHRASING, options), options.work.resolve()
    examples = work / "examples"
    write_examples("write-examples.ts", examples / "sizes.json", first, options)
    torch.manual_seed(0)
    design = Design(graph=name == "dualenc", copy="copy" not in options.without)
    generator = DualEnc(read_sizes(examples), first.width, design)
    fit(generator, first, generator_batch, work, f"{name}-")
    if "phrases" not in options.without:
        write_examples("write-phrase-examples.ts", examples / "phrasing-dev.jsonl", second, options)
        fit(generator, second, generator_batch, work, f"{name}-")
    export_generator(generator, examples, options.out)
    for file in ("vocabulary.json", "wordings.json"):
        shutil.copy(examples / file, options.out / file)


def main() -> None:
    options = read_options()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    options.out.mkdir(parents=True, exist_ok=True)
    if options.only in (None, "planner"):
        train_planner(options)
    for name in ("dualenc", "planenc"):
        if options.only in (None, "generator", name):
            train_generator(name, options)
    print(f"The models are in {options.out}")


if __name__ == "__main__":
    main()
