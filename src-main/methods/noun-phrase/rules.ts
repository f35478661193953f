/** Relation triples from a dependency tree: Definitions 3 to 9 of the paper, in Universal Dependencies labels. */
import { isNominal, under, type Tree } from './syntax';

export interface Triple {
  subject: number;
  /** A verb, with an oblique's preposition after it; a preposition; or no word. */
  relation: number[];
  object: number;
}

const isPassive = (tree: Tree, subject: number): boolean => tree.labels[subject] === 'nsubj:pass';
const activeSubjects = (tree: Tree, verb: number): number[] =>
  under(tree, verb, 'nsubj').filter((subject) => !isPassive(tree, subject));
const passiveSubjects = (tree: Tree, verb: number): number[] =>
  under(tree, verb, 'nsubj').filter((subject) => isPassive(tree, subject));

/** A triple from `subject` through `verb` to each of the verb's dependents of these types. */
function through(tree: Tree, subject: number, verb: number, ...types: string[]): Triple[] {
  return under(tree, verb, ...types).map((object) => ({
    subject,
    relation: tree.types[object] === 'obl' ? [verb, ...under(tree, object, 'case')] : [verb],
    object,
  }));
}

/** Definition 3, equation 2: "Rain flooded the valley." */
export function subjectVerbObject(tree: Tree, verb: number): Triple[] {
  return activeSubjects(tree, verb).flatMap((subject) => through(tree, subject, verb, 'obj', 'obl'));
}

/** Definition 3, equation 3: "Crews began to clear the road." */
export function openComplement(tree: Tree, verb: number): Triple[] {
  return activeSubjects(tree, verb).flatMap((subject) =>
    under(tree, verb, 'xcomp').flatMap((complement) => through(tree, subject, complement, 'obj', 'obl')),
  );
}

/** Definition 3, equation 4: "The dam is a ruin." */
export function copula(tree: Tree, noun: number): Triple[] {
  const link = under(tree, noun, 'cop')[0] ?? under(tree, noun, 'aux')[0];
  if (link === undefined) return [];
  return activeSubjects(tree, noun).map((subject) => ({ subject, relation: [link], object: noun }));
}

/** Definition 4, equation 5: "The road was closed by police." */
export function passiveOblique(tree: Tree, verb: number): Triple[] {
  return passiveSubjects(tree, verb).flatMap((subject) => through(tree, subject, verb, 'obl'));
}

/** Definition 4, equation 6: "The flood was declared a disaster." */
export function passiveComplement(tree: Tree, verb: number): Triple[] {
  return passiveSubjects(tree, verb).flatMap((subject) => through(tree, subject, verb, 'xcomp'));
}

/** Definition 5: "the level of the river" */
export function nominalModifier(tree: Tree, noun: number): Triple[] {
  return under(tree, noun, 'nmod').flatMap((object) => {
    const link = under(tree, object, 'case')[0] ?? under(tree, object, 'punct')[0];
    return link === undefined ? [] : { subject: noun, relation: [link], object };
  });
}

/** Definition 6, Algorithm 1: "Crews cleared mud and stones and opened the road." */
export function conjuncts(tree: Tree, { subject, relation, object }: Triple): Triple[] {
  const verbs = under(tree, relation[0], 'conj').filter((verb) => under(tree, verb, 'nsubj').length === 0);
  return [
    ...verbs.flatMap((verb) => through(tree, subject, verb, 'obj')),
    ...under(tree, object, 'conj').map((other) => ({ subject, relation, object: other })),
  ];
}

/** Definition 7: "The Elbe, a river, flooded the town." */
export function apposition(tree: Tree, { subject, object }: Triple): Triple[] {
  return [subject, object].flatMap((noun) =>
    under(tree, noun, 'appos').map((other) => ({ subject: noun, relation: [], object: other })),
  );
}

/** Definition 8: "a wall protecting the town" */
export function adjectiveClause(tree: Tree, noun: number): Triple[] {
  return under(tree, noun, 'acl').flatMap((verb) => through(tree, noun, verb, 'obj'));
}

/** Definition 9, Algorithm 2: "Police closed the road when water reached the bridge." */
export function adverbialClause(tree: Tree, verb: number, found: Triple[]): Triple[] {
  return under(tree, verb, 'advcl').flatMap((clause) => {
    const link = under(tree, clause, 'advmod')[0] ?? under(tree, clause, 'mark')[0];
    const subjects = found.filter(({ relation }) => relation[0] === verb).map(({ subject }) => subject);
    return [...subjects, ...passiveSubjects(tree, verb)].flatMap((subject) =>
      under(tree, clause, 'obj', 'obl').map((object) => ({
        subject,
        relation: link === undefined ? [] : [link],
        object,
      })),
    );
  });
}

const SUBJECT_RULES = [subjectVerbObject, openComplement, copula, passiveOblique, passiveComplement];

/** Every distinct triple between two nominal words. */
export function findTriples(tree: Tree): Triple[] {
  const found: Triple[] = [];
  const seen = new Set<number>();
  const add = (triples: Triple[]): void => {
    for (const triple of triples) {
      const { subject, relation, object } = triple;
      const key = (subject * 4096 + (relation[0] ?? -1) + 1) * 4096 + object;
      if (seen.has(key) || !isNominal(tree, subject) || !isNominal(tree, object)) continue;
      seen.add(key);
      found.push(triple);
    }
  };
  /** Most words have no such dependent, so a rule is tried only where it can match. */
  const headsOf = (type: string): Set<number> => {
    const heads = new Set<number>();
    tree.types.forEach((other, word) => other === type && heads.add(tree.heads[word]));
    return heads;
  };

  for (const head of headsOf('nsubj')) for (const rule of SUBJECT_RULES) add(rule(tree, head));
  for (const noun of headsOf('nmod')) add(nominalModifier(tree, noun));
  for (const base of [...found]) {
    add(conjuncts(tree, base));
    add(apposition(tree, base));
  }
  for (const noun of headsOf('acl')) add(adjectiveClause(tree, noun));
  for (const verb of headsOf('advcl')) add(adverbialClause(tree, verb, found));
  return found;
}
