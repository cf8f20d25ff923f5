import assert from 'node:assert/strict';
import { DEFAULT_CONFIG } from '../../src/core/config.ts';
import { Draft } from '../../src/core/edits/draft.ts';
import { compareProblems, Linter } from '../../src/core/lint.ts';
import { runSteps } from '../../src/core/steps.ts';
import { readStore } from '../../src/core/store/snapshot.ts';
import { memoryHost } from './memoryHost.mjs';

export const PROJECT = '/work/shop';
export const STORE = {
  agent: 'claude', kind: 'project', name: 'shop', path: '/home/dev/.claude/projects/-work-shop/memory', project: { state: 'known', folder: PROJECT },
};
export const CODEX_STORE = { agent: 'codex', kind: 'user', name: 'Codex', path: '/home/dev/.codex/memories', project: { state: 'none' } };

const SPELLINGS = {
  'as written': (text) => text,
  'with CRLF and a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
};

export function linterFor(host, rules, config = {}) {
  return new Linter({ host, rules, config: { ...DEFAULT_CONFIG, ...config }, onRuleFault: (_rule, _path, error) => { throw error; } });
}

/** The problems in one store and in the project's instruction files. */
export function lint(host, rules, { store = STORE, config } = {}) {
  const linter = linterFor(host, rules, config);
  const seesProject = rules.some((rule) => rule.checkProject || rule.roles?.includes('instructions'));
  return [...runSteps(linter.checkStore(readStore(host, store))), ...(seesProject ? linter.checkProject(PROJECT) : [])].sort(compareProblems);
}

/** A host that holds `files`. Relative names lie in the store. */
export function hostWith(files, { store = STORE, ...options } = {}) {
  const absolute = Object.entries(files).map(([name, value]) => [name.startsWith('/') ? name : `${store.path}/${name}`, value]);
  return memoryHost({ [PROJECT]: { folder: true }, ...Object.fromEntries(absolute) }, options);
}

export function applyFix(host, problem, fix) {
  const draft = new Draft(host);
  if (fix.edits) draft.edit(problem.path, fix.edits);
  host.apply(fix.plan ? fix.plan(host) : draft.finish(fix.title));
}

export const underlined = ({ file, span }) => file?.document.text.slice(span.start, span.end).replaceAll('\r\n', '\n');

/**
 * One test per case. A case is the text of a note, or `{ title, files, fixed, message, store, config, exactBytes }`.
 * Expected underlines are marked ⟦like this⟧, so a case with no marks must be quiet. `fixed` holds the files as the first
 * fix of the first finding leaves them. Cases run again with CRLF and a BOM, unless `exactBytes` says that this changes the count.
 */
export function testRule(rule, cases) {
  for (const entry of cases) {
    const { title, files, fixed, message, exactBytes, config, ...options } = typeof entry === 'string' ? { files: { 'note.md': entry } } : entry;
    const texts = Object.values(files).filter((value) => typeof value === 'string');
    const expected = texts.flatMap((text) => [...text.matchAll(/⟦([^⟧]*)⟧/g)].map((match) => match[1]));
    it(title ?? `${expected.length > 0 ? 'underlines' : 'is quiet on'} ${JSON.stringify(texts[0])}`, () => {
      for (const [spelling, respell] of Object.entries(SPELLINGS).slice(0, exactBytes ? 1 : undefined)) {
        const saved = Object.entries(files).map(([name, value]) => {
          const text = typeof value === 'string' ? value.replace(/[⟦⟧]/g, '') : undefined;
          return [name, text === undefined ? value : name.endsWith('.md') ? respell(text) : text];
        });
        const host = hostWith(Object.fromEntries(saved), options);
        const problems = lint(host, [rule], { ...options, config });
        assert.deepEqual(problems.map(underlined).sort(), expected.toSorted(), spelling);
        if (message) assert.match(problems[0].message, message);
        if (!fixed) continue;
        applyFix(host, problems[0], problems[0].fixes()[0]);
        for (const [name, text] of Object.entries(fixed)) {
          const actual = host.text(name.startsWith('/') ? name : `${(options.store ?? STORE).path}/${name}`);
          assert.equal(actual?.replace('\ufeff', '').replaceAll('\r\n', '\n'), text, spelling);
        }
        assert.ok(lint(host, [rule], { ...options, config }).length < problems.length, 'the fix clears the finding');
      }
    });
  }
}
