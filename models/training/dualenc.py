"""DualEnc (sections 4.1 to 4.3 of the paper), and PlanEnc, which is DualEnc without its graph encoder.

B: passages, L: plan tokens, N: graph nodes, T: decoder steps, K: beams, V: output words, E: slots, D: width.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from data import PAD, Batch, Sizes
from layers import MASKED, Dropout, RelationalGraphLayer, masked_mean, present

LABEL_SMOOTHING = 0.1


class Design(NamedTuple):
    """The parts that a generator can do without."""

    graph: bool = True
    copy: bool = True


class Memory(NamedTuple):
    plan: Tensor  # [B, L, D]
    graph: Tensor  # [B, N, D]
    graph_mask: Tensor  # [B, N], added to scores
    sentence_of: Tensor  # [B, L], -1 for padding
    slot_of: Tensor  # [B, L, E], one-hot


class View(NamedTuple):
    """What each decoder step may attend to in the plan."""

    mask: Tensor  # [B, T, L], added to scores: only the sentence being written is open
    pending: Tensor  # [B, T, L], 1 where the token's slot has still to be written


class BiLstm(nn.Module):
    """Two one-way LSTMs, so that padding changes nothing and no packing is needed."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.ahead = nn.LSTM(width, width // 2, batch_first=True)
        self.back = nn.LSTM(width, width // 2, batch_first=True)

    def forward(self, values: Tensor, reverse: Tensor) -> Tensor:
        """reverse [B, L, L] turns each row's tokens round and leaves its padding behind them."""
        return torch.cat([self.ahead(values)[0], reverse @ self.back(reverse @ values)[0]], -1)


class DualAttention(nn.Module):
    """Equation 3: a state and its contexts from both encoders, merged."""

    def __init__(self, width: int, encoders: int) -> None:
        super().__init__()
        self.width = width
        self.encoders = encoders
        self.queries = nn.Linear(width, encoders * width + 1)
        self.merge = nn.Linear((encoders + 1) * width, width)

    def forward(self, state: Tensor, memory: Memory, view: View) -> tuple[Tensor, Tensor]:
        """The merged state [B, T, D], and the scores of the plan's tokens [B, T, L]."""
        plan_query, *graph_queries, to_pending = self.queries(state).split([self.width] * self.encoders + [1], -1)
        scale = self.width**-0.5
        plan_scores = plan_query @ memory.plan.transpose(1, 2) * (2 * scale) + to_pending * view.pending + view.mask
        contexts = [plan_scores.softmax(-1) @ memory.plan]
        for graph_query in graph_queries:
            graph_scores = graph_query @ memory.graph.transpose(1, 2) * scale + memory.graph_mask.unsqueeze(1)
            contexts.append(graph_scores.softmax(-1) @ memory.graph)
        return torch.tanh(self.merge(torch.cat([state, *contexts], -1))), plan_scores


class DualEnc(nn.Module):
    def __init__(self, sizes: Sizes, width: int, design: Design, dropout: float = 0.25) -> None:
        super().__init__()
        self.design = design
        self.sizes = sizes
        self.width = width
        self.embedding = nn.Embedding(sizes.vocabulary, width)
        nn.init.normal_(self.embedding.weight, std=width**-0.5)
        self.dropout = Dropout(dropout)
        if design.graph:
            self.graph_layers = nn.ModuleList(RelationalGraphLayer(width, width, sizes.edge_types) for _ in range(2))
            self.graph_summary = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, width))
        self.plan_layers = nn.ModuleList(BiLstm(width) for _ in range(2))
        self.progress = nn.Linear(sizes.slots + 1, width)
        self.lower = nn.LSTM(width, width, batch_first=True)
        self.between = DualAttention(width, 1 + design.graph)
        self.upper = nn.LSTM(width, width, batch_first=True)
        self.after = DualAttention(width, 1 + design.graph)
        self.output_bias = nn.Parameter(torch.zeros(sizes.output))
        self.copy_gate = nn.Linear(width, 1)

    def embed(self, ids: Tensor) -> Tensor:
        embedded: Tensor = self.embedding(ids) * (self.width**0.5 / 2)
        return embedded

    def encode(self, tokens: Tensor, nodes: Tensor, edges: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The plan's states, the graph's states, and the decoder's first state [B, D]."""
        mask = present(tokens)
        position = torch.ones_like(mask).cumsum(1)
        mirrored = mask.sum(1, keepdim=True) + 1 - position
        reverse = ((mirrored.unsqueeze(2) - position.unsqueeze(1)).abs() < 0.5).float()
        embedded = self.dropout(self.embed(tokens))
        plan = self.plan_layers[0](embedded, reverse) + embedded / 2
        plan = plan + self.plan_layers[1](plan, reverse)

        summary = masked_mean(plan, mask)
        if not self.design.graph:
            return plan, plan[:, :1], torch.tanh(summary)  # Nothing reads the second.

        graph = self.dropout(masked_mean(self.embed(nodes), present(nodes)))
        for layer in self.graph_layers:
            graph = graph + layer(graph, edges)
        summary = summary + self.graph_summary(masked_mean(graph, present(nodes[:, :, 0])))
        return plan, graph, torch.tanh(summary)

    def memory(self, plan: Tensor, graph: Tensor, nodes: Tensor, sentence_of: Tensor, slot_of: Tensor) -> Memory:
        slots = torch.arange(self.sizes.slots, dtype=slot_of.dtype)
        one_hot = (slot_of.unsqueeze(-1) == slots).float()
        return Memory(plan, graph, (1 - present(nodes[:, :, 0])) * MASKED, sentence_of, one_hot)

    def read(self, previous: Tensor, sentence: Tensor, pending: Tensor, memory: Memory) -> tuple[Tensor, View]:
        """The decoder's input [B, T, D], from its last word and the slots that the sentence still owes."""
        elsewhere = 1 - (sentence.unsqueeze(2) == memory.sentence_of.unsqueeze(1)).float()
        view = View(elsewhere * MASKED, pending @ memory.slot_of.transpose(1, 2))
        complete = 1 - pending.sum(-1, keepdim=True).clamp(max=1)
        return self.dropout(self.embed(previous)) + self.progress(torch.cat([pending, complete], -1)), view

    def write(self, state: Tensor, memory: Memory, view: View, copies: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Scores of words [B, T, V], scores of tokens to copy [B, T, L], and the logit of copying [B, T, 1]."""
        merged, plan_scores = self.after(state, memory, view)
        merged = self.dropout(merged)
        words = nn.functional.linear(merged, self.embedding.weight[: self.sizes.output], self.output_bias)
        gate = self.copy_gate(merged) + (0 if self.design.copy else MASKED)
        return words, plan_scores + (1 - present(copies)).unsqueeze(1) * MASKED, gate

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """All steps at once, reading the target."""
        plan, graph, first = self.encode(batch["tokens"], batch["nodes"], batch["edges"])
        memory = self.memory(plan, graph, batch["nodes"], batch["sentenceOf"], batch["slotOf"])
        inputs, view = self.read(batch["previous"], batch["sentence"], batch["pending"], memory)
        start = (first.unsqueeze(0), torch.zeros_like(first).unsqueeze(0))
        lower, _ = self.lower(inputs, start)
        merged, _ = self.between(lower, memory, view)
        upper, _ = self.upper(merged, start)
        return self.write(self.dropout(upper + merged + lower), memory, view, batch["copies"])

    def loss(self, batch: Batch) -> tuple[Tensor, dict[str, float]]:
        words, copy_scores, gate = self(batch)
        target = batch["target"]
        real = target != PAD
        log_words = words.log_softmax(-1)
        in_vocabulary = target < self.sizes.output
        generated = log_words.gather(-1, (target * in_vocabulary).unsqueeze(-1)).squeeze(-1).exp() * in_vocabulary
        copied = (copy_scores.softmax(-1) * (batch["copies"].unsqueeze(1) == target.unsqueeze(2))).sum(-1)
        copying = gate.squeeze(-1).sigmoid()
        surprise = -((1 - copying) * generated + copying * copied + 1e-9).log()[real]
        smoothing = -(log_words.mean(-1) * (1 - copying.detach()))[real]
        # A fixed divisor, so that a word counts the same in a batch of short texts as in one of long texts.
        loss = ((1 - LABEL_SMOOTHING) * surprise + LABEL_SMOOTHING * smoothing).sum() / (20 * len(target))
        return loss, {"surprise": surprise.mean().item()}
