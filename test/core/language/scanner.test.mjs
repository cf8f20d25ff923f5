import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { buildGraph } from '../../../src/core/language/buildGraph.ts';
import { cuesFor, sourcesOf } from '../../../src/core/language/cues.ts';
import { LANGUAGES } from '../../../src/core/language/languages.ts';
import { keyOf, PrefixGraph, ROOT } from '../../../src/core/language/prefixGraph.ts';
import { PrefixTable } from '../../../src/core/language/prefixTable.ts';
import { CueScanner, matchersOf, SCANNED_CUES } from '../../../src/core/language/scanner.ts';

const graphOf = (patterns) => buildGraph(patterns.map(({ source }) => source));

/** How much of the text is read before the pattern has to be tried. Undefined where it is ruled out. */
function readBeforeTrying(pattern, text) {
  const graph = new PrefixGraph(graphOf([pattern]));
  for (let state = ROOT, read = 0; state !== undefined && read <= text.length; state = graph.follow(state, keyOf(text.charCodeAt(read++) || 0))) {
    if (graph.undecidedAt(state)) return text.slice(0, read);
  }
  return undefined;
}

describe('cue scanner', () => {
  it('rules a pattern out by the first characters of a text', () => {
    const cases = [
      [/(?:un)?merged|tbd/, 'unmerged work', 'unmerged'], [/(?:un)?merged|tbd/, 'unmet', undefined], [/no reply/, 'no**\n reply', 'no**\n reply'],
      [/\d+ tests/, '48 tests', '48 tests'], [/\d+ tests/, '48 files', undefined], [/(?<=a)未(?:了|定)|[残宿]/, '未定だ', '未定'],
      [/a[^a]b/, 'axb', 'a'], [/to [a-z]+/, 'to do', 'to '], [/a(?:bc){1,3}d/, 'abcbcd', 'abc'], [/a[\s-]?b/, 'a-b', 'a-b'],
    ];
    for (const [pattern, text, read] of cases) assert.equal(readBeforeTrying(pattern, text), read, `${pattern} on ${text}`);
  });

  it('refuses a scanned pattern that may begin with any character', () => {
    assert.throws(() => graphOf([/soon/, /\w+ly/]), /may begin with any character: \\w\+ly/);
  });

  it('offers every start of a pattern, also within another and when its table fills', () => {
    const patterns = [/not yet/, /yet again/, /a a b/, /\d+ (?:a|b)s?/, /未(?:了|定)/, /了/];
    const words = ['not', 'yet', 'again', 'a', 'b', 'bs', 'knot', '12', 'x7', '未了', '未', '定', '9'.repeat(40)];
    const text = fc.sample(fc.constantFrom(...words), { seed: 7, numRuns: 3000 }).join(' ');
    const startsOf = (pattern) => [...text.matchAll(new RegExp(`(?<![a-z](?=[a-z])|\\d)(?=${pattern.source})`, 'g'))].map(({ index }) => index);
    for (const maxRows of [undefined, 6]) {
      const offered = new Map(patterns.map((pattern) => [pattern, new Set()]));
      new PrefixTable(new PrefixGraph(graphOf(patterns)), maxRows).search(text, (number, start) => offered.get(patterns[number]).add(start));
      for (const pattern of patterns) {
        assert.ok(startsOf(pattern).length > 0, `${pattern} occurs`);
        // After a very long beginning, a pattern is offered whatever follows.
        const starts = startsOf(pattern);
        const isKept = (start) => starts.includes(start) || !text.startsWith('9', start);
        assert.deepEqual([...offered.get(pattern)].filter(isKept).sort((one, other) => one - other), starts, `${pattern} with ${maxRows} rows`);
      }
    }
  });

  it('finds all that a plain search with each pattern finds', () => {
    const text = ['examples.jsonl', 'progress-notes.txt'].map((name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8'))
      .join('\n').toLowerCase();
    let compared = 0;
    for (const language of LANGUAGES) {
      const matchers = matchersOf([language], SCANNED_CUES);
      const found = new Set(new CueScanner(matchers, graphOf(matchers)).scan(text).map(({ cue, start }) => `${cue} ${start}`));
      for (const [cue, source] of SCANNED_CUES.flatMap((name) => sourcesOf(language, name).map((each) => [name, each]))) {
        for (const { 0: words, index } of text.matchAll(new RegExp(language.matchesWholeWords ? `\\b(?:${source})(?![a-z])` : source, 'gm'))) {
          const isInsideWord = /^\w[a-z]$|^\d\d$/.test(text.slice(index - 1, index + 1));
          assert.ok(isInsideWord || found.has(`${cue} ${index}`), `${cue}: ${words}`);
          compared++;
        }
      }
    }
    assert.ok(compared > 300);
  });
});

describe("a text's languages", () => {
  it('are the same with ・ for a bullet', () => {
    for (const text of ['Never push.', '支付模块已部署', '배포 완료']) assert.equal(cuesFor(`・${text}`), cuesFor(`- ${text}`), text);
  });
});
