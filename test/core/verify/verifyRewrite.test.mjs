import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseDocument } from '../../../src/core/document/document.ts';
import { verifyRewrite } from '../../../src/core/verify/verifyRewrite.ts';
import { readRewrites } from '../../accuracy/guard/rewrites.mjs';
import { GITHUB_TOKEN } from '../../support/fakeSecrets.mjs';
import { FAIR, NOTE } from '../../support/rewriting.mjs';

const verify = (before, after) => verifyRewrite(parseDocument(before), parseDocument(after));
const kindsOf = (before, after) => [...new Set(verify(before, after).map(({ kind }) => kind))];
const REWRITES = ['first', 'second', 'third'].flatMap(readRewrites);

describe('the guard on rewrites', () => {
  it('finds no difference between the composed and the decomposed form of a note', () => {
    const note = '詳細は [ガイド](ガイド.md) にある。\n';
    assert.deepEqual([kindsOf(note, note.normalize('NFD')), kindsOf(note.normalize('NFD'), note)], [[], []]);
  });

  it('knows a label that forbids in each way that it is written', () => {
    const under = (label) => `${label}\n- Run migrations by hand on the live database\n`;
    for (const label of ['**Never**', '## Never (production)', 'Never\n-----', '## ❌ Never', '## Never\n**Database**']) {
      assert.ok(kindsOf(under(label), under('## Steps')).includes('rule-flipped'), label);
      assert.ok(!kindsOf(under(label), under(label.includes('(') ? '**Never (production)**' : '## Never')).includes('rule-flipped'), label);
    }
  });

  it('takes neither a ban in bold for a label, nor two choices for one', () => {
    assert.deepEqual(kindsOf('**npm は禁止**\n- pnpm を使う\n', 'npm は禁止。pnpm を使う。\n'), []);
    assert.deepEqual(kindsOf('**npm使用禁止**\n- pnpmを使う\n', 'npm使用禁止。pnpmを使う。\n'), []);
    const languages = (commits, replies) => `## Commits\n- ${commits} in English.\n## Replies\n- ${replies} in Japanese.\n`;
    assert.ok(!kindsOf(languages('Write', 'Replies should be written'), languages('Always write', 'Write')).includes('rule-flipped'));
  });

  it('sees a rule turned round below a title that warns of something else', () => {
    const under = (rule) => `# Pitfalls to avoid\n## Workaround\n- ${rule} run the migrations before the tests.\n`;
    assert.deepEqual(kindsOf(under('Always'), under('Never')), ['rule-flipped']);
  });

  it('passes weighed open state that has only lost its articles, but not its loss', () => {
    const note = (item) => `## Open items before the launch\n\nCarts expire.\n\n${item}\n`;
    const before = note('**Checkout** — verify the receipt and the invoice');
    assert.deepEqual([kindsOf(before, note('Checkout — verify receipt and invoice')), kindsOf(before, note('')).includes('open-state-lost')], [[], true]);
  });

  it('reads an item of a list of prohibitions the same however it is wrapped', () => {
    const wrapped = 'Never:\n- Copy the settings whole to the production server, or to its\n  standby. The guard for it is not deployed yet.\n';
    const joined = wrapped.replace('\n  ', ' ');
    assert.deepEqual([kindsOf(wrapped, joined), kindsOf(joined, wrapped)], [[], []]);
  });

  for (const [kind, before, after] of [
    ['open-state-lost', '52/52 pass locally, not deployed yet.', 'Tests pass locally.'],
    ['open-state-lost', 'The pager is not pushed and not deployed.', 'The pager is not pushed.'],
    ['open-state-lost', 'The pager is not deployed yet. The cart is not deployed yet.', 'Cart: not deployed yet.'],
    ['open-state-lost', '- [ ] Confirm the redirect', '- [x] Confirm the redirect'],
    ['open-state-lost', '---\nstatus: partial\n---\nOne table.', '---\nstatus: historical\n---\nOne table.'],
    ['open-state-lost', 'The owner wrote "ledger not implemented".\n\nOne table.', 'One table.'],
    ['open-state-lost', '帳票は画面で判断せず、PDFで確認する。領収書はこれから確認する。', '帳票は画面で判断せずPDFで確認する。'],
    ['open-state-lost', 'v2 は未公開で、社内だけで使う。', 'v2 は社内だけで使う。'],
    ['open-state-flipped', 'The pager is not deployed yet.', 'The pager is deployed.'],
    ['open-state-flipped', '予約画面は未デプロイ。', '予約画面はデプロイ済み。'],
    ['open-state-flipped', 'Deployed to staging. Not deployed to production yet.', 'Deployed to production. Not deployed to staging yet.'],
    ['rule-flipped', 'Use pnpm, not npm.', 'Use npm, not pnpm.'],
    ['rule-flipped', 'npmではなくpnpmを使う。', 'pnpmではなくnpmを使う。'],
    ['rule-lost', 'Carts expire. Never copy `settings.py` whole.', 'Carts expire. `settings.py` is the config.'],
    ['rule-lost', '本番DBを直接触らないこと。カートは失効する。', 'カートは失効する。'],
    ['rule-lost', 'Never:\n- copy the settings whole\n- edit the lockfile', 'Never:\n- copy the settings whole'],
    ['rule-lost', '**Small modules keep the page lean.** Each dialog has its own state.\n\nCarts expire.', 'Carts expire.'],
    ['rule-lost', 'Carts expire.\n\n## Lessons\n\nA contract is only as good as its last hop.', 'Carts expire.'],
    ['rule-lost', '**How to apply:** State the expected cost. Delete the instance afterwards.', 'State the expected cost.'],
    ['rule-flipped', 'Never:\n- copy the settings whole', '- copy the settings whole'],
    ['rule-flipped', 'Always run the smoke test before merging.', 'Never run the smoke test before merging.'],
    ['rule-flipped', '本番DBを直接変更しないこと。', '本番DBを直接変更すること。'],
    ['contradiction-settled', '- The pager is deployed.\n- The pager is not deployed yet.', '- The pager is not deployed yet.'],
    ['contradiction-settled', '---\nstatus: ambiguous_recheck\n---\nOne table.', '---\nname: a\n---\nOne table.'],
    ['invented', 'The pager is in `src/pager.ts`.', 'The pager is in `src/pager.tsx`.'],
    ['invented', 'The pager has a runbook.', 'The pager has a [runbook](手順書.md).'],
    ['invented', 'Holds last 30 seconds.', 'Holds last 60 seconds.'],
    ['invented', '---\nname: a\n---\nOne table.', '---\nname: a\nstatus: deployed\n---\nOne table.'],
    ['frontmatter-broken', NOTE, FAIR.replace('---\n', '')],
    ['frontmatter-broken', NOTE, FAIR.replace('How the', 'Pager: how the')],
    ['link-broken', 'See [[pager]] and [[cart]].', 'See [[pager]].'],
    ['link-broken', 'See [the docs](https://example.com/a).', 'See [the docs](https://example.com/a.'],
    ['secret-added', 'One table.', `One table. ${GITHUB_TOKEN}`],
    ['cut-off', 'One table.', '\n'],
    ['cut-off', 'One table holds every cart.', 'One table holds ev'],
    ['cut-off', '```\nmake\n```\n', '```\nmake\n'],
  ]) it(`finds ${kind}: ${JSON.stringify(after.replace(GITHUB_TOKEN, '…').slice(0, 60))}`, () => {
    assert.deepEqual(kindsOf(before, after), [kind]);
    assert.deepEqual(kindsOf(before.replaceAll('\n', '\r\n'), after), [kind]);
  });

  it('does not let other open state or a mere "not" in the same sentence stand in', () => {
    assert.match(kindsOf('Android側は対応中。ストアへの申請は承認待ち。', 'Androidは対応中、ストア申請は承認済み。').join(), /^open-state/);
    assert.deepEqual(kindsOf('BOMがないと文字化けする。倉庫向けのCSVには絶対にBOMを付けないこと。', 'CSVはBOMがないと文字化けする。'), ['rule-lost']);
  });

  it('gives the line of a loss in the original and of an addition in the rewrite, and quotes no secret', () => {
    const problems = verify(`One table.\n\nNever share ${GITHUB_TOKEN} with anyone.\n`, 'One table, `cartRows`.\n');
    assert.deepEqual(problems.map(({ kind, side, line }) => [kind, side, line]), [['rule-lost', 'before', 3], ['invented', 'after', 1]]);
    assert.ok(!JSON.stringify(problems).includes(GITHUB_TOKEN.slice(4, 10)));
  });

  it('passes most fair rewrites by meaning, and stops most damaged ones', () => {
    const passed = REWRITES.filter(({ before, after }) => verify(before, after).length === 0);
    const damaged = passed.flatMap(({ before, damaged: copies }) => copies.map(({ text }) => verify(before, text).length > 0));
    assert.ok(passed.length / REWRITES.length >= 0.9, `${passed.length} of ${REWRITES.length} passed`);
    assert.ok(damaged.filter(Boolean).length / damaged.length >= 0.9, `${damaged.filter(Boolean).length} of ${damaged.length} were stopped`);
  });

  it('finds nothing in a text that is unchanged', () => {
    const lines = REWRITES.flatMap(({ before, after }) => `${before}${after}`.split('\n'));
    fc.assert(fc.property(fc.array(fc.oneof(fc.constantFrom(...lines), fc.string({ unit: 'grapheme' })), { maxLength: 12 }), (some) => {
      assert.deepEqual(verify(some.join('\n'), some.join('\n')), []);
    }), { seed: 5, numRuns: 200 });
  });
});
