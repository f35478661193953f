"""Prints BART's summary of each text in a JSONL file, and the seconds that it took, without its start-up."""

import json
import sys
import time

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

NAME = "facebook/bart-large-cnn"
torch.set_num_threads(2)
tokenizer = AutoTokenizer.from_pretrained(NAME)
model = AutoModelForSeq2SeqLM.from_pretrained(NAME).eval()


@torch.inference_mode()
def summarize(text):
    began = time.perf_counter()
    tokens = model.generate(**tokenizer(text, return_tensors="pt", truncation=True, max_length=1024))
    return {"summary": tokenizer.decode(tokens[0], skip_special_tokens=True), "seconds": time.perf_counter() - began}


with open(sys.argv[1], encoding="utf-8") as lines:
    documents = [json.loads(line)["text"] for line in lines]
summarize("The dam held. Crews left.")
print(json.dumps([summarize(text) for text in documents]))
