import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseDocument } from '../../../src/core/document/document.ts';
import { fieldsOf, yamlOf } from '../../../src/core/document/frontmatter.ts';
import { codeSpansOf, linksOf } from '../../../src/core/document/inline.ts';
import { blockAt, sectionsOf } from '../../../src/core/document/structure.ts';
import { repetitionRules } from '../../../src/core/rules/repetition/index.ts';
import { structureRules } from '../../../src/core/rules/structure/index.ts';
import { referencesOf } from '../../../src/core/store/references.ts';
import { hostWith, lint, PROJECT } from '../../support/ruleTester.mjs';

function assertReadable(text, offsets) {
  const document = parseDocument(text);
  const { frontmatter, lines } = document;
  assert.deepEqual(lines.map((line) => line.text), text.split(/\r\n|\n|\r/));
  if (frontmatter) yamlOf(frontmatter);
  const fields = frontmatter ? fieldsOf(frontmatter).map(({ valueSpan }) => valueSpan) : [];
  const blocks = offsets.flatMap((offset) => blockAt(document, offset % (text.length + 1)) ?? []);
  const host = hostWith({ 'MEMORY.md': text, 'note.md': text, [`${PROJECT}/CLAUDE.md`]: text });
  const findings = lint(host, [...structureRules, ...repetitionRules]).map(({ span }) => span);
  for (const { start, end } of [fields, blocks, findings, codeSpansOf(document), linksOf(document), referencesOf(document), sectionsOf(document)].flat()) {
    assert.ok(start >= 0 && start <= end && end <= text.length);
  }
}

const LONG = 200_000;
const HARD_TEXTS = {
  'asterisks': '*'.repeat(LONG),
  'spaced asterisks': `${'* '.repeat(LONG / 2)}x`,
  'opening brackets': `${'['.repeat(LONG)}](`,
  'unclosed links': '[a]('.repeat(LONG / 4),
  'nested parentheses': `[a]${'(a'.repeat(LONG / 2)}`,
  'wikilinks': '[[a]] '.repeat(LONG / 6),
  'backticks': `a ${'`'.repeat(LONG)}]]`,
  'backtick runs of every length': `a ${Array.from({ length: 600 }, (_, length) => '`'.repeat(length + 1)).join(' ')}`,
  'backslashes': `${'\\'.repeat(LONG)}\`]]`,
  'file names': 'a.md '.repeat(LONG / 5),
  'slashes': 'a/'.repeat(LONG / 2),
  'digits': '1'.repeat(LONG),
  'spaces': `# a${' '.repeat(LONG)}b`,
  'unbroken Japanese': `${'あ本'.repeat(LONG / 2)}.md`,
  'quotes': `${'>'.repeat(LONG)} a`,
  'quotes that remark is given': `${'>'.repeat(7000)} a`,
  'bullets that remark is given': `${'- '.repeat(3500)}a`,
  'nested lists': Array.from({ length: 500 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n'),
  'repeated lines': '- Always water the office plants.\n'.repeat(2000),
  'frontmatter lines': `---\ndescription: a\n${'  b\n'.repeat(15_000)}---\n`,
};

describe('any text', () => {
  it('is read and checked without a fault', () => {
    const mark = fc.constantFrom(...'\n\n\r\t \u3000`[]()<>*#|\\:"\'・%/', '---\n', '- ', '1. ', '```', '<!--', '-->', '[[', ']]', '](', 'a.md', 'name: ', '日本', '🙂', 'src/a.ts');
    const text = fc.tuple(fc.constantFrom('', '---\n'), fc.array(mark, { maxLength: 40, size: 'max' })).map(([opening, marks]) => opening + marks.join(''));
    fc.assert(fc.property(text, fc.array(fc.nat(), { maxLength: 3 }), assertReadable), { seed: 6, numRuns: 150 });
  });

  for (const [name, text] of Object.entries(HARD_TEXTS)) it(`may be a long run of ${name}`, () => assertReadable(text, [text.length - 1]));
});
