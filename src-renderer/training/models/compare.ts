/** The way from here to the Compare view, with its form filled in. */
import type { Model } from '#shared/models';
import type { Settings } from '#shared/summary';
import { expandDecoding, type DecodingSweep } from '#shared/sweeps';
import { navigation } from '../../app/navigation.svelte';
import { compare, settingsFor, type Place } from '../../compare/compare.svelte';

function show(part: Place['part'], contenders: Settings[]): Promise<void> {
  compare.open(part, { contenders });
  return navigation.show('compare');
}

/** A comparison tests every contender against Lead, so Lead can give up its place to a fiftieth model. */
export function compareWithLead(part: Place['part'], models: Model[]): Promise<void> {
  const theirs = models.map(({ fingerprint }) => ({ ...settingsFor('semantic-units'), model: fingerprint }));
  return show(part, [...theirs, settingsFor('lead')].slice(0, 50));
}

export function compareDecoding(sweep: DecodingSweep): Promise<void> {
  return show(
    'comparison',
    expandDecoding(undefined, sweep).map(({ settings }) => settings),
  );
}
