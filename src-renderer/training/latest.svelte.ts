import { toFailure } from '#shared/errors';

const PAUSE_MS = 250;

/** The answer to a request that changes as the user types. The last answer stays until the next has come. */
export class Latest<Request, Result> {
  result = $state.raw<Result>();
  problem = $state('');
  waiting = $state(false);

  /** Make it while a component starts. While `request` gives nothing, nothing is asked. */
  constructor(request: () => Request | undefined, answer: (request: Request) => Promise<Result>) {
    const json = $derived(JSON.stringify(request()));
    let first = true;
    $effect(() => {
      this.waiting = json !== undefined;
      if (json === undefined) return;
      let wanted = true;
      const ask = async (): Promise<void> => {
        const outcome = await answer(JSON.parse(json)).then(
          (result) => ({ result, problem: '' }),
          (error) => ({ result: undefined, problem: toFailure(error).message }),
        );
        if (wanted) Object.assign(this, outcome, { waiting: false });
      };
      const timer = setTimeout(ask, first ? 0 : PAUSE_MS);
      first = false;
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    });
  }
}
