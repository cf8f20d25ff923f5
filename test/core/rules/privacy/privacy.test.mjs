import assert from 'node:assert/strict';
import { personalData } from '../../../../src/core/rules/privacy/personalData.ts';
import { secret } from '../../../../src/core/rules/privacy/secret.ts';
import { GITHUB_TOKEN, PRIVATE_KEY } from '../../../support/fakeSecrets.mjs';
import { CODEX_STORE, hostWith, lint, testRule } from '../../../support/ruleTester.mjs';

describe('secret', () => {
  testRule(secret, [
    { title: 'redacts a key amid Japanese', files: { 'note.md': `🔑鍵は⟦${GITHUB_TOKEN}⟧です\n` }, fixed: { 'note.md': '🔑鍵は[REDACTED]です\n' }, message: /GitHub.*rotate/ },
    { title: 'redacts a whole private key', files: { 'note.md': `\`\`\`\n⟦${PRIVATE_KEY}⟧\n\`\`\`\n` }, fixed: { 'note.md': '```\n[REDACTED]\n```\n' } },
    {
      title: 'keeps frontmatter valid',
      files: { 'note.md': `---\ndescription: ⟦${GITHUB_TOKEN}⟧ opens CI\n---\n` },
      fixed: { 'note.md': '---\ndescription: REDACTED opens CI\n---\n' },
    },
    { title: 'checks the index and instruction files', files: { 'MEMORY.md': '- password: ⟦hunter22⟧\n', '/work/shop/CLAUDE.md': '- パスワード：⟦hunter33⟧\n' } },
    'Read it with `token = getToken()`.',
    '- DB password: psycopg2, pgpass, PGPASSWORD\n- OAuth refresh token: oauth2client, invalid_grant, google-auth\n',
    '- DB password: ⟦tiger7⟧, admin, localhost\n',
    { title: 'finds a copy after an account', files: { 'a.md': 'password: ⟦Zx81kkqp0w⟧\n', 'b.md': 'The pair is ops/⟦Zx81kkqp0w⟧ there.\n' } },
    {
      title: 'redacts the copies that only the labelled one gives away',
      files: { 'a.md': '---\ndescription: opens with ⟦Vt55mnQx9z⟧\n---\npassword: ⟦Vt55mnQx9z⟧\nType ⟦Vt55mnQx9z⟧.\n' },
      fixed: { 'a.md': '---\ndescription: opens with REDACTED\n---\npassword: [REDACTED]\nType [REDACTED].\n' },
    },
    {
      title: 'finds a password that another note labels, and redacts it in both',
      files: { 'MEMORY.md': '- [管理画面](db.md) — ⟦Kx82mmQp9z⟧でログイン\n', 'db.md': 'パスワード：⟦Kx82mmQp9z⟧\ntoken: ⟦a81kd92mxq0zl3⟧\n' },
      fixed: { 'MEMORY.md': '- [管理画面](db.md) — [REDACTED]でログイン\n', 'db.md': 'パスワード：[REDACTED]\ntoken: a81kd92mxq0zl3\n' },
      message: /^db\.md gives this as a password/,
    },
    {
      title: 'takes no short value, and no part of a name, for a copy in another note',
      files: { 'a.md': 'password: ⟦pg16db⟧\npassword: ⟦shop2024⟧\n', 'b.md': 'pg16db runs on shop2024.example.com, from /srv/shop2024 as shop2024_app.\n' },
    },
    {
      title: 'takes a word that many notes use for a name',
      files: { 'a.md': 'password: ⟦shop2024⟧\n', ...Object.fromEntries(Array.from({ length: 11 }, (_, order) => [`${order}.md`, 'Deploy shop2024 by hand.\n'])) },
    },
  ]);

  it('situation 14: flags a token and a password in every file, and repeats neither', () => {
    const text = `Deploy with ${GITHUB_TOKEN}\npass=example1\n`;
    const problems = lint(hostWith({ 'a.md': text, 'sub/b.md': text }), [secret]);
    assert.deepEqual(problems.map(({ severity }) => severity), ['error', 'error', 'error', 'error']);
    for (const { message, fixes } of problems) assert.doesNotMatch(message + fixes()[0].title, /ghp_|example1/);
  });

  it('has no fix in Codex\'s files, and says to rotate and reset', () => {
    const [problem] = lint(hostWith({ 'memory_summary.md': GITHUB_TOKEN }, { store: CODEX_STORE }), [secret], { store: CODEX_STORE });
    assert.deepEqual([problem.severity, problem.fixes], ['error', undefined]);
    assert.match(problem.message, /Rotate it and reset Codex's memory/);
  });

  it("reads the scripts and templates of a Codex skill, and passes over what is no text", () => {
    const host = hostWith({
      'skills/release/SKILL.md': '# Release',
      'skills/release/scripts/push.sh': `#!/bin/sh\nexport GH_TOKEN=${GITHUB_TOKEN}\nexport NPM_TOKEN="$1"\n`,
      'skills/release/examples/run.md': GITHUB_TOKEN,
      'skills/release/logo.png': new Uint8Array([0x89, 0x50, 0xff, 0xfe]),
    }, { store: CODEX_STORE });
    const found = lint(host, [secret], { store: CODEX_STORE }).map(({ file, severity, fixes }) => [file.relativePath, severity, fixes]);
    assert.deepEqual(found, [['skills/release/examples/run.md', 'error', undefined], ['skills/release/scripts/push.sh', 'error', undefined]]);
  });
});

describe('personal-data', () => {
  testRule(personalData, [
    'Log in as testuser@shop.dev or tester01@shop.jp, or ask ⟦testa.rossi@shop.it⟧.', 'Connect with `psql app@db.shop.io`.',
    { title: 'redacts an address', files: { 'note.md': '📮連絡は⟦k.sato+shop@mail.shop.jp⟧まで\n' }, fixed: { 'note.md': '📮連絡は[REDACTED]まで\n' }, message: /email/ },
    'Ask <⟦kim@shop.dev⟧>, or ⟦lee@shop.dev⟧.', '携帯は⟦090-2048-1024⟧', '電話：⟦０３－２０４８－１０２４⟧', '電話 ⟦09020481024⟧', 'Call ⟦+1 415 204 8102⟧.',
    '⟦+819020481024⟧', '⟦+44 7700 900123⟧', '⟦+49 30 23125678⟧', '⟦(415) 204-8102⟧', 'phone: ⟦415-204-8102⟧', '⟦010-2048-1024⟧',
    '手机号：⟦13820481024⟧', '手机 ⟦138-2048-1024⟧', '휴대폰 ⟦01020481024⟧', 'Contacted ⟦09020481024⟧', 'telephone: ⟦415-204-8102⟧', 'The fake is gone. Ask ⟦kim@shop.dev⟧.',
    '携帯 ⟦090 2048 1024⟧', 'Call Dana at ⟦415.204.8102⟧', 'Rows 090 2048 1024, build 415.204.8102', '電話番号のバリデーションは 090-2048-1024 を通す。',
    '電話 ⟦03(2048)1024⟧', 'billing@shop.dev, alerts@shop.dev and qa@shop.dev', '電話番号は 090-2048-1024 形式で保存する。', 'Numbers are kept as E.164, e.g. +14152048102.',
    '订单号 13820481024', 'ダミーの電話番号は090-2048-1024', '090-2048-1024（ダミー）', 'Use the dummy address kim@shop.dev', 'kim@shop.dev is a placeholder',
    'git@github.com:shop/app.git', 'kim@example.com', 'noreply@shop.dev', '12+kim@users.noreply.github.com', 'react@18.2.0 and @types/node', 'icon@2x.png',
    'ssh deploy@web.shop.dev', 'postgres://shop:pw@db.shop.dev', 'ci@shop.iam.gserviceaccount.com', 'worker@main.service',
    '2026-03-04 12:30 +0900', '03-04-2026', 'order 415-204-8102', 'id 09020481024', '0120-204-810', '+120 -45 lines', '(415) 555-0123', '〒060-0001',
  ]);
});
