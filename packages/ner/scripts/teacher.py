"""Labels the rows of teacher-input.ts with dslim/bert-base-NER (MIT). Needs PyTorch and transformers."""

import json
import sys

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

NAME = "dslim/bert-base-NER"
CHUNK, BATCH = 2048, 32

torch.set_num_threads(1)
tokenizer = AutoTokenizer.from_pretrained(NAME)
model = AutoModelForTokenClassification.from_pretrained(NAME).to(torch.bfloat16).eval()


def words_of(encoding, probabilities):
    """Each word as [start, end, tag, probability]. Its first piece speaks for it."""
    words = {}
    for word, (start, end), row in zip(encoding.word_ids, encoding.offsets, probabilities):
        if word is not None:
            best = max(row)
            words.setdefault(word, [start, end, model.config.id2label[row.index(best)], round(best, 2)])[1] = end
    return [word for word in words.values() if word[2] != "O" or word[3] < 0.99]


rows = [line.rstrip("\n").split("\t", 1) for line in sys.stdin]
for at in range(0, len(rows), CHUNK):
    chunk = sorted(rows[at : at + CHUNK], key=lambda row: len(tokenizer.tokenize(row[1])))
    for first in range(0, len(chunk), BATCH):
        batch = chunk[first : first + BATCH]
        inputs = tokenizer([text for _, text in batch], padding=True, return_tensors="pt")
        with torch.inference_mode():
            outputs = model(**inputs).logits.float().softmax(-1).tolist()
        for (source, text), encoding, probabilities in zip(batch, inputs.encodings, outputs):
            print(json.dumps({"source": source, "text": text, "words": words_of(encoding, probabilities)}), flush=True)
