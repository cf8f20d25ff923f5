import assert from 'node:assert/strict';
import fc from 'fast-check';
import { shop } from '../../support/promotion.mjs';

const SHAPES = [
  '- W', '- W 日本語🙂', '* W', '  - W', '    - W', '\t- W', '1. W', '12) W', '・W', '\u3000・W', 'W', '  W', '    W', '', '', '**Why:** W', '## W',
  '## Rules', '```', '  ```', '~~~', '> W', '| W | b |', '---', '===', '<!-- W -->', '<!--', '-->', '- W @x.md', '- `a @x.md W`', '<div>',
];
const fileOf = (letter) => fc.record({
  shapes: fc.array(fc.constantFrom(...SHAPES), { minLength: 1, maxLength: 12 }),
  ending: fc.constantFrom('\n', '\r\n'),
  bom: fc.constantFrom('', '\ufeff'),
  isEnded: fc.boolean(),
}).map(({ shapes, ending, bom, isEnded }) =>
  bom + shapes.map((shape, order) => shape.replace(/\bW\b/, `${letter}${order}z`)).join(ending) + (isEnded ? ending : ''));

/** `longer` is `shorter` with one run of characters put in. */
function differsByOneRun(shorter, longer) {
  let same = 0;
  while (same < shorter.length && shorter[same] === longer[same]) same++;
  return longer.length >= shorter.length && longer.endsWith(shorter.slice(same));
}

const marksIn = (text) => text.match(/[mt]\d+z/g) ?? [];

describe('any move', () => {
  it('loses no text, touches no other byte, imports nothing, and is not repeated', () => {
    const numRuns = 150;
    let moved = 0;
    fc.assert(fc.property(fileOf('m'), fileOf('t'), fc.nat(), fc.nat(3), fc.boolean(), (memory, target, first, more, isWhole) => {
      const { promote, plan, text, instructions, host } = shop({ 'a.md': memory, './CLAUDE.md': target, './x.md': 'X' });
      const count = memory.split('\n').length;
      const place = isWhole ? 'a.md' : `a.md:${first % count + 1}-${Math.min(count, first % count + 1 + more)}`;
      const loadedBefore = instructions('claude');
      let made;
      try {
        made = promote(place, 'claude');
      } catch (error) {
        if (error.name === 'Refusal' && /holds no rule|no text/.test(error.message)) return;
        // Claude Code would take the rule for part of a stray comment, frontmatter or fence in such a file, so refusing is right.
        if (error.alternative && (/<!--/.test(target) || /^\ufeff?(?:---|\s[^]*```)/.test(target))) return;
        throw error;
      }
      moved++;
      const [rest, grown] = [text('a.md') ?? '', text('./CLAUDE.md')];
      assert.ok(differsByOneRun(target, grown));
      assert.ok([rest, rest.replace(/^(\ufeff?)\r?\n(?=---)/, '$1')].some((kept) => differsByOneRun(kept, memory)));
      const body = isWhole || text('a.md') === undefined ? memory.replace(/^\ufeff?---\r?\n(?:.*\r?\n)*?---/, '') : memory;
      assert.deepEqual(marksIn(rest + grown).sort(), marksIn(body + target).sort());
      const loaded = instructions('claude');
      assert.deepEqual(loadedBefore.flatMap((file) => marksIn(file.text)).filter((mark) => !loaded[0].text.includes(mark)), []);
      assert.deepEqual(marksIn(grown).filter((mark) => mark[0] === 'm' && !loaded[0].text.includes(mark)), []);
      assert.ok(loaded.length <= Math.max(1, loadedBefore.length));
      host.put(made.changes.at(-1).path, memory);
      assert.equal(plan(place, 'claude').changes.length, 1);
    }), { seed: 20, numRuns });
    assert.ok(moved > numRuns / 2);
  });
});
