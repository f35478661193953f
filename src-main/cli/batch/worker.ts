/** A worker process of a command that needs no library. */
import { toFailure } from '#shared/errors';
import { sendToParent, workForParent } from '../../child';
import { noCounts, runStep, type Answer, type Order } from './steps';

let known = noCounts();

workForParent<Order>(async ({ step, input, counts = known }) => {
  known = counts;
  const answer: Answer = await runStep(step, input as never, counts).then(
    (output) => ({ output }),
    (error: unknown) => ({ failure: toFailure(error) }),
  );
  await sendToParent(answer);
});
