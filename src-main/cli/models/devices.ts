import { availableParallelism } from 'node:os';
import { workingDevices } from '../../neural/devices';
import { print, printJson } from '../output';

export async function listDevices({ json }: { json?: boolean }): Promise<void> {
  for (const { name, time } of await workingDevices(availableParallelism())) {
    await (json
      ? printJson({ device: name, probeMilliseconds: time })
      : print(`${name}\t${time.toFixed(1)} ms for the probe`));
  }
}
