import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseDocument } from '../../../src/core/document/document.ts';
import { ephemeralSpansOf } from '../../../src/core/prose/ephemeral/spans.ts';
import { searchByParagraph } from '../../../src/core/prose/excerpt.ts';
import { openStateOf } from '../../../src/core/prose/openState.ts';
import { standingRulesOf } from '../../../src/core/prose/standingRules.ts';

const PADDING = ' The ferry timetable lives in one file, and the harbour office reads it each morning.';
const LINES = [
  '', '', '## At the time', '## Notes', 'True at the time:', 'Results:', '- Back then:', '  - 48 tests pass', '- Not deployed yet.', 'not', 'deployed', '```',
  '- Never push to main.', 'commit 4be19d2', '- 本番HTTP200、未push', '| took 3s |', '## Remaining work', 'Next steps:', '- Port the importer', '---',
  `-${PADDING}`, `- 12 tests pass.${PADDING}`, PADDING, PADDING,
];
const KEYS = ['', 'x', ':', '\n', '\r', '\n\n', '# ', '- ', '  ', '```', ' at the time', ' not pushed', 'Always ', 'の', '---\nstatus: historical\n---\n'];
const readAll = (text) => {
  const document = parseDocument(text);
  return [ephemeralSpansOf, openStateOf, standingRulesOf].map((find) => find(document));
};

describe('reading a document again after an edit', () => {
  it('finds the same as reading it afresh', () => {
    const lines = fc.array(fc.constantFrom(...LINES), { minLength: 30, maxLength: 60 });
    const edit = fc.tuple(fc.integer({ min: 0, max: 1000 }), fc.constantFrom(0, 0, 1, 5, 120), fc.constantFrom(...KEYS));
    fc.assert(fc.property(lines, fc.array(fc.noBias(edit), { minLength: 4, maxLength: 4 }), (written, edits) => {
      const versions = [written.join('\n')];
      for (const [place, removed, typed] of edits) {
        const text = versions.at(-1);
        const at = Math.floor(text.length * place / 1000);
        versions.push(text.slice(0, at) + typed + text.slice(at + removed));
      }
      const whileTyping = versions.map(readAll);
      const afresh = versions.map((text) => readAll('# Another file\n'.repeat(30)) && readAll(text));
      assert.deepEqual(whileTyping, afresh);
    }), { seed: 6, numRuns: 300 });
  });

  it('reads only the lines near a keystroke', () => {
    const lengths = [];
    const search = searchByParagraph(({ start, end }) => (lengths.push(end - start), []));
    const index = (typed) => Array.from({ length: 200 }, (_, order) => `- ${order}${PADDING}${order === 100 ? typed : ''}`).join('\n');
    for (const typed of ['', ' a', ' ab']) search(parseDocument(index(typed)));
    assert.deepEqual(lengths.map((length) => length < index('').length / 20), [false, true, true]);
  });
});
