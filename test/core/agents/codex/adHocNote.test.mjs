import assert from 'node:assert/strict';
import { planAdHocNote } from '../../../../src/core/agents/codex/adHocNote.ts';
import { memoryHost } from '../../../support/memoryHost.mjs';
import { CODEX_STORE, STORE } from '../../../support/ruleTester.mjs';

const NOTES = `${CODEX_STORE.path}/extensions/ad_hoc/notes`;
const TOKEN = ['ghp', 'k3Jq8ZpX2mVb7RtY5nLw9CdF4hGs6AeU1oIx'].join('_');
const textOf = ({ changes }) => new TextDecoder().decode(changes[0].after);

describe('Asking Codex to correct or forget', () => {
  it('adds one note, named as Codex names them, and says when it takes effect', () => {
    const plan = planAdHocNote(memoryHost(), CODEX_STORE, { action: 'correct', quoted: '- Port 8000\r\n  😀', correction: 'ポートは8040' });
    assert.deepEqual(plan.changes.map(({ path, before }) => [path, before]), [[`${NOTES}/2026-12-25T00-00-00-correct-port-8000.md`, undefined]]);
    assert.match(textOf(plan), /> - Port 8000\n> {3}😀\n\nRemember this instead:\n\nポートは8040\n$/);
    assert.match(plan.notices[0], /only after Codex's next consolidation/);
  });

  it('never overwrites a note, and keeps the slug legal for Japanese and long text', () => {
    const host = memoryHost();
    for (const quoted of ['本番は未デプロイ', '別の話', 'x'.repeat(500), 'x'.repeat(500)]) {
      host.apply(planAdHocNote(host, CODEX_STORE, { action: 'forget', quoted }));
    }
    assert.equal(host.list(NOTES).length, 4);
    for (const { name } of host.list(NOTES)) assert.match(name, /^2026-12-25T00-00-00-[a-z0-9-]{1,80}\.md$/);
  });

  it('keeps a quoted secret out of the note and its name', () => {
    const plan = planAdHocNote(memoryHost(), CODEX_STORE, { action: 'forget', quoted: `token ${TOKEN}` });
    assert.doesNotMatch(textOf(plan) + plan.changes[0].path, new RegExp(TOKEN.slice(8, 24), 'i'));
    assert.match(plan.notices.at(-1), /revoke/);
  });

  for (const [title, store, request, message] of [
    ['a blank passage', CODEX_STORE, { action: 'forget', quoted: ' \n' }, /Select the text/],
    ['a correction that says nothing', CODEX_STORE, { action: 'correct', quoted: 'a' }, /remember instead/],
    ['a correction with a secret', CODEX_STORE, { action: 'correct', quoted: 'a', correction: `use ${TOKEN}` }, /holds a secret/],
    ["another agent's store", STORE, { action: 'forget', quoted: 'a' }, /Only Codex/],
  ]) {
    it(`refuses ${title}`, () => assert.throws(() => planAdHocNote(memoryHost(), store, request), { name: 'Refusal', message }));
  }
});
