"""The GCN planner (section 4.2 of the paper). B: steps of plans, N: nodes, D: width."""

import torch
from torch import Tensor, nn

from data import Batch, Sizes
from layers import MASKED, Dropout, RelationalGraphLayer, masked_mean, present

FORGETTING = 0.5  # The chance that training shows a word by its pretrained vector alone, as a new word will be.


class Planner(nn.Module):
    vectors: Tensor

    def __init__(self, sizes: Sizes, width: int, vectors: Tensor, dropout: float = 0.25) -> None:
        """vectors [vocabulary, any width]: pretrained, and zero for a token that has none."""
        super().__init__()
        self.sizes = sizes
        self.register_buffer("vectors", vectors)
        self.projection = nn.Linear(vectors.shape[1], width, bias=False)
        self.embedding = nn.Embedding(sizes.output, width)
        nn.init.normal_(self.embedding.weight, std=0.1)
        self.dropout = Dropout(dropout)
        self.first = RelationalGraphLayer(width + sizes.flags, width, sizes.edge_types)
        self.second = RelationalGraphLayer(width, width, sizes.edge_types)
        self.bilinear = nn.Linear(width, width)
        self.sentence_break = nn.Sequential(nn.Linear(2 * width + 3, width), nn.ReLU(), nn.Linear(width, 1))

    def embed(self, ids: Tensor) -> Tensor:
        vectors = nn.functional.embedding(ids, self.vectors)
        learned = (ids < self.sizes.output).float()
        if self.training:
            learned = learned * ((torch.rand_like(learned) >= FORGETTING) | (vectors == 0).all(-1))
        own: Tensor = self.embedding(ids.clamp(max=self.sizes.output - 1)) * learned.unsqueeze(-1)
        pretrained: Tensor = self.projection(masked_mean(vectors, present(ids)))
        return masked_mean(own, present(ids)) + pretrained

    def forward(self, nodes: Tensor, edges: Tensor, flags: Tensor, predicates: Tensor) -> tuple[Tensor, Tensor]:
        """For each node [B, N]: the log-probability that it is next, and the logit that it would start a sentence.

        flags [B, N, 3]: visited, last visited, in the open sentence. predicates [B, N]: 1 for a predicate.
        """
        words = self.dropout(self.embed(nodes))
        states = self.first(torch.cat([words, flags * 3], -1), edges)
        states = states + self.second(states, edges)
        pooled = masked_mean(states, predicates).unsqueeze(1)  # [B, 1, D]
        unvisited = predicates * (1 - flags[:, :, 0])
        scores = (states * self.bilinear(pooled)).sum(-1) + (1 - unvisited) * MASKED  # equation 2

        counts = torch.stack([flags[:, :, 0], flags[:, :, 2], unvisited], -1).sum(1, keepdim=True) / 2
        context = torch.cat([pooled, counts], -1) * torch.ones_like(predicates).unsqueeze(-1)
        return scores.log_softmax(-1), self.sentence_break(torch.cat([states, context], -1)).squeeze(-1)

    def loss(self, batch: Batch) -> tuple[Tensor, dict[str, float]]:
        choices, breaks = self(batch["nodes"], batch["edges"], batch["flags"], batch["predicates"])
        choice = batch["choice"]
        order_loss = nn.functional.nll_loss(choices, choice)
        later = choice > 0
        chosen = breaks.gather(1, choice.unsqueeze(1)).squeeze(1)
        break_loss = nn.functional.binary_cross_entropy_with_logits(chosen[later], batch["breaks"][later])
        return order_loss + break_loss / 2, {"order": order_loss.item(), "breaks": break_loss.item()}
