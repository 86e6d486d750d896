"""Fine-tunes the checker's verifier, and exports it to ONNX. Run it again to go on after an interruption."""

import argparse
import json
import shutil
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn

from data import Example, bucketed, padded, read_examples
from deberta import Deberta, from_published
from export_verifier import export_verifier
from scripts import ROOT, run_script

BASE = "cross-encoder/nli-deberta-v3-xsmall"

PIECES = 17_000  # The commonest. All 128,000 would be twice the rest of the model.
# Each round's examples, how many of the twelve layers it leaves as they are, and its learning rate.
ROUNDS = [("train", 6, 8e-5), ("second", 6, 8e-5), ("third", 2, 6e-5)]
BATCH_SIZE = 16
SMOOTHING = 0.03  # Some references do not say their triples, and some corruptions are still true.
STEPS_PER_SAVE = 150


def pretrained(work: Path) -> Deberta:
    """The base model with its vocabulary cut down, which is written to `pieces.json`."""
    pieces = json.loads(Path(hf_hub_download(BASE, "tokenizer.json")).read_text())["model"]["vocab"]
    kept = [
        i
        for i, (piece, _) in enumerate(pieces)
        if piece.lstrip("▁").isascii() and not piece.startswith("<0x") and (i < PIECES or len(piece) == 1)
    ]
    (work / "pieces.json").write_text(json.dumps([[pieces[i][0], round(pieces[i][1], 2)] for i in kept]))
    return from_published(load_file(hf_hub_download(BASE, "model.safetensors")), kept)


def tensors(examples: list[Example]) -> tuple[Tensor, Tensor]:
    return padded([one["ids"] for one in examples]), torch.tensor([float(one["holds"]) for one in examples])


@torch.no_grad()
def accuracy(model: nn.Module, examples: list[Example]) -> float:
    batches = map(tensors, bucketed(examples, BATCH_SIZE, ("ids",), 0))
    return sum(int(((model(ids) > 0) == holds.bool()).sum()) for ids, holds in batches) / len(examples)


def fine_tune(model: Deberta, examples: list[Example], frozen_layers: int, rate: float, checkpoint: Path) -> None:
    model.layers.requires_grad_(True)
    for frozen in (model.pieces, model.piece_norm, model.layers[:frozen_layers]):
        frozen.requires_grad_(False)
    optimiser = torch.optim.AdamW([one for one in model.parameters() if one.requires_grad], fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["steps"]
    batches = bucketed(examples, BATCH_SIZE, ("ids",), 0)
    losses: list[float] = []
    for step, batch in enumerate(batches[done:], start=done + 1):
        optimiser.param_groups[0]["lr"] = rate * min(step / 40, 1 - (step - 1) / len(batches))
        ids, holds = tensors(batch)
        loss = nn.functional.binary_cross_entropy_with_logits(model(ids), holds * (1 - 2 * SMOOTHING) + SMOOTHING)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        losses.append(loss.item())
        if step % STEPS_PER_SAVE == 0 or step == len(batches):
            print(f"verifier {step}/{len(batches)}: loss {sum(losses) / len(losses):.3f}", flush=True)
            losses.clear()
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict(), "steps": step}
            torch.save(state, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=ROOT / ".cache/training/verifier", help="examples, checkpoint")
    parser.add_argument("--out", type=Path, default=ROOT / "models", help="where the model goes")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    work = options.work.resolve()
    work.mkdir(parents=True, exist_ok=True)

    model = pretrained(work)
    if not (work / "verifier-dev.jsonl").exists():
        run_script("write-verifier-examples.ts", work)
    run_script("mine-phrases.ts", options.out.resolve())
    for name, frozen_layers, rate in ROUNDS:
        examples = read_examples(work / f"verifier-{name}.jsonl")
        fine_tune(model, examples, frozen_layers, rate, work / f"verifier-{name}.pt")
    export_verifier(model, options.out)
    shutil.copy(work / "pieces.json", options.out / "pieces.json")
    print(f"On dev, in 8 bits: {accuracy(model, read_examples(work / 'verifier-dev.jsonl')):.3f} are right")


if __name__ == "__main__":
    main()
