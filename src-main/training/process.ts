/** How much of the machine the app's training takes. */
import { availableParallelism, constants, getPriority, setPriority } from 'node:os';

export function trainingThreads(): number {
  const asked = Number(process.env.PITH_TRAINING_THREADS);
  return Number.isInteger(asked) && asked > 0 ? asked : availableParallelism();
}

/** Call it before any session is made: on Linux, a thread takes the priority of the one that starts it. */
export function yieldToOthers(): void {
  const { PRIORITY_BELOW_NORMAL } = constants.priority;
  if (process.env.PITH_TRAINING_PRIORITY !== 'normal' && getPriority() < PRIORITY_BELOW_NORMAL)
    setPriority(PRIORITY_BELOW_NORMAL);
}
