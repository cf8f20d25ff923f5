import { availableParallelism, cpus, loadavg } from 'node:os';
import path from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { againstCtxlint, againstMarkdownlint, hook, packageSize, scaling } from './commandRows.mjs';
import { editor } from './editorRows.mjs';

const ROWS = {
  'check-2000': (options) => againstCtxlint(2000, 1, options),
  'check-200': (options) => againstCtxlint(200, 1.5, options),
  'markdownlint': againstMarkdownlint,
  'check-20000': scaling,
  'hook': hook,
  'editor': editor,
  'vsix': packageSize,
};

function parseRuns(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

const command = new Command('npm run bench --')
  .argument('[folder]', 'take the notes from this folder, instead of generating them')
  .addOption(new Option('--rows <names...>', 'measure only these').choices(Object.keys(ROWS)))
  .option('--runs <count>', 'how many runs each median is taken from', parseRuns, 5)
  .parse();
const { rows = Object.keys(ROWS), runs } = command.opts();
// npm runs scripts from the project's root, and keeps the person's own folder in INIT_CWD.
const notesFolder = command.args[0] && path.resolve(process.env.INIT_CWD ?? '', command.args[0]);

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, ${process.platform}, Node ${process.versions.node}, load ${loadavg()[0].toFixed(1)}.`);
console.log(`Notes: ${notesFolder ?? 'generated'}.`);
const table = ['', '| What | Target | Measured | Met |', '| --- | --- | --- | --- |'];
// What was measured is printed even if a later row fails.
process.on('exit', () => console.log(table.join('\n')));
for (const name of rows) {
  console.error(`Measuring ${name}…`);
  for (const { what, target = '', measured, isMet } of await ROWS[name]({ notesFolder, runs })) {
    table.push(`| ${what} | ${target} | ${measured} | ${isMet === undefined ? '' : isMet ? 'yes' : 'no'} |`);
  }
}
