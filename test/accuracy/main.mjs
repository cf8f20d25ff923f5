import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { judgeCorpus, judgeExamples, meetsTarget, readRows, score, TARGETS } from './score.mjs';
import { secondOpinions, WHOLE_NOTE_MEASURES, wholeNoteRows } from './wholeNotes.mjs';

/** Set aside before any cue was written. Their mistakes are never listed, so that nobody tunes on them. */
const HELD_OUT = ['Geson-anko__vrcpilot', 'Ishabdullah__Codey-OS', 'lukas-grigis__ralphctl'];

const USAGE = 'Usage: npm run accuracy -- DIR [--mistakes]\nDIR holds corpus/labels.jsonl and examples/examples.jsonl, or is the corpus folder itself.';

const percent = (fraction) => `${Math.round(100 * fraction)}%`;
const ratio = (part, whole) => `${whole === 0 ? '-' : percent(part / whole)} (${part}/${whole})`;

function print(title, judged, listsMistakes, measures) {
  if (judged.length === 0) return;
  const row = (...cells) => console.log(cells.map((cell) => cell.padEnd(18)).join('').trimEnd());
  const results = score(judged, measures);
  console.log(`\n${title}: ${judged.length} lines`);
  row('', 'Precision', 'Recall', 'Target');
  for (const result of results) {
    const { measure, right, found, caught, labelled } = result;
    const target = TARGETS[measure]?.map(percent).join(' / ') ?? '';
    row(measure, ratio(right, found), ratio(caught, labelled), target, meetsTarget(result) ? '' : 'below target');
  }
  for (const { measure, mistakes } of listsMistakes ? results : []) {
    for (const { kind, label } of mistakes) console.log(`${measure}, ${kind}: ${label.file ? `${label.file}:${label.line}` : label.text}`);
  }
}

const { positionals: [folder], values: { mistakes } } = parseArgs({ allowPositionals: true, options: { mistakes: { type: 'boolean' } } });
const root = path.resolve(process.env.INIT_CWD ?? '.', folder ?? '');
const firstOf = (...names) => names.map((name) => path.join(root, name)).find(existsSync);
const labels = firstOf('corpus/labels.jsonl', 'labels.jsonl');
const examples = firstOf('examples/examples.jsonl', 'examples.jsonl', '../examples/examples.jsonl');
if (folder === undefined || !labels && !examples) {
  console.error(USAGE);
  process.exit(2);
}

console.log('The labels are model-labelled. Spans match by overlap, and rows are not weighted.');
if (labels) {
  const stores = path.join(path.dirname(labels), 'stores');
  const [rows, wholeRows] = [readRows(labels), wholeNoteRows(stores)];
  const [judged, whole] = [judgeCorpus(rows, stores), judgeCorpus(wholeRows, stores)];
  const isHeldOut = ({ label }) => HELD_OUT.includes(label.file.split('/')[0]);
  print('Corpus, tuning repositories', judged.filter((entry) => !isHeldOut(entry)), mistakes);
  print('Whole notes, tuning repositories', whole.filter((entry) => !isHeldOut(entry)), mistakes, WHOLE_NOTE_MEASURES);
  // Whoever lists mistakes is tuning, and must not watch the held-out score move.
  if (!mistakes) {
    print('Corpus, held-out repositories', judged.filter(isHeldOut), false);
    print('Corpus, all', judged, false);
    print('Corpus, all but the lines labelled unsure', judged.filter(({ label }) => !label.unsure), false);
    print('Whole notes, held-out repositories', whole.filter(isHeldOut), false, WHOLE_NOTE_MEASURES);
    print('Whole notes, held-out, all but the lines labelled unsure', whole.filter((entry) => isHeldOut(entry) && !entry.label.unsure), false, WHOLE_NOTE_MEASURES);
    print('The labels of the whole notes, scored against labels.jsonl', secondOpinions(rows, wholeRows), false, WHOLE_NOTE_MEASURES);
  }
}
if (examples) print('Examples', judgeExamples(readRows(examples)), mistakes);
