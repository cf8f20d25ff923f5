import assert from 'node:assert/strict';
import stringWidth from 'string-width';
import { runCli } from '../support/runCli.mjs';
import { writeSampleHome } from '../support/sampleHome.mjs';
import { scratch } from '../support/scratch.mjs';

describe('the command line in each language', () => {
  const place = scratch();
  const { stores } = writeSampleHome(place.home);
  const speaking = (env) => (...args) => runCli(place, args, { env });
  const [english, japanese] = [speaking({}), speaking({ LANG: 'ja_JP.UTF-8' })];

  for (const [args, expected] of [
    [['chekc'], 'There is no command "chekc". Did you mean check?'],
    [['list', '--wide'], 'There is no option "--wide". Add --help to see the usage.'],
    [['check', '--format', 'xml'], '--format <format> cannot be "xml". Choose one of text, json, sarif.'],
    [['check', '--format'], '--format <format> needs a value. Add --help to see the usage.'],
    [['add', '- Never guess.'], /^Put -- before text/],
    [['search'], /^<\S+> is required\./],
    [['undo', 'more'], /^There are too many arguments\./],
    [['undo', '--list', '--write'], /^--\w+ and --\w+ cannot be used together\./],
  ]) {
    it(`explains the wrong usage "${args.join(' ')}"`, () => {
      const { status, stdout, stderr } = english(...args);
      assert.deepEqual([status, stdout], [2, '']);
      (typeof expected === 'string' ? assert.equal : assert.match)(stderr.trim(), expected);
      assert.match(japanese(...args).stderr, /^[^\n]*[ぁ-ん]。\n$/);
    });
  }

  it('gives the help in Japanese', () => {
    const { status, stdout } = japanese('check', '--help');
    assert.equal(status, 0);
    assert.match(stdout, /^使い方: memory-lens check/);
    assert.doesNotMatch(stdout, /Options|choices|default/);
  });

  it('translates messages, and never the fields of JSON', () => {
    const [inEnglish, inJapanese] = [english, japanese].map((run) => JSON.parse(run('check', stores.archive, '--json').stdout).findings);
    assert.deepEqual(inJapanese.map((finding) => ({ ...finding, message: /[ぁ-ん]/.test(finding.message) })), inEnglish.map((finding) => ({ ...finding, message: true })));
  });

  it('takes MEMORY_LENS_LANG over the locale', () => {
    assert.match(speaking({ LANG: 'ja_JP.UTF-8', MEMORY_LENS_LANG: 'en' })('--help').stdout, /^Usage:/);
  });

  it('lines up columns after wide characters', () => {
    const rows = japanese('list', stores.archive, '--files').stdout.split('\n').filter((line) => /\.md .* \d+ B/.test(line));
    assert.ok(rows.some((row) => row.includes('文字コード.md')));
    assert.equal(new Set(rows.map((row) => stringWidth(row.slice(0, row.search(/\d+ B/))))).size, 1);
  });
});
