import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { initialize } from '../../src-main/neural/parameters';
import { createRandom } from '../../src-main/neural/random';
import { encodeSafetensors, layOutTensors } from '../../src-main/neural/safetensors';
import { lowerCaseWords } from '../../src-main/text/corpus';
import { NOTES } from './training';

/** A one-layer BERT of random weights, as Hugging Face would save it. */
export function writeBert(base) {
  const pieces = ['[UNK]', '[CLS]', '[SEP]', ...new Set(lowerCaseWords(NOTES.join(' ')))];
  const plan = {};
  const add = (name, shape, mean = 0) => (plan[`bert.${name}`] = { shape, mean, deviation: 0.2 });
  for (const [name, rows] of Object.entries({ word: pieces.length, position: 128, token_type: 2 }))
    add(`embeddings.${name}_embeddings.weight`, [rows, 8]);
  const layer = 'encoder.layer.0';
  for (const name of ['embeddings', `${layer}.attention.output`, `${layer}.output`]) {
    add(`${name}.LayerNorm.gamma`, [8], 1);
    add(`${name}.LayerNorm.beta`, [8]);
  }
  const dense = {
    'attention.self.query': [8, 8],
    'attention.self.key': [8, 8],
    'attention.self.value': [8, 8],
    'attention.output.dense': [8, 8],
    'intermediate.dense': [12, 8],
    'output.dense': [8, 12],
  };
  for (const [name, shape] of Object.entries(dense)) {
    add(`${layer}.${name}.weight`, shape);
    add(`${layer}.${name}.bias`, [shape[0]]);
  }
  mkdirSync(base);
  writeFileSync(
    join(base, 'model.safetensors'),
    encodeSafetensors({ metadata: {}, ...layOutTensors(initialize(plan, createRandom(1))) }),
  );
  writeFileSync(join(base, 'vocab.txt'), pieces.join('\n'));
  writeFileSync(
    join(base, 'config.json'),
    JSON.stringify({
      model_type: 'bert',
      hidden_size: 8,
      num_attention_heads: 2,
      num_hidden_layers: 1,
      intermediate_size: 12,
    }),
  );
}
