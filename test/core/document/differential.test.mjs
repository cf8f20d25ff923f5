import assert from 'node:assert/strict';
import fc from 'fast-check';
import { bothReadings } from '../../support/remarkOracle.mjs';

const inline = fc.array(fc.constantFrom(
  'word', '日本語🙂', '**bold**', '`code`', '``a ` b``', '`', '\\`', '`[no](link.md)`', '[a](a.md)', '[b `c`](dir/b%20c.md#top)', '![img](i.png)',
  '[t](<my note.md> "Title")', '[p](a(1).md)', '\\[x](x.md)', '[nested [label]](n.md)', '[none]', '2026.', '\\\\`even`',
), { minLength: 1, maxLength: 4 }).map((parts) => `w ${parts.join(' ')}`);

const prefixed = (...prefixes) => fc.tuple(fc.constantFrom(...prefixes), inline).map((parts) => parts.join(''));

const line = fc.oneof(
  { weight: 3, arbitrary: fc.constant('') },
  { weight: 5, arbitrary: prefixed('- ', '* ', '1. ', '10) ', '  - ', '    - ', '\t- ', '   1. ', '- - ') },
  { weight: 4, arbitrary: prefixed('', '', '  ', '    ', '      ', '# ', '### ', '> ', '> - ', '  > ') },
  { weight: 2, arbitrary: fc.constantFrom('```', '```sh', '  ```', '~~~', '````', '***', '===', '<!-- note -->', '<!-- open', 'closed -->') },
);

/** After indented code remark takes a list that starts past 1 for prose, which CommonMark does not. */
const REMARK_QUIRK = /^(?: {4}|\t).*\s+10\)/m;

const text = fc.tuple(fc.array(line, { minLength: 1, maxLength: 10 }), fc.constantFrom('\n', '\r\n'))
  .map(([lines, ending]) => lines.join(ending))
  .filter((written) => !REMARK_QUIRK.test(written));

describe('the fast Markdown reader', () => {
  it('agrees with a whole remark parse on lines, code spans, links and blocks', () => {
    fc.assert(fc.property(text, (written) => {
      const { ours, remark } = bothReadings(written);
      assert.deepEqual(ours, remark);
    }), { seed: 6, numRuns: 400 });
  });
});
