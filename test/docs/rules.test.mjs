import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { auditSelection } from '../../src/core/audit.ts';
import { DEFAULT_CONFIG } from '../../src/core/config.ts';
import { parseDocument } from '../../src/core/document/document.ts';
import { Linter } from '../../src/core/lint.ts';
import { classifyLines } from '../../src/core/prose/classify.ts';
import { DEFAULT_SEVERITIES, RULE_IDS, SEVERITIES } from '../../src/core/rules/catalog.ts';
import { allRules } from '../../src/core/rules/index.ts';
import { isOpenStatus, NOTE_STATUSES } from '../../src/core/store/note.ts';
import { findAllStores, selectEverything } from '../../src/core/store/selection.ts';
import { memoryHost } from '../support/memoryHost.mjs';

const HOME = '/home/you';
const PROJECT = `${HOME}/shop`;
const STORE = `${HOME}/.claude/projects/-home-you-shop/memory`;

const FENCED = /^```\w*\n(?<text>[^]*?)^```$/gm;
const BLOCK = new RegExp(`^(?<label>Bad,|Good,|And) in \`(?<name>[^\`]+)\`(?:, saved as (?<encoding>UTF-8|UTF-16))?:\\n\\n${FENCED.source}`, 'gm');
const REPEAT = /^(.*\n)… and (\d+) more\n/gm;

const read = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
const page = read('docs/rules.md');
const settings = Object.assign({}, ...JSON.parse(read('package.json')).contributes.configuration.map(({ properties }) => properties));
const sections = page.split(/^(?=#{2,3} )/m).map((text) => ({ text, level: text.indexOf(' '), title: /^#+ (.*)/.exec(text)[1] }));
const ruleSections = sections.filter(({ level }) => level === 3);

function tableIn(title) {
  const rows = sections.find((section) => section.title === title).text.split('\n').filter((line) => line.startsWith('| '));
  return rows.slice(2).map((row) => row.slice(2, -2).split(' | '));
}

function pathOf(name) {
  if (name.startsWith('~/')) return path.posix.join(HOME, name.slice(2));
  return path.posix.join(name.startsWith('./') ? PROJECT : STORE, name);
}

/** "Bad" or "Good" opens an example, and "And" adds a file to it. */
function examplesIn(section) {
  const examples = [];
  for (const { groups: { label, name, encoding, text } } of section.matchAll(BLOCK)) {
    if (label !== 'And') examples.push({ isBad: label === 'Bad,', name, files: {} });
    const whole = text.replace(REPEAT, (_match, line, count) => line.repeat(Number(count) + 1));
    examples.at(-1).files[pathOf(name)] = encoding === 'UTF-16' ? Buffer.from(`\ufeff${whole}`, 'utf16le') : whole;
  }
  return examples;
}

function findingsIn(files) {
  const ignored = (files[`${PROJECT}/.gitignore`] ?? '').split('\n');
  const host = memoryHost(
    { [`${PROJECT}/.git/HEAD`]: 'ref: refs/heads/main\n', [STORE]: { folder: true }, ...files },
    { home: HOME, isIgnoredByGit: (file) => ignored.includes(path.posix.basename(file)) },
  );
  const linter = new Linter({ host, config: DEFAULT_CONFIG, rules: allRules, onRuleFault: (_rule, _path, error) => assert.ifError(error) });
  return auditSelection(host, linter, selectEverything(findAllStores(host, DEFAULT_CONFIG, [PROJECT]).stores, [PROJECT])).problems;
}

describe('docs/rules.md', () => {
  it('has a section for each rule of the catalog, headed by its id', () => {
    assert.deepEqual(ruleSections.map(({ title }) => title), RULE_IDS);
  });

  it('lists each rule with its default severity and a link to its section', () => {
    assert.deepEqual(tableIn('Rules').map((cells) => cells.slice(0, 2)), RULE_IDS.map((id) => [`[\`${id}\`](#${id})`, DEFAULT_SEVERITIES[id]]));
  });

  it('describes exactly the rules that are registered', () => {
    assert.deepEqual(allRules.map(({ id }) => id).sort(), RULE_IDS.toSorted());
  });

  it('agrees with the severity settings', () => {
    const declared = Object.entries(settings).filter(([key]) => key.startsWith('memoryLens.rules.'));
    assert.deepEqual(
      Object.fromEntries(declared.map(([key, setting]) => [key, [setting.default, setting.enum]])),
      Object.fromEntries(RULE_IDS.map((id) => [`memoryLens.rules.${id}`, [DEFAULT_SEVERITIES[id], [...SEVERITIES, 'off']]])),
    );
  });

  it('names only settings and sections that exist', () => {
    const named = [...page.matchAll(/`(memoryLens\.[\w.]+)`/g)].map(([, key]) => key);
    const linked = [...page.matchAll(/\]\(#([^)]+)\)/g)].map(([, anchor]) => anchor);
    const anchors = sections.map(({ title }) => title.toLowerCase().replaceAll(' ', '-'));
    assert.ok(named.length > 0 && linked.length > RULE_IDS.length);
    assert.deepEqual([named.filter((key) => !settings[key]), linked.filter((anchor) => !anchors.includes(anchor))], [[], []]);
  });

  it('gives examples of the classes that are classified so', () => {
    const rows = tableIn('The four classes');
    const found = rows.map(([, example]) => classifyLines({ document: parseDocument(example), role: 'note' })[0].class);
    assert.deepEqual([found, rows.map(([name]) => name)], Array(2).fill(['RULE', 'PROJECT', 'HISTORY', 'EPHEMERAL']));
  });

  it('lists every status, and says which are open', () => {
    assert.deepEqual(
      tableIn('Open state and status').map(([status, meaning]) => [status, meaning.startsWith('Open:')]),
      NOTE_STATUSES.map((status) => [`\`${status}\``, isOpenStatus(status)]),
    );
  });

  for (const { title: id, text } of ruleSections) {
    describe(id, () => {
      const examples = examplesIn(text);

      it('gives the default severity, the exceptions, the fix and both kinds of example', () => {
        assert.match(text, new RegExp(`^Default: ${DEFAULT_SEVERITIES[id]}\\. [^]+^\\*\\*Quiet\\*\\* [^]+^\\*\\*Fix:\\*\\* `, 'm'));
        assert.deepEqual([...new Set(examples.map(({ isBad }) => isBad))], [true, false]);
        assert.equal(examples.flatMap(({ files }) => Object.keys(files)).length, text.match(FENCED).length, 'a block has no label');
      });

      for (const { isBad, name, files } of examples) {
        it(`${isBad ? 'reports the bad' : 'passes the good'} example in ${name}`, () => {
          const severities = findingsIn(files).filter(({ rule }) => rule === id).map(({ severity }) => severity);
          assert.deepEqual([...new Set(severities)], isBad ? [DEFAULT_SEVERITIES[id]] : []);
        });
      }
    });
  }
});
