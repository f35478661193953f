/**
 * Checks the readers against a folder of real documents and its manifest.json, which gives for each file the
 * sentences that its body must hold, the strings that it must not, or that it must be refused.
 *
 *   npx tsx test/bench/import-files.ts FOLDER
 */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hasRows } from '#shared/formats';
import { previewRows, readDocumentsOf } from '../../src-main/formats/read';

interface Entry {
  file: string;
  expect: 'text' | 'refused';
  contains: string[];
  absent: string[];
}

const fold = (text: string): string => text.replace(/\s+/g, ' ');

async function check(path: string, entry: Entry): Promise<{ faults: string[]; note: string }> {
  const field = hasRows(path) ? ((await previewRows(path)).field ?? undefined) : undefined;
  const bodies: string[] = [];
  const refusals: string[] = [];
  for await (const result of readDocumentsOf(path, { field })) {
    if ('failure' in result) refusals.push(result.failure.message);
    else bodies.push(result.document.body);
  }
  if (entry.expect === 'refused')
    return { faults: bodies.length > 0 ? ['not refused'] : [], note: refusals.join() };
  const body = fold(bodies.join(' '));
  const faults = [
    ...refusals,
    ...entry.contains.filter((text) => !body.includes(fold(text))).map((text) => `missing: ${text}`),
    ...entry.absent.filter((text) => body.includes(fold(text))).map((text) => `present: ${text}`),
  ];
  return { faults, note: `${body.length} characters` };
}

const folder = process.argv[2];
if (!folder) throw new Error('Name the folder that holds manifest.json');
const entries: Entry[] = JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8'));
let met = 0;
for (const entry of entries) {
  const [started, usage] = [performance.now(), process.cpuUsage()];
  const { faults, note } = await check(join(folder, entry.file), entry);
  const { user, system } = process.cpuUsage(usage);
  const time = `${Math.round(performance.now() - started)} ms (CPU ${Math.round((user + system) / 1000)} ms)`;
  console.log(`${faults.length > 0 ? 'FAIL' : 'ok  '} ${entry.file}: ${time}, ${note}`);
  for (const fault of faults) console.log(`       ${fault}`);
  if (faults.length === 0) met++;
}
console.log(`${met} of ${entries.length} files meet their entry`);
process.exitCode = met === entries.length ? 0 : 1;
