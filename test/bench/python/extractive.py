"""Prints the seconds that spaCy or sumy takes over a JSONL file's texts, without its start-up."""

import json
import re
import sys
import time


def spacy_parser():
    import spacy

    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    return lambda texts: list(nlp.pipe(texts, batch_size=4))


def sumy_lexrank():
    from nltk.tokenize import PunktSentenceTokenizer
    from sumy.nlp.stemmers import Stemmer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.utils import get_stop_words

    class Tokenizer:
        """Needs no downloaded tables, and is quicker than sumy's own."""

        language = "english"
        to_sentences = PunktSentenceTokenizer().tokenize
        to_words = re.compile(r"[^\W\d_][\w'-]*").findall

    summarizer = LexRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    return lambda texts: [summarizer(PlaintextParser.from_string(text, Tokenizer()).document, 5) for text in texts]


peer, path = sys.argv[1:]
run = {"spacy": spacy_parser, "sumy": sumy_lexrank}[peer]()
with open(path, encoding="utf-8") as lines:
    documents = [json.loads(line)["text"] for line in lines]
run(["The dam held. Crews left."])
began = time.perf_counter()
run(documents)
print(json.dumps(time.perf_counter() - began))
