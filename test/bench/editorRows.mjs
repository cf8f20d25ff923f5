import { existsSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { build } from 'esbuild';
import { NODE_BUNDLE } from '../../esbuild.mjs';
import { launchBrowser, PATIENCE_MS, startCodeServer, writeUserSettings } from '../support/editor/codeServer.mjs';
import { stageExtension } from '../support/editor/extensionPackage.mjs';
import { scratch } from '../support/scratch.mjs';
import { ms, percentile } from './measure.mjs';
import { storeOf, writeProject } from './stores.mjs';

const STORES = 100;
const SMALL_STORE_NOTES = 10;
const NOTE_AGE_MS = 90 * 24 * 60 * 60 * 1000;
const TIME_LIMIT_MS = 5 * PATIENCE_MS;

/** The open project has 200 notes, another has 2,000 old ones, and the rest have a few each. */
function writeHome(place, notesFolder) {
  const { 'MEMORY.md': index, ...notes } = storeOf(STORES * SMALL_STORE_NOTES, notesFolder);
  for (let number = 2; number < STORES; number++) {
    const share = (items) => items.slice(number * SMALL_STORE_NOTES, (number + 1) * SMALL_STORE_NOTES);
    writeProject(place, `small-${number}`, { 'MEMORY.md': share(index.split('\n')).join('\n'), ...Object.fromEntries(share(Object.entries(notes))) });
  }
  const large = writeProject(place, 'large', storeOf(2000, notesFolder));
  // Only an old note is searched for stale open state.
  const written = new Date(Date.now() - NOTE_AGE_MS);
  for (const name of readdirSync(large.store)) utimesSync(path.join(large.store, name), written, written);
  return { open: writeProject(place, 'shop', storeOf(200, notesFolder)), large };
}

async function measureInEditor(notesFolder) {
  const place = scratch();
  const { open, large } = writeHome(place, notesFolder);
  const [extension, resultFile] = [place.at('extension'), place.at('result.json')];
  await stageExtension(extension);
  await build({ ...NODE_BUNDLE, entryPoints: ['test/bench/inHost.mjs'], outfile: path.join(extension, 'bench.js') });
  const manifest = JSON.parse(readFileSync(path.join(extension, 'package.json'), 'utf8'));
  const bench = { resultFile, index: path.join(open.store, 'MEMORY.md'), largeStore: large.store };
  place.write({ 'extension/package.json': JSON.stringify({ ...manifest, main: './bench.js', bench }) });
  writeUserSettings(place);

  const browser = await launchBrowser();
  const server = await startCodeServer(place);
  try {
    const page = await browser.newPage();
    const payload = JSON.stringify([['extensionDevelopmentPath', `vscode-remote://${server.address}${encodeURI(extension)}`]]);
    await page.goto(`http://${server.address}/?${new URLSearchParams({ folder: open.project, payload })}`, { timeout: PATIENCE_MS });
    for (const deadline = Date.now() + TIME_LIMIT_MS; !existsSync(resultFile); await pause(500)) {
      if (Date.now() > deadline) throw new Error('The editor gave no figures in time.');
    }
  } finally {
    await browser.close();
    await server.stop();
  }
  return JSON.parse(readFileSync(resultFile, 'utf8'));
}

/** One start of the editor. */
async function figuresOf(notesFolder) {
  const { error, strokes, ...figures } = await measureInEditor(notesFolder);
  if (error) throw new Error(error);
  const { tree } = figures;
  if (tree.rows !== STORES || tree.checked > 0) throw new Error(`The tree had ${tree.rows} rows, with ${tree.checked} stores checked first.`);
  const p95 = (key) => percentile(strokes.map((stroke) => stroke[key]), 0.95);
  return { ...figures, typing: { workMs: p95('workMs'), hostMs: p95('hostMs'), underlineMs: p95('underlineMs') } };
}

export async function editor({ notesFolder, runs }) {
  const starts = [];
  while (starts.length < runs) starts.push(await figuresOf(notesFolder));
  const valuesOf = (part, key) => starts.map((start) => start[part][key]);
  const median = (part, key) => percentile(valuesOf(part, key), 0.5);
  const worst = (part, key) => Math.max(...valuesOf(part, key));
  const under = (what, limit, part, key, more = '') => ({
    what, target: `under ${limit} ms`, isMet: median(part, key) < limit, measured: `${ms(median(part, key))}, at worst ${ms(worst(part, key))}${more}`,
  });
  const cpuOf = (part) => ` (CPU ${ms(median(part, 'cpuMs'))}, waiting for a core ${ms(median(part, 'queuedMs'))})`;
  return [
    under('A keystroke in a full index: parsing and checking, p95', 5, 'typing', 'workMs', `; all the host's work ${ms(median('typing', 'hostMs'))}`),
    under('From that keystroke to its underline, p95', 150, 'typing', 'underlineMs'),
    under('Activation, with loading the bundle', 50, 'activation', 'wallMs', cpuOf('activation')),
    under(`From activation to the rows of ${STORES} stores`, 300, 'tree', 'wallMs', cpuOf('tree')),
    under('Audit: the longest block of the host', 50, 'audit', 'longestMs', `; ${worst('audit', 'files').toLocaleString('en')} files in ${ms(median('audit', 'ms'))}`),
    {
      what: 'One changed file: files read and checked again', target: '1', isMet: valuesOf('change', 'readAgain').every((count) => count === 1),
      measured: `${worst('change', 'readAgain')}; all the host's work ${ms(median('change', 'hostMs'))}, its longest block ${ms(median('change', 'longestMs'))}`,
    },
    under('Refresh after that audit: the longest block', 50, 'refresh', 'longestMs', `; done in ${ms(median('refresh', 'ms'))}`),
    under('Unfolding a store of 2,000 notes: the longest block', 50, 'unfolding', 'longestMs', `; ${worst('unfolding', 'rows').toLocaleString('en')} rows`),
    {
      what: 'The preview of Compress for it: the longest block',
      measured: `${ms(median('compress', 'longestMs'))}; ${worst('compress', 'files')} changed files in ${ms(median('compress', 'ms'))}`,
    },
  ];
}
