export type Stream<T> = Iterable<T> | AsyncIterable<T>;

/** Works on up to `window` items at once, and gives their results in the items' order. */
export async function* mapInOrder<T, R>(
  items: Stream<T>,
  window: number,
  work: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  const started: Promise<R>[] = [];
  for await (const item of items) {
    const result = work(item);
    result.catch(() => {}); // It is thrown when its turn comes.
    if (started.push(result) >= window) yield await started.shift()!;
  }
  while (started.length > 0) yield await started.shift()!;
}

/** Groups of about this many characters. A longer text is a group of its own. */
export async function* inChunks<T extends { body: string }>(
  items: Stream<T>,
  characters: number,
): AsyncGenerator<T[]> {
  let [chunk, size]: [T[], number] = [[], 0];
  for await (const item of items) {
    if (chunk.length > 0 && size + item.body.length > characters) {
      yield chunk;
      [chunk, size] = [[], 0];
    }
    chunk.push(item);
    size += item.body.length;
  }
  if (chunk.length > 0) yield chunk;
}

/** Reads ahead until `isEnough` or the end, and gives the whole stream back with which of the two it was. */
export async function lookAhead<T>(
  items: AsyncGenerator<T>,
  isEnough: (seen: T[]) => boolean,
): Promise<{ enough: boolean; items: AsyncGenerator<T> }> {
  const seen: T[] = [];
  while (!isEnough(seen)) {
    const next = await items.next();
    if (next.done) break;
    seen.push(next.value);
  }
  async function* all(): AsyncGenerator<T> {
    while (seen.length > 0) yield seen.shift()!;
    yield* items;
  }
  return { enough: isEnough(seen), items: all() };
}
