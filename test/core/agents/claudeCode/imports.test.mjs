import assert from 'node:assert/strict';
import { importsOf } from '../../../../src/core/agents/claudeCode/imports.ts';
import { parseDocument } from '../../../../src/core/document/document.ts';

const imported = (text) => importsOf(parseDocument(text)).map(({ target }) => target);

describe('imports, as Claude Code 2.1.358 finds them', () => {
  const found = [
    '- a <!-- @x.md --> b', '- **see @x.md**', '*@x.md*', '_@x.md_', '`c`@x.md', '<b>@x.md</b>', '[a](b)@x.md', '[see @x.md]', 'あ\u3000@x.md',
    '<!--\na\n--> @x.md', '<details>\n\n@x.md\n\n</details>', '- a\n  ` @x.md `', '@x.md...', '\\*@x.md', '- [ ] @x.md', '@x.md<br>', '・ @x.md', 'a\n    @x.md',
  ];
  const passedOver = [
    '![ @x.md ](a)', '[a](b " @x.md ")', '<!--\n@x.md\n-->', 'a <!--\n@x.md\n--> b', '<foo>\n@x.md\n</foo>', '[r]: @x.md', '・ ` @x.md `',
    '[@x.md]', '\\@x.md', '1. a\n\n   ```\n   @x.md\n   ```', '---\na: @x.md\n---\n', '@日本語.md',
    '@./LICENSE.', '@a.json,', '・@x.md', '- a\n  ・@x.md',
  ];
  for (const text of found) it(`finds one in ${JSON.stringify(text)}`, () => assert.deepEqual(imported(text), ['x.md']));
  for (const text of passedOver) it(`finds none in ${JSON.stringify(text)}`, () => assert.deepEqual(imported(text), []));

  it('spans the path as written', () => {
    assert.deepEqual(importsOf(parseDocument('😀 **@./和\\ 文.md#top**.')), [{ start: 5, end: 15, target: './和 文.md' }]);
  });

  it('ends on hostile text', () => {
    for (const piece of ['*', '_ ', '[', '<a', '<!--', '\\', '`']) assert.deepEqual(imported(`@x.md ${piece.repeat(100_000)}`), ['x.md']);
  });
});
