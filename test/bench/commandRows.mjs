import { execFileSync } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { bundle } from '../../esbuild.mjs';
import { packageExtension } from '../support/editor/extensionPackage.mjs';
import { scratch, writeTree } from '../support/scratch.mjs';
import { ms, runInTurn } from './measure.mjs';
import { peerScript } from './peers.mjs';
import { storeOf, writeProject } from './stores.mjs';

const HOOK_RUNS_PER_RUN = 4;
const describe = ({ wallMs, cpuMs }) => `${ms(wallMs)} (CPU ${ms(cpuMs)})`;

let building;
/** A build of the source as it is now, apart from dist/. */
const buildCli = () => (building ??= (async () => {
  const folder = scratch().at('dist');
  await bundle(folder, ['cli', 'hook', 'hookChecks']);
  return path.join(folder, 'cli.js');
})());

/** A home with one store, and the programs that check it. */
async function homeWith(count, notesFolder) {
  const place = scratch();
  const { project, store } = writeProject(place, 'shop', storeOf(count, notesFolder));
  // Extra certificates or options would add to every start of Node, and flatter the slower program.
  const env = { ...place.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };
  const program = (args, didItsJob, cwd = project) => ({ args, didItsJob, cwd, env });
  const cli = await buildCli();
  return {
    place, project, store, cli, program,
    ours: program([cli, 'check'], ({ stdout, stderr }) => stderr === '' && stdout.includes(`Memory files checked: ${count + 1} `)),
  };
}

export async function againstCtxlint(count, maxRatio, { notesFolder, runs }) {
  const { project, program, ours } = await homeWith(count, notesFolder);
  const ctxlint = program([peerScript('ctxlint'), project, '--session-only'], ({ stdout }) => /Summary:|No issues/.test(stdout));
  const times = runInTurn({ ours, ctxlint }, runs);
  const ratio = times.ours.wallMs / times.ctxlint.wallMs;
  return [{
    what: `Cold check, ${count.toLocaleString('en')} notes`, target: `at most ${maxRatio} × ctxlint`, isMet: ratio <= maxRatio,
    measured: `${ratio.toFixed(1)} ×: ${describe(times.ours)}; ctxlint ${describe(times.ctxlint)}`,
  }];
}

/** It is slow enough for one run to tell. */
export async function againstMarkdownlint({ notesFolder }) {
  const rows = [];
  for (const count of [2000, 200]) {
    const { store, program, ours } = await homeWith(count, notesFolder);
    const peer = program([peerScript('markdownlint-cli2'), '*.md'], ({ stdout }) => stdout.includes(`Linting: ${count + 1} file`), store);
    const times = runInTurn({ ours, peer }, 1);
    rows.push({ what: `markdownlint-cli2, ${count.toLocaleString('en')} notes`, measured: `${describe(times.peer)}; ours ${describe(times.ours)}` });
  }
  return rows;
}

export async function scaling({ notesFolder }) {
  const { cli, program, ours } = await homeWith(20_000, notesFolder);
  const { small, large, sarif } = runInTurn({
    small: (await homeWith(2000, notesFolder)).ours,
    large: ours,
    sarif: program([cli, 'check', '--format', 'sarif'], ({ stdout }) => JSON.parse(stdout).runs[0].results.length > 0),
  }, 1);
  const ratio = large.wallMs / small.wallMs;
  return [
    { what: '20,000 notes, time', target: 'at most 12 × 2,000 notes', isMet: ratio <= 12, measured: `${ratio.toFixed(1)} ×: ${describe(large)}` },
    {
      what: '20,000 notes, peak memory', target: 'under 500 MB', isMet: Math.max(large.peakMb, sarif.peakMb) < 500,
      measured: `${Math.round(large.peakMb)} MB, and ${Math.round(sarif.peakMb)} MB as SARIF; 2,000 notes ${Math.round(small.peakMb)} MB`,
    },
  ];
}

/** The installed hook, on writes that it has something to say about. Its first run leaves a code cache, which later runs use. */
export async function hook({ notesFolder, runs }) {
  const { place, project, store, cli, program } = await homeWith(200, notesFolder);
  execFileSync(process.execPath, [cli, 'hook', 'install', '--write'], { env: place.env, cwd: project });
  const data = path.join(place.home, '.memory-lens');
  const { 'MEMORY.md': index, ...notes } = storeOf(200, notesFolder);
  const typical = Object.values(notes).sort((one, other) => one.length - other.length)[100];
  const writing = (name, text) => {
    const content = `${text}\n- Fixed in commit 3f9a2c1, and 48 tests pass.\n`;
    writeTree(store, { [name]: content });
    const event = { hook_event_name: 'PostToolUse', tool_name: 'Write', cwd: project, tool_input: { file_path: path.join(store, name), content }, tool_response: { originalFile: text } };
    return { ...program([path.join(data, 'memory-lens-hook.cjs')], ({ stdout }) => stdout.includes('[commit-hash]')), input: JSON.stringify(event) };
  };
  place.write({ 'empty.cjs': '' });
  const { node, ...times } = runInTurn({
    'node': program([place.at('empty.cjs')], ({ status }) => status === 0),
    'its first run': { ...writing('written.md', typical), before: () => rmSync(path.join(data, 'hookChecks.js.cache'), { force: true }) },
    'a note': writing('written.md', typical),
    'a full index': writing('MEMORY.md', index),
  }, runs * HOOK_RUNS_PER_RUN);
  return Object.entries(times).map(([name, { wallMs, cpuMs }], order) => ({
    what: `The hook over Node's start, ${name}`,
    ...order > 0 && { target: 'under 100 ms', isMet: wallMs - node.wallMs < 100 },
    measured: `${describe({ wallMs: wallMs - node.wallMs, cpuMs: cpuMs - node.cpuMs })}; Node ${ms(node.wallMs)}`,
  }));
}

export async function packageSize() {
  const { size } = statSync(await packageExtension(scratch().at('memory-lens.vsix')));
  return [{ what: 'The .vsix', target: 'under 2 MB', isMet: size < 2e6, measured: `${(size / 1e6).toFixed(2)} MB` }];
}
