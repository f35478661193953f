/** A worker process of a command that needs no library. */
import { workInPool } from '../../pool';
import { useLanguages } from '../../text/profiles';
import { noCounts, runStep, type Order, type TermCounts } from './steps';

workInPool<Order, TermCounts>(async ({ step, input, languages }, counts = noCounts()) => {
  useLanguages(languages);
  return runStep(step, input as never, counts);
});
