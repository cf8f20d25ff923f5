import assert from 'node:assert/strict';
import { readJson, translatedStrings } from '../support/strings.mjs';

const matchesOf = (pattern, text) => [...new Set(text.match(pattern))].sort();
const placeholders = (text) => matchesOf(/\{\d+\}/g, text);
const commandLinks = (text) => matchesOf(/\(command:[^)]*\)/g, text);
const JAPANESE = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u;
const ENGLISH_PHRASE = /\b[a-z]{2,} [a-z]{2,}\b/;

function checkTranslations(english, japanese) {
  assert.deepEqual(Object.keys(english).filter((key) => !japanese[key]), [], 'these have no Japanese');
  assert.deepEqual(Object.keys(japanese).filter((key) => !(key in english)), [], 'these are no longer used');
  for (const [key, text] of Object.entries(english)) {
    assert.deepEqual([placeholders(japanese[key]), commandLinks(japanese[key])], [placeholders(text), commandLinks(text)], key);
    if (ENGLISH_PHRASE.test(text)) assert.match(japanese[key], JAPANESE, key);
  }
}

describe('the Japanese interface', () => {
  let strings;
  before(() => (strings = translatedStrings()));

  it('can be looked up: every message is a literal, with a value for each placeholder', () => {
    assert.deepEqual(strings.filter(({ text, values }) => text === undefined || (values !== undefined && placeholders(text).length !== values)), []);
  });

  it('has every message of the source, and no other', () => {
    checkTranslations(Object.fromEntries(strings.map(({ text }) => [text, text])), readJson('l10n/bundle.l10n.ja.json'));
  });

  it('keeps its keys sorted', () => {
    const keys = Object.keys(readJson('l10n/bundle.l10n.ja.json'));
    assert.deepEqual(keys, [...keys].sort());
  });

  it('calls a command by one name, in the manifest and in messages', () => {
    const [english, japanese, messages] = ['package.nls.json', 'package.nls.ja.json', 'l10n/bundle.l10n.ja.json'].map(readJson);
    const texts = [...Object.entries(messages), ...Object.keys(english).map((key) => [english[key], japanese[key]])];
    const bare = (title) => title.replace(/…$/, '');
    for (const key of Object.keys(english).filter((name) => name.startsWith('command.'))) {
      const [title, translated] = [bare(english[key]), bare(japanese[key])];
      for (const [text, translation] of texts) {
        if (bare(text).toLowerCase() === title.toLowerCase()) assert.equal(bare(translation), translated, text);
        if (text.includes(`"${title}"`)) assert.ok(translation.includes(`「${translated}」`), text);
      }
    }
  });

  it('has every text of the manifest', () => {
    const english = readJson('package.nls.json');
    const used = matchesOf(/(?<="%)[\w.-]+(?=%")/g, JSON.stringify(readJson('package.json')));
    assert.deepEqual(used, Object.keys(english).sort());
    checkTranslations(english, readJson('package.nls.ja.json'));
  });

  it('leaves no words of the manifest outside the translations', () => {
    const untranslated = [];
    JSON.stringify(readJson('package.json').contributes, (key, value) => {
      if (/^(?:title|name|label|contents|altText|(?:markdown)?(?:enum)?descriptions?)$/i.test(key)) untranslated.push(...[value].flat());
      return value;
    });
    assert.deepEqual(untranslated.filter((text) => !/^%.+%$/.test(text) && text !== 'Memory Lens'), []);
  });
});
