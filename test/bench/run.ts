/**
 * Times Pith beside its peers, and each feature through the command line and the window, on Linux:
 *
 *   npm run bench -- DATA_FOLDER [--python PATH] [--only extractive,training,bart,library,commands,window]
 *
 * The Python needs spacy with en_core_web_sm, sumy, pytorch and transformers.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { timeCommands, timeLibrary } from './commands';
import { timeBart, timeExtractive, timeTrainers } from './peers';
import { timeWindow } from './window';

const PARTS = {
  extractive: timeExtractive,
  training: timeTrainers,
  bart: timeBart,
  library: timeLibrary,
  commands: timeCommands,
  window: timeWindow,
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: 'string', default: 'python3' },
    only: { type: 'string', default: Object.keys(PARTS).join() },
  },
});
if (positionals.length !== 1) throw new Error('Name the folder of corpora: npm run bench -- DATA_FOLDER');
const scratch = mkdtempSync(join(tmpdir(), 'pith-bench-'));
try {
  for (const part of values.only.split(','))
    await PARTS[part]({ data: positionals[0], python: values.python, scratch });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
