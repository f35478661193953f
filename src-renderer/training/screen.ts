import { remembered } from '../app/remember.svelte';

export type Place = 'setup' | 'ablations' | 'models' | 'languages' | 'runs';

/** As many as one CSV file can hold. */
export const MOST_OVERLAID = 50;

interface Screen {
  place: Place;
  runIds: number[];
  /** The notch of the charts' slider. */
  smoothing: number;
  logarithmic: boolean;
}

/** What the Training view shows. */
export const screen = remembered<Screen>('training', {
  place: 'setup',
  runIds: [],
  smoothing: 3,
  logarithmic: false,
});

export function showRuns(runIds: number[]): void {
  Object.assign(screen, { place: 'runs', runIds: runIds.slice(0, MOST_OVERLAID) });
}
