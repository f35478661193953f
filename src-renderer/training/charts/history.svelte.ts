import { toFailure } from '#shared/errors';
import { METRICS, type Metric, type Metrics, type Run } from '#shared/runs';
import { refresher } from '../../app/refresher';
import { call } from '../../bridge';
import type { Curve } from './curves';

/** A run's metrics so far. The engine has the record, so a new page gets it all again. */
export class History {
  /** Replaced after each change, though its arrays grow in place. */
  curves = $state.raw<Partial<Record<Metric, Curve>>>({});
  readonly catchUp = refresher(() => this.#load());
  readonly #id: number;
  #last = 0;
  #rewinds = 0;

  constructor({ id }: Run) {
    this.#id = id;
  }

  async #load(): Promise<void> {
    let curves = this.curves;
    try {
      for (let more = true; more;) {
        const after = this.#last;
        const metrics = await call('getMetrics', { id: this.#id, after });
        if (metrics.rewinds !== this.#rewinds) {
          // Steps that it holds have been taken back.
          [curves, this.#last, this.#rewinds] = [{}, 0, metrics.rewinds];
          if (after > 0) continue;
        }
        append(curves, metrics);
        this.#last = metrics.steps.at(-1) ?? after;
        more = metrics.more;
      }
    } catch (error) {
      // The run was deleted, or the engine is starting again and will announce it.
      if (!['not-found', 'engine-stopped'].includes(toFailure(error).code)) throw error;
    } finally {
      this.curves = { ...curves };
    }
  }
}

function append(curves: History['curves'], { steps, values }: Metrics): void {
  for (const metric of METRICS) {
    values[metric]?.forEach((value, index) => {
      if (value === null) return;
      const curve = (curves[metric] ??= { steps: [], values: [] });
      curve.steps.push(steps[index]);
      curve.values.push(value);
    });
  }
}
