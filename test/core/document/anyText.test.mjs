import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseDocument } from '../../../src/core/document/document.ts';
import { fieldsOf, yamlOf } from '../../../src/core/document/frontmatter.ts';
import { codeSpansOf, linksOf } from '../../../src/core/document/inline.ts';
import { blockAt, sectionsOf } from '../../../src/core/document/structure.ts';
import { referencesOf } from '../../../src/core/store/references.ts';
import { HARD_TEXTS } from '../../support/hardTexts.mjs';

function assertReadable(text, offsets) {
  const document = parseDocument(text);
  const { frontmatter, lines } = document;
  assert.deepEqual(lines.map((line) => line.text), text.split(/\r\n|\n|\r/));
  if (frontmatter) yamlOf(frontmatter);
  const fields = frontmatter ? fieldsOf(frontmatter).map(({ valueSpan }) => valueSpan) : [];
  const blocks = offsets.flatMap((offset) => blockAt(document, offset % (text.length + 1)) ?? []);
  for (const { start, end } of [fields, blocks, codeSpansOf(document), linksOf(document), referencesOf(document), sectionsOf(document)].flat()) {
    assert.ok(start >= 0 && start <= end && end <= text.length);
  }
}

describe('any text', () => {
  it('is read without a fault', () => {
    const mark = fc.constantFrom(...'\n\n\r\t \u3000`[]()<>*#|\\:"\'・%/', '---\n', '- ', '1. ', '```', '<!--', '-->', '[[', ']]', '](', 'a.md', 'name: ', '日本', '🙂', 'src/a.ts');
    const text = fc.tuple(fc.constantFrom('', '---\n'), fc.array(mark, { maxLength: 40, size: 'max' })).map(([opening, marks]) => opening + marks.join(''));
    fc.assert(fc.property(text, fc.array(fc.nat(), { maxLength: 3 }), assertReadable), { seed: 6, numRuns: 500 });
  });

  it('may be one line of marks as long as a file may be', () => {
    for (const mark of '*-_') assert.equal(parseDocument(mark.repeat(4 * 1024 * 1024)).lines[0].kind, 'break');
  });

  for (const [name, write] of Object.entries(HARD_TEXTS)) {
    it(`may be a long run of ${name}`, () => {
      const text = write(200_000);
      assertReadable(text, [text.length - 1]);
    });
  }
});
