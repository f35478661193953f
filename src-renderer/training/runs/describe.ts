/** A run in words. */
import { MODEL_KIND_NAMES } from '#shared/models';
import type { Run, RunState } from '#shared/runs';
import { fileName, number } from '../../app/format';
import { exact, percent } from '../format';
import { FIELD_GROUPS, fieldsOfPhase, valueAt } from '../schedule/fields';

const STATES: Record<RunState, string> = {
  queued: 'Queued',
  running: 'Training',
  pausing: 'Pausing',
  paused: 'Paused',
  stopping: 'Stopping',
  stopped: 'Stopped',
  done: 'Done',
  failed: 'Failed',
};

export const stateOf = ({ state, plan }: Run): string =>
  state === 'running' && !plan ? 'Preparing' : STATES[state];

export const totalSteps = ({ plan }: Run): number | undefined => plan?.phaseEnds.at(-1);

export function progressOf(run: Run): string | undefined {
  const total = totalSteps(run);
  return total === undefined ? undefined : `${number(run.step)} of ${number(total)}`;
}

/** At its mean pace so far. */
export function secondsLeft(run: Run): number | undefined {
  const total = totalSteps(run);
  return total && run.step > 0 && run.state === 'running'
    ? (run.seconds / run.step) * (total - run.step)
    : undefined;
}

/** Everything that a run froze, by label. */
export function settingsOf({ setup, plan, collections, parent, appVersion }: Run): Record<string, string> {
  const settings: Record<string, unknown> = {
    Kind: MODEL_KIND_NAMES[setup.kind],
    'Branched from': parent && `${parent.name}, step ${number(parent.step)}`,
    Seed: setup.seed,
    Device: plan?.device ?? setup.device,
    'App version': appVersion,
  };
  if (setup.kind === 'parser') {
    const heldOut = setup.heldOut && fileName(setup.heldOut);
    Object.assign(settings, {
      Treebank: setup.treebanks.map(fileName).join(', '),
      'Held-out treebank': heldOut,
      Epochs: setup.epochs,
    });
  } else {
    Object.assign(settings, {
      Collections: collections.join(', ') || 'The whole library',
      Share: percent(setup.share ?? 1),
      'Corpus fingerprint': plan?.corpus,
    });
  }
  if (setup.kind === 'orderbert')
    Object.assign(settings, { 'BERT folder': fileName(setup.base), Steps: setup.steps });
  if (setup.kind === 'semantic-units') {
    const { schedule } = setup;
    const fields = [
      ...Object.values(FIELD_GROUPS),
      ...schedule.phases.map((_, index) => fieldsOfPhase(index)),
    ];
    for (const { label, path } of fields.flat()) settings[label] = valueAt(schedule, path);
  }
  return Object.fromEntries(
    Object.entries(settings)
      .filter(([, value]) => value !== undefined && value !== null)
      .map(([label, value]) => [label, typeof value === 'number' ? exact(value) : String(value)]),
  );
}

/** A row for each setting in which the runs differ, with a cell for each run. */
export function differences(runs: Run[]): { label: string; values: string[] }[] {
  const settings = runs.map(settingsOf);
  // A run has no fingerprint until it has read its corpus, and that is no difference.
  const unknown = (label: string): boolean =>
    label === 'Corpus fingerprint' && runs.some(({ plan }) => !plan);
  return [...new Set(settings.flatMap(Object.keys))]
    .map((label) => ({ label, values: settings.map((each) => each[label] ?? '–') }))
    .filter(({ label, values }) => new Set(values).size > 1 && !unknown(label));
}
