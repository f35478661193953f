"""The Semantic Units network in PyTorch. Prints the seconds of a step and of an update, for a schedule's phase."""

import json
import statistics
import sys
import time

import torch
import torch.nn.functional as F
from torch import nn

job = json.loads(sys.argv[1])
shape, phase, settings = job["model"], job["phase"], job["optimizer"]
width, heads, size = shape["width"], shape["heads"], shape["vocabularySize"]
rows, length, window = phase["batchSize"], phase["inputLength"], shape["window"]["size"]
REACH = 12
torch.set_num_threads(2)


def drop(x):
    return F.dropout(x, shape["dropout"])


def split(x, parts):
    return x.view(rows, -1, parts * heads, width // heads).transpose(1, 2).chunk(parts, 1)


class Sublayer(nn.Module):
    def __init__(self, inner, *inputs):
        super().__init__()
        self.inputs = nn.ModuleList(nn.Linear(width, count) for count in inputs)
        self.out, self.norm = nn.Linear(inner, width), nn.LayerNorm(width)

    def forward(self, x, bias=None, memory=None):
        inner = self.inputs[0](x)
        if bias is None:
            inner = F.relu(inner)
        else:
            parts = split(inner, 3) if memory is None else split(inner, 1) + split(self.inputs[1](memory), 2)
            inner = F.scaled_dot_product_attention(*parts, bias).transpose(1, 2).flatten(2)
        return self.norm(x + drop(self.out(inner)))


class Stack(nn.Module):
    def __init__(self, layers, decodes):
        super().__init__()
        self.attend = nn.ModuleList(Sublayer(width, 3 * width) for _ in range(layers))
        self.cross = nn.ModuleList(Sublayer(width, width, 2 * width) for _ in range(layers * decodes))
        self.feed = nn.ModuleList(Sublayer(shape["feedForward"], shape["feedForward"]) for _ in range(layers))
        self.norm = nn.LayerNorm(width)
        self.distances = nn.Embedding(2 * REACH + 1, heads) if shape["positions"] == "relative" else None

    def forward(self, x, bias, unit_bias=None, units=None):
        if self.distances:
            places = torch.arange(length)
            bias = bias + self.distances((places - places[:, None]).clamp(-REACH, REACH) + REACH).permute(2, 0, 1)
        for i, attend in enumerate(self.attend):
            x = attend(x, bias)
            x = self.feed[i](self.cross[i](x, unit_bias, units) if self.cross else x)
        return self.norm(x)


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.pieces = nn.Embedding(size, width)
        nn.init.normal_(self.pieces.weight, std=0.5 / width**0.5)
        self.encoder, self.decoder = Stack(shape["encoderLayers"], False), Stack(shape["decoderLayers"], True)
        self.register_buffer("places", torch.randn(length, width))
        self.register_buffer("future", torch.full((1, 1, length, length), -1e9).triu(1))

    def forward(self, tokens, padding, unit_bias, shares):
        x = self.encoder(drop(self.pieces(tokens) * width**0.5 + self.places), padding)
        units = F.avg_pool1d(x.transpose(1, 2), window, 1).transpose(1, 2)
        units = drop(units + self.places[: units.shape[1]])
        previous = drop(self.pieces(tokens.roll(1, 1)) * width**0.5 + self.places)
        logits = F.linear(self.decoder(previous, self.future, unit_bias, units), self.pieces.weight)
        return (F.cross_entropy(logits.flatten(0, 1), tokens.flatten(), reduction="none") * shares).sum()


network = Network()
matrices = [layer.weight for layer in network.modules() if isinstance(layer, nn.Linear) and settings["name"] == "muon"]
others = [weight for weight in network.parameters() if all(weight is not matrix for matrix in matrices)]
optimizers = [torch.optim.AdamW(others, 1e-4, weight_decay=settings["weightDecay"], fused=True)]
if matrices:
    optimizers.append(torch.optim.Muon(matrices, 1e-4, weight_decay=settings["weightDecay"]))
loss_of = torch.compile(network) if job["compile"] else network
batch = (
    torch.randint(size, (rows, length)),
    torch.zeros(rows, 1, 1, length),
    -1e9 * (torch.rand(rows, 1, 1, length - window + 1) < phase["maskRate"]),
    torch.full((rows * length,), 1 / (rows * length)),
)


def update():
    nn.utils.clip_grad_norm_(network.parameters(), settings["clip"])
    for optimizer in optimizers:
        optimizer.step()


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


steps, updates = [], []
for _ in range(2 + job["repeats"]):
    steps += [seconds(lambda: loss_of(*batch).backward()) for _ in range(job["stepsPerUpdate"])]
    updates.append(seconds(update))
print(json.dumps({"step": statistics.median(steps[2:]), "update": statistics.median(updates[2:])}))
