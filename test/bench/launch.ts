/**
 * Times launch to a usable library: from starting Electron until the window has painted its list and the open
 * document. After `npm run build`, with a display and Electron's executable in PITH_ELECTRON:
 *
 *   npx tsx test/bench/launch.ts [CORPUS.jsonl.gz] [runs]
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { launchOptions, startShell } from '../electron/shell';
import { pith } from '../support/cli';

/** Seconds since Electron was started. */
export interface Launch {
  /** The page begins to load. */
  page: number;
  firstPaint: number;
  usable: number;
}

/** Attaching costs time, so it waits this long, then reads what the page itself has recorded. */
const SETTLE_MS = 3000;

const PAINTS = `new Promise((resolve) =>
  new PerformanceObserver((list) => resolve({
    origin: performance.timeOrigin,
    first: list.getEntries()[0].startTime,
    last: list.getEntries().at(-1).startTime,
    isDocument: Boolean(list.getEntries().at(-1).element.closest('article')),
  })).observe({ type: 'largest-contentful-paint', buffered: true }))`;

async function launch(folder: string): Promise<Launch> {
  const { executablePath, args, env } = launchOptions(folder);
  const began = Date.now();
  const shell = startShell(executablePath, args, { env });
  try {
    await shell.opened;
    await sleep(SETTLE_MS);
    const page = await shell.attach();
    await page.getByRole('listbox').getByRole('option').first().waitFor();
    const { origin, first, last, isDocument } = await page.evaluate(PAINTS);
    if (!isDocument) throw new Error('The window had not painted a document');
    const seconds = (time: number): number => Math.round(origin + time - began) / 1000;
    return { page: seconds(0), firstPaint: seconds(first), usable: seconds(last) };
  } finally {
    await shell.stop();
  }
}

/** The first launch, which has no profile yet, and the median of the later ones, on a library of the corpus. */
export async function timeLaunch({ corpus = 'resources/samples/samples.jsonl', runs = 5 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'pith-bench-'));
  try {
    const { code, stderr } = await pith(['import', corpus, '--library', join(folder, 'library')]);
    if (code !== 0) throw new Error(stderr);
    const first = await launch(folder);
    const later: Launch[] = [];
    for (let run = 0; run < runs; run++) later.push(await launch(folder));
    return { first, median: later.sort((a, b) => a.usable - b.usable)[runs >> 1] };
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [corpus, runs = 5] = process.argv.slice(2);
  console.table(await timeLaunch({ corpus, runs: Number(runs) }));
}
