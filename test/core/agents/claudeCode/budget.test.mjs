import assert from 'node:assert/strict';
import fc from 'fast-check';
import { claudeCode } from '../../../../src/core/agents/claudeCode/index.ts';
import { lineAt, parseDocument } from '../../../../src/core/document/document.ts';
import { STORE } from '../../../support/ruleTester.mjs';

const SUBAGENT = { ...STORE, kind: 'subagent' };
const budgetOf = (text, { store = STORE, ...options } = {}) => claudeCode.budgetOf(store, parseDocument(text), options);
const firstLostLine = (text, options) => lineAt(parseDocument(text), budgetOf(text, options).cut.start).number;

describe('the budget of an index', () => {
  it('situation 2: counts characters, so Japanese fits where longer ASCII lines do not', () => {
    assert.equal(budgetOf(`${'あ'.repeat(83)}\n`.repeat(150)).cut, undefined);
    const ascii = `${'a'.repeat(147)}\n`.repeat(180);
    assert.deepEqual([firstLostLine(ascii), budgetOf(ascii).cut.limit], [169, 'size']);
  });

  it('counts frontmatter and comments for a subagent only', () => {
    const text = `---\na: b\n---\n<!-- c -->\n${'- entry\n'.repeat(198)}`;
    assert.equal(budgetOf(text).cut, undefined);
    assert.equal(firstLostLine(text, { store: SUBAGENT }), 201);
  });

  it('says where loaded text passes 25,000 bytes, never inside an emoji', () => {
    assert.equal(budgetOf(`---\n---\na${'😀'.repeat(7000)}`).documentedLimitOffset, 8 + 1 + 2 * 6249);
    assert.equal(budgetOf('a'.repeat(25_000)).documentedLimitOffset, undefined);
    assert.equal(budgetOf(`${'a\n'.repeat(200)}${'あ'.repeat(9000)}`).documentedLimitOffset, undefined);
  });

  it('cuts at 25,000 bytes when bytes are the hard limit', () => {
    const text = `${'あ'.repeat(83)}\n`.repeat(150);
    assert.equal(firstLostLine(text, { hardByteLimit: true }), 101);
    assert.deepEqual(budgetOf(text, { hardByteLimit: true }).size, { used: 37_499, max: 25_000, unit: 'bytes' });
  });

  it('loses everything over 4 MiB', () => {
    const { cut, loadedText } = budgetOf(`head\n${'あ'.repeat(1_400_000)}`);
    assert.deepEqual([cut.start, cut.limit, loadedText], [0, 'file-size', '']);
  });

  it('ends on hostile text', () => {
    for (const piece of ['<!--', '<!-- a -->\r\n', '`', '- ', '---\n', ' ', '<a ', '\n']) {
      assert.ok(budgetOf(`${piece.repeat(200_000)}\n<!-- x`).loadedText.length <= 25_000);
    }
  });

  it('puts every entry either before the cut and in the loaded text, or after it and out', () => {
    const filler = fc.constantFrom('', '', '', '\n', '<!-- 注\n-->\n\n', '# 😀\n', `${'あ'.repeat(600)}\n`);
    fc.assert(fc.property(fc.array(filler, { minLength: 150, maxLength: 260 }), fc.constantFrom('\n', '\r\n'), (fillers, ending) => {
      const text = `---\nk: v\n---\n${fillers.map((before, order) => `${before}- e${order};\n`).join('')}`.replaceAll('\n', ending);
      const { cut, loadedText } = budgetOf(text);
      fillers.forEach((_, order) => assert.equal(loadedText.includes(`e${order};`), text.indexOf(`e${order};`) < (cut?.start ?? Infinity)));
      if (cut) assert.deepEqual([text[cut.start - 1], cut.end], ['\n', text.trimEnd().length]);
    }), { seed: 1, numRuns: 60 });
  });
});
