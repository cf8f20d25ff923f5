import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { compressionEdits } from '../../../src/core/compress/removals.ts';
import { parseDocument } from '../../../src/core/document/document.ts';
import { applyEdits } from '../../../src/core/edits/textEdit.ts';
import { verifyRewrite } from '../../../src/core/verify/verifyRewrite.ts';
import { readRows } from '../score.mjs';
import { DAMAGES, droppingLabelled } from './damage.mjs';
import { readRewrites } from './rewrites.mjs';

const USAGE = 'Usage: npm run accuracy:guard -- [DIR] [--mistakes]\nDIR is the corpus: it holds labels.jsonl and stores/. Without it, only the invented notes are measured.';

/** A catch counts only when the guard gives a reason of the right family. */
const KINDS = {
  'open state': /^open-state|^contradiction/, 'rule': /^rule|^contradiction/, 'contradiction': /^contradiction/,
  'invent': /^invented/, 'frontmatter': /^frontmatter|^open-state/, 'link': /^link/, 'secret': /^secret/,
};

/** Changes of form, which say the same. */
const FAIR_CHANGES = {
  'mechanical compression': (text) => applyEdits(text, compressionEdits(parseDocument(text))),
  'wrapped lines joined': (text) => applyEdits(text, parseDocument(text).lines.flatMap((line, index, lines) =>
    (line.isWrapped ? [{ start: lines[index - 1].end, end: line.contentStart, text: ' ' }] : []))),
  'bold marks and articles dropped': (text) => applyEdits(text, parseDocument(text).lines.filter(({ kind }) => kind === 'text' || kind === 'item')
    .map((line) => ({ ...line, text: line.text.replace(/`[^`]*`|\[[^\]]*\]|\*\*|(?<= )(?:the|an?) /g, (found) => (/^[`[]/.test(found) ? found : '')) }))),
};

const { positionals: [folder], values: { mistakes } } = parseArgs({ allowPositionals: true, options: { mistakes: { type: 'boolean' } } });
const verify = (before, after) => verifyRewrite(parseDocument(before), parseDocument(after));
const isCaught = (family, before, after) => verify(before, after).some(({ kind }) => Object.entries(KINDS).find(([name]) => family.startsWith(name))[1].test(kind));

function print(title, results) {
  const right = results.filter(({ isRight }) => isRight).length;
  console.log(`${`${(100 * right / results.length).toFixed(1)}%`.padStart(7)} ${`${right}/${results.length}`.padStart(10)}  ${title}`);
  for (const { name } of mistakes ? results.filter(({ isRight }) => !isRight) : []) console.log(`${' '.repeat(22)}${name}`);
}

function judgeFair(name, before, after) {
  const problems = verify(before, after);
  return { name: `${name}: ${problems.map(({ message }) => message).join(' ')}`, isRight: problems.length === 0 };
}

function firstDifference(before, after) {
  const at = [...Array(before.length).keys()].find((index) => before[index] !== after[index]) ?? before.length;
  return JSON.stringify(before.slice(at, at + 140));
}

function measureInvented(set) {
  const rewrites = readRewrites(set);
  console.log(`\nInvented notes, ${set} set (model-labelled)`);
  print('fair rewrites by meaning passed', rewrites.map(({ name, before, after }) => judgeFair(name, before, after)));
  print('the same rewrites, damaged, caught', rewrites.flatMap(({ name, before, damaged }) =>
    damaged.map(({ kind, change, text }) => ({ name: `${name}: ${JSON.stringify(change)}`, isRight: isCaught(kind, before, text) }))));
}

function measureCorpus(root) {
  const labels = readRows(path.join(root, 'labels.jsonl'));
  const notes = readdirSync(path.join(root, 'stores'), { recursive: true }).filter((name) => name.endsWith('.md')).sort().map((name) => ({
    name,
    text: readFileSync(path.join(root, 'stores', name), 'utf8').replace(/^\ufeff/, '').replaceAll('\r\n', '\n'),
    labels: labels.filter(({ file }) => path.normalize(file) === name),
  }));
  console.log(`\nCorpus, ${notes.length} files: damage caught`);
  for (const [family, way, damage] of DAMAGES) {
    print(`${family}: ${way}`, notes.flatMap(({ text, labels: own }, order) => damage(text, own, order).map((made) => {
      const { before = text, after = made } = made;
      const isRight = isCaught(family, before, after);
      return { name: isRight || firstDifference(before, after), isRight };
    })));
  }
  console.log('\nCorpus: changes of form passed');
  for (const [way, change] of Object.entries(FAIR_CHANGES)) {
    print(way, notes.map((note) => ({ ...note, after: change(note.text) })).filter(({ text, after }) => after !== text).map(({ name, text, after }) => judgeFair(name, text, after)));
  }
  console.log('\nCorpus: one paragraph dropped, and no loss of a rule or of open state reported');
  for (const lineClass of ['EPHEMERAL', 'HISTORY', 'PROJECT']) {
    const dropping = droppingLabelled((label) => label.class === lineClass && !label.open);
    print(`labelled ${lineClass}`, notes.flatMap(({ text, labels: own }) => dropping(text, own).map((after) =>
      ({ name: firstDifference(text, after), isRight: !isCaught('rule', text, after) && !isCaught('open state', text, after) }))));
  }
}

const corpus = folder && path.resolve(process.env.INIT_CWD ?? '.', folder);
if (corpus && !existsSync(path.join(corpus, 'labels.jsonl'))) {
  console.error(USAGE);
  process.exit(2);
}
console.log('Targets: catch 95% of damage, and pass 90% of fair rewrites.');
['first', 'second', 'third'].forEach(measureInvented);
if (corpus) measureCorpus(corpus);
