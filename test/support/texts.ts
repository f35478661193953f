/** Numbers from 0 to 1 that depend on the seed alone. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const SUBJECTS = [
  'The council',
  'A ferry',
  'The harbour board',
  'Our engineer',
  'The night crew',
  'A farmer',
];
const VERBS = ['inspected', 'closed', 'repaired', 'measured', 'photographed', 'reopened'];
const OBJECTS = [
  'the north gate',
  'the old bridge',
  'a pumping station',
  'the sea wall',
  'the canal',
  'a culvert',
];

/** An English note that no other number gives. */
export function note(number: number, sentences = 8): string {
  const random = seeded(number + 1);
  const pick = (words: string[]) => words[Math.floor(random() * words.length)];
  const sentence = (_: unknown, day: number) =>
    `${pick(SUBJECTS)} ${pick(VERBS)} ${pick(OBJECTS)} on day ${day + 1} of the flood.`;
  return [`This is note ${number}.`, ...Array.from({ length: sentences - 1 }, sentence)].join(' ');
}

export const jsonLines = (rows: object[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
