"""Times T5-small on batches of inputs, each made to write as many tokens as a given text has.

Standard input has the job as JSON; standard output gets the seconds that each batch took.
"""

import json
import sys
import time
from typing import TypedDict

import torch
from transformers import AutoTokenizer, T5ForConditionalGeneration

MODEL = "google-t5/t5-small"


class Passage(TypedDict):
    input: str
    text: str


class Job(TypedDict):
    threads: int
    beams: int
    alone: list[Passage]
    together: list[Passage]
    batchSize: int
    sampledBatches: int


class T5:
    def __init__(self, beams: int) -> None:
        self.beams = beams
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL)
        self.model = T5ForConditionalGeneration.from_pretrained(MODEL).eval()

    def length(self, passage: Passage) -> int:
        return len(self.tokenizer(passage["text"]).input_ids)

    @torch.inference_mode()
    def time(self, batch: list[Passage]) -> dict[str, float]:
        # The mean, so that T5 pays nothing for a batch's longest text.
        tokens = round(sum(map(self.length, batch)) / len(batch))
        wall, cpu = time.perf_counter(), time.process_time()
        inputs = self.tokenizer([one["input"] for one in batch], return_tensors="pt", padding=True)
        outputs = self.model.generate(**inputs, num_beams=self.beams, min_new_tokens=tokens, max_new_tokens=tokens)
        self.tokenizer.batch_decode(outputs, skip_special_tokens=True)
        return {"passages": len(batch), "wall": time.perf_counter() - wall, "cpu": time.process_time() - cpu}


def main() -> None:
    job: Job = json.load(sys.stdin)
    torch.set_num_threads(job["threads"])
    t5 = T5(job["beams"])
    t5.time(job["alone"][:1])
    ordered, size = sorted(job["together"], key=t5.length), job["batchSize"]
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    count = min(job["sampledBatches"], len(batches))
    sample = [batches[(2 * i + 1) * len(batches) // (2 * count)] for i in range(count)]
    json.dump({"alone": [t5.time([one]) for one in job["alone"]], "together": list(map(t5.time, sample))}, sys.stdout)


if __name__ == "__main__":
    main()
