"""DeBERTa-v3 (He, Gao and Chen, 2021) as a judge of text pairs and of each of their pieces."""

import math

import torch
from torch import Tensor, nn

from data import PAD

REACH = 256  # The longest input, in pieces.
MARKS = 8  # As many as `src/neural/verifier.ts` has.
FROZEN = 4  # Training leaves these lower layers as they are, so the marks come in above them.
EPSILON = 1e-7


class Layer(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.query, self.key, self.value, self.mix = (nn.Linear(width, width) for _ in range(4))
        self.widen, self.narrow = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)
        self.first_norm, self.second_norm = (nn.LayerNorm(width, EPSILON) for _ in range(2))

    def split(self, states: Tensor) -> Tensor:
        """[B, L, W] to [B, H, L, W / H]."""
        return states.reshape(states.shape[0], states.shape[1], self.heads, -1).transpose(1, 2)

    def forward(self, states: Tensor, positions: Tensor, distances: Tensor, blocked: Tensor) -> Tensor:
        """`positions` [1, 2L - 1, W] are the embeddings that `distances` [B, H, L, L] index."""
        queries, keys = self.split(self.query(states)), self.split(self.key(states))
        to_position = (queries @ self.split(self.key(positions)).transpose(2, 3)).gather(3, distances)
        from_position = (keys @ self.split(self.query(positions)).transpose(2, 3)).gather(3, distances.transpose(2, 3))
        scores = queries @ keys.transpose(2, 3) + to_position + from_position.transpose(2, 3)
        weights = (scores * (3 * self.first_norm.weight.numel() / self.heads) ** -0.5 + blocked).softmax(-1)
        states = self.first_norm(
            states + self.mix((weights @ self.split(self.value(states))).transpose(1, 2).flatten(2))
        )
        result: Tensor = self.second_norm(states + self.narrow(nn.functional.gelu(self.widen(states))))
        return result


class Deberta(nn.Module):
    def __init__(self, pieces: int, width: int = 384, heads: int = 6, depth: int = 12) -> None:
        super().__init__()
        self.heads = heads
        self.pieces: nn.Module = nn.Embedding(pieces, width)
        self.piece_norm = nn.LayerNorm(width, EPSILON)
        self.positions = nn.Parameter(torch.randn(2 * REACH - 1, width), requires_grad=False)
        self.layers = nn.ModuleList(Layer(width, heads) for _ in range(depth))
        self.marks: nn.Module = nn.Embedding(MARKS, width)
        self.pool, self.judge = nn.Linear(width, width), nn.Linear(width, 1)
        self.widen, self.tag = nn.Linear(width, width), nn.Linear(width, 1)

    def forward(self, ids: Tensor, marks: Tensor) -> Tensor:
        """[B, L] to logits [B, L]. The first is that the premise supports the sentence; each other is its piece's."""
        length = ids.shape[1]
        places = torch.arange(length)
        distances = (places[:, None] - places[None, :] + length - 1).expand(ids.shape[0], self.heads, length, length)
        positions = self.positions[None, REACH - length : REACH + length - 1]
        blocked = (ids == PAD).float()[:, None, None, :] * -1e4
        states = self.piece_norm(self.pieces(ids))
        for number, layer in enumerate(self.layers):
            if number == FROZEN:
                states = states + self.marks(marks)
            states = layer(states, positions, distances, blocked)
        whole = self.judge(nn.functional.gelu(self.pool(states[:, :1])))
        parts = self.tag(nn.functional.gelu(self.widen(states[:, 1:])))
        return torch.cat([whole, parts], 1)[..., 0]


LAYER_NAMES = {
    "query": "attention.self.query_proj",
    "key": "attention.self.key_proj",
    "value": "attention.self.value_proj",
    "mix": "attention.output.dense",
    "first_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "second_norm": "output.LayerNorm",
}


def from_published(weights: dict[str, Tensor], kept: list[int]) -> Deberta:
    """From a checkpoint for natural language inference, with only the pieces whose ids are `kept`."""
    model = Deberta(len(kept))
    names = {"piece_norm": "deberta.embeddings.LayerNorm", "pool": "pooler.dense"} | {
        f"layers.{i}.{own}": f"deberta.encoder.layer.{i}.{theirs}"
        for i in range(len(model.layers))
        for own, theirs in LAYER_NAMES.items()
    }
    state = {
        f"{own}.{part}": weights[f"{theirs}.{part}"] for own, theirs in names.items() for part in ("weight", "bias")
    }
    state["pieces.weight"] = weights["deberta.embeddings.word_embeddings.weight"][kept]
    relative = weights["deberta.encoder.rel_embeddings.weight"]
    norm = [weights[f"deberta.encoder.LayerNorm.{part}"] for part in ("weight", "bias")]
    # Beyond half its table, DeBERTa shares an embedding among distances, on a logarithmic scale.
    middle, near = len(relative) // 2, len(relative) // 4
    distances = torch.arange(1 - REACH, REACH)
    far = ((distances.abs() / near).log() / math.log((len(relative) - 1) / near) * (near - 1)).ceil() + near
    rows = middle + torch.where(distances.abs() <= near, distances, far * distances.sign()).long()
    state["positions"] = nn.functional.layer_norm(relative, relative.shape[1:], norm[0], norm[1], EPSILON)[rows]
    for part in ("weight", "bias"):
        contradiction, entailment, neutral = weights[f"classifier.{part}"]
        state[f"judge.{part}"] = (entailment - (contradiction + neutral) / 2)[None]
    state["marks.weight"] = torch.zeros(MARKS, relative.shape[1])
    model.load_state_dict(model.state_dict() | state)
    return model
