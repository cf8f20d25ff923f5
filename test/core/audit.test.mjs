import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { auditSelection } from '../../src/core/audit.ts';
import { DEFAULT_CONFIG } from '../../src/core/config.ts';
import { lineAt, parseDocument, positionAt } from '../../src/core/document/document.ts';
import { compareProblems, Linter } from '../../src/core/lint.ts';
import { FactKeeper, memoize, memoizeLasting } from '../../src/core/memoize.ts';
import { allRules } from '../../src/core/rules/index.ts';
import { runSteps } from '../../src/core/steps.ts';
import { selectEverything } from '../../src/core/store/selection.ts';
import { oneAtATime, readStore } from '../../src/core/store/snapshot.ts';
import { overgrownStore } from '../support/overgrownStore.mjs';
import { hostWith, linterFor, PROJECT, STORE } from '../support/ruleTester.mjs';

describe("a store's findings", () => {
  it('do not keep the other stores of their audit alive', async () => {
    setFlagsFromString('--expose-gc');
    const other = { ...STORE, path: '/home/dev/.claude/projects/-w-blog/memory', project: { state: 'known', folder: '/w/blog' } };
    const rule = '- Never push to the main branch directly.\n';
    const host = hostWith({ ...overgrownStore({ notes: 40 }), 'a.md': rule, 'b.md': rule, [`${other.path}/a.md`]: rule, [`${PROJECT}/CLAUDE.md`]: rule });
    const check = (store) => {
      const audited = [readStore(host, store), readStore(host, other)];
      return { problems: runSteps(linterFor(host, allRules).checkStore(audited[0], audited)), otherSnapshot: new WeakRef(audited[1]) };
    };
    const checks = [STORE, { ...STORE, project: { state: 'missing', folder: '/work/gone' } }].map(check);
    await setImmediate();
    runInNewContext('gc')();
    assert.deepEqual(checks.map(({ otherSnapshot }) => otherSnapshot.deref()?.store.path), [undefined, undefined]);
    const mendable = new Set(checks.flatMap(({ problems }) => problems.filter(({ fixes }) => fixes).map((problem) => problem.rule)));
    for (const id of ['duplicate', 'already-promoted', 'unindexed-note', 'stranded-store']) assert.ok(mendable.has(id), id);
  });
});

describe('an audit that saves memory', () => {
  it('finds the same as one that does not', () => {
    const host = hostWith({
      ...overgrownStore({ notes: 80 }),
      'yes.md': '- Always squash commits.\n- See [[nowhere]] and `src/gone/page.ts`.\n- Run the linter before every push to the main branch.\n',
      'no.md': '- Never squash commits.\n',
      [`${PROJECT}/CLAUDE.md`]: '- Run the linter before every push to the main branch.\n',
    });
    const placeOf = ({ file, span }) => [file?.path, span.start, span.end, file && positionAt(file.document, span.start)];
    const findings = (options) => auditSelection(host, linterFor(host, allRules), selectEverything([STORE], [PROJECT]), options).problems
      .map((problem) => [problem.rule, problem.severity, problem.message, placeOf(problem), problem.related?.map(placeOf)]);
    const expected = findings();
    for (const id of ['duplicate', 'contradiction', 'dead-link', 'missing-path', 'already-promoted', 'unindexed-note']) {
      assert.ok(expected.some(([rule]) => rule === id), id);
    }
    assert.deepEqual(findings({ savesMemory: () => true }), expected);
  });

  it('finds in batches of files what is found file by file', () => {
    const host = hostWith(overgrownStore({ notes: 200 }));
    const { snapshots, problems } = auditSelection(host, linterFor(host, allRules), selectEverything([STORE], []));
    assert.ok(snapshots[0].files.reduce((sum, { bytes }) => sum + bytes, 0) > 128 * 1024);
    const oneByOne = runSteps(linterFor(host, allRules).checkStore(readStore(host, STORE))).sort(compareProblems);
    const outline = ({ path, rule, span, message }) => [path, rule, span.start, span.end, message];
    assert.deepEqual(problems.map(outline), oneByOne.map(outline));
  });

  it('reports no fixes when the linter drops them', () => {
    const host = hostWith({ 'MEMORY.md': '- [Gone](gone.md)\n' });
    const fixesOf = (dropsFixes) => auditSelection(host, new Linter({ host, rules: allRules, config: DEFAULT_CONFIG, dropsFixes }), selectEverything([STORE], []))
      .problems.map(({ rule, fixes }) => [rule, typeof fixes]);
    assert.deepEqual([fixesOf(false), fixesOf(true)], [[['dead-link', 'function']], [['dead-link', 'undefined']]]);
  });

  it('works out a dropped fact again, and a lasting one only once, even when it is undefined', () => {
    const calls = [];
    const facts = [memoize(() => void calls.push('working')), memoizeLasting(() => void calls.push('lasting'))];
    const keeper = new FactKeeper();
    for (const fact of [...facts, ...facts]) fact(keeper);
    keeper.dropWorkingFacts();
    for (const fact of facts) assert.equal(fact(keeper), undefined);
    assert.deepEqual(calls, ['working', 'lasting', 'working']);
  });

  it('keeps a file’s lines while it has its turn in a single pass, and no longer', () => {
    const { files } = readStore(hostWith({ 'MEMORY.md': '- [A](a.md)\n', 'a.md': 'One.\n' }), STORE);
    const inTurn = Array.from(oneAtATime(files), ({ document }) => ({ lines: document.lines, isKept: document.lines === document.lines }));
    assert.deepEqual(inTurn.map(({ lines, isKept }, order) => [isKept, lines === files[order].document.lines]), [[true, false], [true, false]]);
  });

  it('places every offset in the line that holds it', () => {
    const document = parseDocument('one\r\n\ntwo\rthree\n');
    for (let offset = 0; offset <= document.text.length; offset++) {
      const { number, start } = lineAt(document, offset);
      assert.deepEqual(positionAt(document, offset), { line: number, column: offset - start + 1 });
    }
  });
});
