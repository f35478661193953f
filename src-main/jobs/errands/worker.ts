/** A worker process that runs errands for one engine. */
import type { Library } from '../../library/connection';
import { readLibrary } from '../../library/database';
import { useLanguagesOf } from '../../library/languages';
import { workInPool } from '../../pool';
import { MODULES, type Order } from './errands';

type Errand = (library: Library, input: unknown) => unknown;

let library: Library | undefined;

workInPool<Order>(async ({ directory, module, name, input }) => {
  library ??= readLibrary(directory);
  useLanguagesOf(library);
  const errands = (await MODULES[module]()) as unknown as Record<string, Errand>;
  return errands[name](library, input);
});
