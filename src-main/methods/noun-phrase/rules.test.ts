import { describe, expect, test } from 'vitest';
import { tree } from '../../../test/support/trees';
import { findParsedPhrases } from './parsed-phrases';
import { loadParser } from './parser/parser';
import * as rules from './rules';
import { toTree } from './syntax';

const words = ({ forms }, triples) =>
  triples.map(({ subject, relation, object }) =>
    [forms[subject], relation.map((word) => forms[word]).join(' '), forms[object]].join('|'),
  );
const at = (rule, notation, form) => {
  const parsed = tree(notation);
  return words(parsed, rule(parsed, parsed.forms.indexOf(form)));
};
const onFirstTriple = (rule, notation) => {
  const parsed = tree(notation);
  return words(parsed, rule(parsed, rules.findTriples(parsed)[0]));
};

function phraseTriples(parsed) {
  const text = parsed.forms.join(' ');
  let end = -1;
  const tokens = parsed.forms.map((form) => ({
    form,
    lemma: form,
    start: end + 1,
    end: (end += form.length + 1),
  }));
  const say = ({ start, end }) => text.slice(start, end);
  return findParsedPhrases(parsed, tokens).triples.map(({ subject, relation, object }) =>
    [say(subject), relation, say(object)].join('|'),
  );
}

describe('each rule', () => {
  test('subject, verb and object or oblique', () => {
    const sentence =
      'Rain/NOUN/hit/nsubj hit/VERB//root towns/NOUN/hit/obj at/ADP/night/case night/NOUN/hit/obl';
    expect(at(rules.subjectVerbObject, sentence, 'hit')).toEqual(['Rain|hit|towns', 'Rain|hit at|night']);
  });
  test('open complement', () => {
    const sentence =
      'Crews/NOUN/began/nsubj began/VERB//root to/PART/clear/mark clear/VERB/began/xcomp roads/NOUN/clear/obj';
    expect(at(rules.openComplement, sentence, 'began')).toEqual(['Crews|clear|roads']);
  });
  test('copula', () => {
    expect(at(rules.copula, 'Dams/NOUN/ruins/nsubj are/AUX/ruins/cop ruins/NOUN//root', 'ruins')).toEqual([
      'Dams|are|ruins',
    ]);
  });
  const passive =
    'Roads/NOUN/closed/nsubj:pass were/AUX/closed/aux:pass closed/VERB//root by/ADP/police/case police/NOUN/closed/obl:agent';
  test('passive with an oblique, which the active rule leaves alone', () => {
    expect(at(rules.passiveOblique, passive, 'closed')).toEqual(['Roads|closed by|police']);
    expect(at(rules.subjectVerbObject, passive, 'closed')).toEqual([]);
  });
  test('passive with a complement', () => {
    const sentence =
      'Floods/NOUN/called/nsubj:pass were/AUX/called/aux:pass called/VERB//root disasters/NOUN/called/xcomp';
    expect(at(rules.passiveComplement, sentence, 'called')).toEqual(['Floods|called|disasters']);
  });
  test('nominal modifier, which needs a preposition or a mark', () => {
    const phrase = 'their/PRON/level/nmod:poss level/NOUN//root of/ADP/water/case water/NOUN/level/nmod';
    expect(at(rules.nominalModifier, phrase, 'level')).toEqual(['level|of|water']);
  });
  test('conjuncts, but not a verb with a subject of its own', () => {
    const sentence = `Crews/NOUN/cleared/nsubj cleared/VERB//root mud/NOUN/cleared/obj and/CCONJ/stones/cc stones/NOUN/mud/conj
      opened/VERB/cleared/conj roads/NOUN/opened/obj police/NOUN/shut/nsubj shut/VERB/cleared/conj gates/NOUN/shut/obj`;
    expect(onFirstTriple(rules.conjuncts, sentence)).toEqual(['Crews|opened|roads', 'Crews|cleared|stones']);
  });
  test('apposition', () => {
    const sentence =
      'Elbe/PROPN/hit/nsubj ,/PUNCT/river/punct river/NOUN/Elbe/appos hit/VERB//root towns/NOUN/hit/obj';
    expect(onFirstTriple(rules.apposition, sentence)).toEqual(['Elbe||river']);
  });
  test('adjective clause', () => {
    expect(
      at(rules.adjectiveClause, 'walls/NOUN//root guarding/VERB/walls/acl towns/NOUN/guarding/obj', 'walls'),
    ).toEqual(['walls|guarding|towns']);
  });
  test('adverbial clause, after an object or a passive', () => {
    const clause = 'when/ADV/hit/advmod water/NOUN/hit/nsubj hit/VERB/closed/advcl bridges/NOUN/hit/obj';
    const all = (main) => words(tree(`${main} ${clause}`), rules.findTriples(tree(`${main} ${clause}`)));
    expect(all('Police/NOUN/closed/nsubj closed/VERB//root roads/NOUN/closed/obj')).toContain(
      'Police|when|bridges',
    );
    expect(all('Roads/NOUN/closed/nsubj:pass closed/VERB//root')).toContain('Roads|when|bridges');
  });
});

test('phrases take in compounds, adjectives, hyphens and names, but no determiner', () => {
  const sentence = `Anna/PROPN/saw/nsubj Berg/PROPN/Anna/flat saw/VERB//root the/DET/wall/det well/ADV/built/advmod -/PUNCT/well/punct
    built/VERB/wall/amod sea/NOUN/wall/compound wall/NOUN/saw/obj`;
  expect(phraseTriples(tree(sentence))).toEqual(['Anna Berg|saw|well - built sea wall']);
});

describe('Table 6', () => {
  const first =
    tree(`Examples/NOUN/belong/nsubj of#1/ADP/estimators/case such/ADJ/estimators/amod estimators/NOUN/Examples/nmod
    belong/VERB//root to/ADP/class/case the/DET/class/det large/ADJ/class/amod class/NOUN/belong/obl of#2/ADP/methods/case
    regularized/VERB/methods/amod kernel#1/NOUN/based/compound based/VERB/methods/amod methods/NOUN/class/nmod over/ADP/space/case
    a/DET/space/det reproducing/VERB/kernel#2/amod kernel#2/NOUN/space/compound hilbert/PROPN/space/compound space/NOUN/methods/nmod ./PUNCT/belong/punct`);
  const firstTriples = ['Examples|of|such estimators', 'Examples|belong to|large class'];
  const second =
    tree(`It/PRON/minimizer/nsubj is/AUX/minimizer/cop also/ADV/minimizer/advmod a/DET/minimizer/det minimizer/NOUN//root
    of/ADP/problem/case the#1/DET/problem/det following/VERB/problem/amod optimization/NOUN/problem/compound problem/NOUN/minimizer/nmod
    involving/VERB/problem/acl the#2/DET/function/det original/ADJ/function/amod loss/NOUN/function/compound function/NOUN/involving/obj ./PUNCT/minimizer/punct`);
  const secondTriples = [
    'It|is|minimizer',
    'minimizer|of|following optimization problem',
    'following optimization problem|involving|original loss function',
  ];

  test('from correct parses', () => {
    expect(phraseTriples(first)).toEqual(
      expect.arrayContaining([...firstTriples, 'large class|of|regularized kernel based methods']),
    );
    expect(phraseTriples(second)).toEqual(secondTriples);
  });
  test('from the shipped parser', async () => {
    const parses = await (await loadParser()).parse([first.forms, second.forms]);
    expect(phraseTriples(toTree(first.forms, parses[0]))).toEqual(expect.arrayContaining(firstTriples));
    expect(phraseTriples(toTree(second.forms, parses[1]))).toEqual(secondTriples);
  });
});
