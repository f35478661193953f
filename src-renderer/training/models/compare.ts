import type { Model } from '#shared/models';
import type { DecodingSweep } from '#shared/sweeps';
import { navigation } from '../../app/navigation.svelte';

export function compareModels(models: Model[]): void {
  void models;
  void navigation.show('compare');
}

export function compareDecoding(sweep: DecodingSweep): void {
  void sweep;
  void navigation.show('compare');
}
