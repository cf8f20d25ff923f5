import assert from 'node:assert/strict';
import { runCli } from '../support/runCli.mjs';
import { scratch } from '../support/scratch.mjs';

describe('classify', () => {
  it('gives each line its class and open state as JSON', () => {
    const place = scratch({ 'メモ 1.md': '# Title\r\n\r\n- Never push to main.\r\n- テスト55件PASS、未デプロイ\r\n' });
    const file = place.at('メモ 1.md');
    assert.deepEqual(runCli(place, ['classify', file, '--json']).json.lines, [
      { file, line: 1, class: 'none', open: false }, { file, line: 3, class: 'RULE', open: false }, { file, line: 4, class: 'EPHEMERAL', open: true },
    ]);
  });

  it('shows the lines without secrets or control characters', () => {
    const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
    const { stdout } = runCli(scratch({ 'note.md': `Never print ${token} \u001b[2J\n` }), ['classify', 'note.md']);
    assert.match(stdout, /1 +RULE +Never print \[REDACTED\] \\u001b/);
  });

  it('refuses a path that does not exist', () => {
    assert.equal(runCli(scratch(), ['classify', 'missing.md']).status, 2);
  });
});
