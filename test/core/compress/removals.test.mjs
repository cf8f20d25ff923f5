import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { compressionEdits, removalAt } from '../../../src/core/compress/removals.ts';
import { parseDocument } from '../../../src/core/document/document.ts';
import { applyEdits } from '../../../src/core/edits/textEdit.ts';
import { ephemeralSpansOf } from '../../../src/core/prose/ephemeral/spans.ts';
import { openStateOf } from '../../../src/core/prose/openState.ts';

const EXAMPLES = readFileSync(new URL('../../fixtures/compress.jsonl', import.meta.url), 'utf8').trim().split('\n').map((line) => JSON.parse(line));
const PROGRESS_NOTES = readFileSync(new URL('../../fixtures/day-to-day.txt', import.meta.url), 'utf8').split(/^=== /m).slice(1);

const compress = (text) => applyEdits(text, compressionEdits(parseDocument(text)));
const crlf = (text) => text.replaceAll('\n', '\r\n');

/** Text between « and » is what must go. */
function check(marked) {
  const [before, after] = [marked.replace(/[«»]/g, ''), marked.replace(/«[^»]*»/g, '')];
  assert.equal(compress(before), after);
  assert.equal(compress(crlf(before)), crlf(after));
  assert.equal(compress(after), after);
}

describe('mechanical compression', () => {
  for (const { before, after, why } of EXAMPLES) {
    it(`${why}: ${before}`, () => {
      assert.equal(compress(before), after);
      const inNote = (line) => `# Shop\n\n- The cart lives in \`cart.ts\`.\n${line && `${line}\n`}- Prices are whole yen.\n`;
      if (before.startsWith('- ')) assert.equal(compress(crlf(inNote(before))), crlf(inNote(after)));
    });
  }

  for (const [title, marked] of Object.entries({
    'a log between paragraphs, with one blank line': 'Prices are whole yen.\n\n«48 tests pass.\n\n»Carts expire.\n',
    'no status that an endpoint can give': '## GET /orders\n- HTTP 200\n\n## レスポンス\n- 200 OK\n\n## Orders\n- 200 OK\n- 404 when the shop is unknown\n',
    'no answer to a question': 'Does the old endpoint still respond?\nHTTP 200 confirmed.\n\n- 旧APIは応答するか。\n- HTTP200確認済み。\n',
    'no result of an experiment': 'Tried the suite on Bun 1.1. 212 tests pass.\n',
    'no hash that leads to something': 'The exporter is in git history (a1b2c3d).\n\nProd is on the March build (9f8e7d6).\n\n本番は3月版（8f8e7d6）で稼働中。\n',
    'no main clause': ['Since Bob fixed', 'Now that we fixed', 'Having fixed', 'Thanks to what fixed', 'Of the tests we added for'].map((opening) => `${opening} the clock, 48 tests pass.\n`).join('\n'),
    'a log at the end of a file with no final newline': '- Prices are whole yen.«\n- 48 tests pass»',
    'a dated heading that held only logs': '# Cart\n\nCarts expire.\n\n«## Work log 2026-03-14\n\n- Build succeeded in 812 ms\n- Pushed commit a11e810\n\n»## Design\n\nOne table.\n',
    'the logs, but not a heading that says something': '## Pager rewritten\n\n«- 48 tests pass\n\n»## Design\n',
    'a label whose list is gone': 'Carts expire.\n«\n**Verification:**\n- lint clean\n- 12/12 green\n»',
    'a log below an item': '- Added the refund path.\n«  - 64 tests pass\n»- Carts expire.\n',
    'a log on a line of its own in a terse paragraph': '返品フローを追加した。«\nテスト71件PASS»\n在庫は別の表にある。\n',
    'a log after a date': '«- 2026-03-14: 48 tests pass, lint clean\n»- Carts expire.\n',
    'a log with a full-width space and ticks': '«・　lint・型チェック通過 ✅\n»',
    'brackets on a wrapped line': 'The exporter streams rows«\n(commit `c41f9a2`)» instead of buffering them.\n',
    'a hash before a reference': 'The parser was split («e6b17c0, »PR #318).\n',
    'a hash within bold text': '**Rounding moved« (90ad3e6)»** into one file.\n',
    'one value that another laid bare': '- Added the refund path« (c41f9a2) — 64 tests pass».« Lint clean, 12/12 green.»\n',
    'a hash in the hook of an index entry': '- [Export](export.md) — streams rows« (c41f9a2)»\n',
  })) it(`removes ${title}`, () => check(marked));

  for (const [title, text] of Object.entries({
    'failures that are only implied': '- 38/40 tests pass\n- 38 of 40 passed\n- 40 tests, 38 passed\n- 40 tests (38 passed)\n- 0 tests passed\n',
    'a status that is no success': '- Prod returned HTTP 500\n- 本番HTTP503を確認\n',
    'criteria': '## Definition of done\n\n- All 148 tests pass\n\n## リリース条件\n\n- テスト55件PASS\n',
    'a list that completes a sentence': 'A release is ready with:\n- 148 tests passing\n',
    'a bare requirement': '- Lint clean\n- ビルド成功\n',
    'an expected result': 'Run `npm test`. 48 tests pass.\n',
    'steps and tasks': '1. 48 tests pass\n\n- [x] 48 tests pass\n',
    'a log that a lesson leans on': '- All 90 tests passed.\n- But checkout was down.\n\nCheckout was broken. All 90 tests passed.\n',
    'a log with children': '- 48 tests pass\n  - on the mocked gateway\n',
    'a clause that needs its tally': 'After the cache was added, 64 tests pass.\n\n- **Unit** — 64 tests pass\n',
    'a hash under open state': '## Not pushed yet\n\n- Pager rewritten (f09c3d7)\n',
    'a hash in a note on unpushed work': '---\nstatus: unpushed_at_capture\n---\nThe pager was rewritten (f09c3d7).\n',
    'both sides of a contradiction': '# Pager\n\n- The pager is not deployed yet.\n- Carts expire.\n- Prod returned HTTP 200\n',
    'the success that ends a failure': '- 41 passed, 3 failed.\n- Carts expire.\n- 44 tests pass.\n',
    'a hash that the note cites': 'Rows are streamed (c41f9a2).\n\nc41f9a2 is on the release branch too.\n',
    'a cause': 'The cache rewrite (b5e82a9) caused the stale prices.\n',
    'brackets that the sentence needs': 'The leak was fixed in (1c7d4f8).\n\nThe pilot commit (54ae908) had landed.\n',
    'code': '```\n48 tests pass\n```\n\nThe log reads `done (c41f9a2)`, from show(c41f9a3).\n',
    'links, tables and quotations': '[Fix (c41f9a2)](fix.md)\n\n| Pager (a11e810) | 48 tests pass |\n\n> 48 tests pass\n',
    'what is marked as past': '## As of 2026-03-14\n\n- 48 tests pass\n\n# Now\n\n- 48 tests pass (true at the time)\n',
    'a historical note': '---\nstatus: historical\n---\n- 48 tests pass\n',
    'frontmatter': '---\ndescription: Rows are streamed (c41f9a2)\n---\nOne table.\n',
    'a line that keeps a rule from underlining text': 'Carts expire.\n- 48 tests pass\n---\n',
  })) it(`keeps ${title}`, () => check(text));

  it('treats each example the same when all of them stand in one note', () => {
    for (const gap of ['\n', '\n\n']) {
      const note = (side) => `# Work\n\n${EXAMPLES.map((example) => example[side]).filter(Boolean).map((line) => line.replace(/^(?: *- )?/, '- ')).join(gap)}\n`;
      assert.equal(compress(note('before')), note('after'));
    }
  });

  for (const note of PROGRESS_NOTES) {
    const [, title, marked] = /^(.*)\n([^]*)$/.exec(note);
    it(`in a progress note, ${title}`, () => check(marked.replace(/\n(»?)\n$/, '\n$1')));
  }

  it('removes one value alone, and says whether its line goes', () => {
    const document = parseDocument('- 48 tests pass\n- Rows are streamed (c41f9a2).\n- `b5e82a9` introduced the bug.\n');
    const results = ephemeralSpansOf(document).map((span) => removalAt(document, span)).map((one) => one && [applyEdits(document.text, one.edits), one.isWholeLine]);
    assert.deepEqual(results, [[document.text.replace('- 48 tests pass\n', ''), true], [document.text.replace(' (c41f9a2)', ''), false], undefined]);
  });

  it('keeps open state, rules and code in any mix of lines, and has nothing to do the second time', () => {
    const precious = ['- The pager is not deployed yet.', '- 実機では未検証。テスト12件PASS', '- Never copy `settings.py` whole.', '本番DBを直接触らないこと。', '```\n48 tests pass\n```'];
    const others = ['', '', '## Work log 2026-03-14', 'Verification:', '  - 12/12 green', '48 tests pass', '---', ...EXAMPLES.map(({ before }) => before)];
    const openWords = (text) => openStateOf(parseDocument(text)).map(({ start, end }) => text.slice(start, end));
    fc.assert(fc.property(fc.array(fc.constantFrom(...precious, ...others), { maxLength: 12, size: 'max' }), fc.constantFrom('\n', '\r\n'), (lines, ending) => {
      const text = `# Note\n${lines.join('\n')}`.replaceAll('\n', ending);
      const once = compress(text);
      assert.equal(compress(once), once);
      assert.deepEqual(openWords(once), openWords(text));
      for (const kept of precious.map((line) => line.replaceAll('\n', ending))) assert.equal(once.split(kept).length, text.split(kept).length, kept);
    }), { seed: 5, numRuns: 400 });
  });
});
