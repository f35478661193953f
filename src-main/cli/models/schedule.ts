import { existsSync } from 'node:fs';
import { PithError } from '#shared/errors';
import { PRESETS } from '#shared/presets';
import { parseSchedule, type Schedule } from '#shared/schedule';
import { readTextFile } from '../../formats/read';
import { print } from '../output';

export async function loadSchedule(name: string): Promise<Schedule> {
  const preset = Object.values(PRESETS).find((schedule) => schedule.name === name.toLowerCase());
  if (!preset && !existsSync(name)) {
    throw new PithError(
      'invalid-schedule',
      `${name}: no such file, and none of the presets ${Object.keys(PRESETS).join(', ')}.`,
    );
  }
  return parseSchedule(preset ? JSON.stringify(preset) : await readTextFile(name), name);
}

export async function printSchedule(name: string): Promise<void> {
  await print(JSON.stringify(await loadSchedule(name), null, 2));
}
