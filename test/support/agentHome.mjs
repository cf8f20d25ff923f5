import { readFileSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { runCli } from './runCli.mjs';
import { scratch, writeTree } from './scratch.mjs';

const DAY_MS = 86_400_000;

export const note = (name, body, fields = 'type: project') => `---\nname: ${name}\ndescription: About ${name}\n${fields}\n---\n\n${body}\n`;

/** A scratch home with one repository, `w/shop`, whose Claude Code store holds `notes`. `files` count from the scratch folder. */
export function agentHome(notes, files = {}) {
  const place = scratch({ 'w/shop/.git/HEAD': 'ref: refs/heads/main\n', ...files });
  const storeOf = (folder) => path.join(place.home, '.claude', 'projects', place.at(folder).replace(/[^A-Za-z0-9]/g, '-'), 'memory');
  const [project, store] = [place.at('w/shop'), storeOf('w/shop')];
  const inStore = (name) => path.resolve(store, name);
  const run = (...args) => runCli(place, args, { cwd: project });

  /** Gives a folder a store, and the transcript of a session that was started there. */
  function remember(folder, memory) {
    const transcript = `../${Buffer.from(folder).toString('hex')}.jsonl`;
    writeTree(storeOf(folder), { ...memory, [transcript]: `${JSON.stringify({ type: 'user', cwd: place.at(folder) })}\n` });
    return storeOf(folder);
  }

  function age(file, days) {
    const time = new Date(Date.now() - days * DAY_MS);
    utimesSync(inStore(file), time, time);
  }

  if (notes) remember('w/shop', notes);
  return {
    ...place, project, store, storeOf, inStore, remember, age, run,
    read: (file) => readFileSync(inStore(file), 'utf8'),
    findings: (rule, ...paths) => run('check', '--json', ...paths).json.findings.filter((finding) => (rule ?? finding.rule) === finding.rule),
  };
}
