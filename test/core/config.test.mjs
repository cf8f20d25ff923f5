import assert from 'node:assert/strict';
import { DEFAULT_CONFIG, mergeConfig } from '../../src/core/config.ts';
import { readConfig } from '../../src/node/configFile.ts';
import { memoryHost } from '../support/memoryHost.mjs';

const read = (content) => readConfig(memoryHost({ '/home/dev/.memory-lens/config.json': content }));

describe('settings', () => {
  it('are laid over a base, with or without the editor\'s prefix', () => {
    const base = { ...DEFAULT_CONFIG, sortBy: 'size' };
    assert.deepEqual(mergeConfig(base, { 'memoryLens.staleAfterDays': 0, 'rules.secret': 'off' }),
      { config: { ...base, 'staleAfterDays': 0, 'rules.secret': 'off' }, mistakes: [] });
  });

  for (const [key, value, words] of [
    ['sortBy', 'age', 'one of name, size, date'], ['rules.secret', true, 'one of error, warning, info, hint, off'], ['index.hardByteLimit', 'true', 'true or false'],
    ['index.warnLines', -1, 'a number'], ['index.warnLines', null, 'a number'], ['promote.heading', 1, 'a string'], ['extraFolders', '~/a', 'a list'],
    ['extraFolders', [1], 'a list'], ['rules.nope', 'off', 'not a setting'], ['toString', 'x', 'not a setting'],
  ]) {
    it(`name ${key}: ${JSON.stringify(value)} as wrong, and keep the others`, () => {
      const { config, mistakes } = mergeConfig(DEFAULT_CONFIG, { [key]: value, staleAfterDays: 7 });
      assert.deepEqual(config, { ...DEFAULT_CONFIG, staleAfterDays: 7 });
      assert.deepEqual(mistakes.map((mistake) => mistake.includes(`"${key}"`) && mistake.includes(words)), [true]);
    });
  }
});

describe('config.json', () => {
  it('may be missing or empty', () => {
    for (const result of [readConfig(memoryHost()), read('')]) assert.deepEqual(result, { config: DEFAULT_CONFIG, problems: [] });
  });

  it('may have a BOM, CRLF, comments and a trailing comma', () => {
    assert.deepEqual(read('\ufeff{\r\n// 古い順\r\n"sortBy": "date",\r\n}'), { config: { ...DEFAULT_CONFIG, sortBy: 'date' }, problems: [] });
  });

  it('is read from MEMORY_LENS_HOME', () => {
    const host = memoryHost({ '/home/dev/data/config.json': '{"sortBy":"size"}' }, { env: { MEMORY_LENS_HOME: '~/data' } });
    assert.equal(readConfig(host).config.sortBy, 'size');
  });

  for (const [content, cause] of [['{\n"sortBy": }', /line 2/], ['[]', /not a JSON object/], ['{"version":2,"sortBy":"date"}', /newer/], [{ denied: true }, /permission/i]]) {
    it(`gives the defaults and one message for ${JSON.stringify(content)}`, () => {
      const { config, problems } = read(content);
      assert.deepEqual([config, problems.map((problem) => problem.split(':')[0])], [DEFAULT_CONFIG, ['~/.memory-lens/config.json']]);
      assert.match(problems[0], cause);
    });
  }
});
