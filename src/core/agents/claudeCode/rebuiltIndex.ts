import { fieldText, findFrontmatter } from '../../document/frontmatter';
import type { Host } from '../../host';
import { isSamePath, landingPath, relativePath } from '../../paths';
import { REBUILT_INDEX } from './limits';
import { readHead } from './reading';

const FRONTMATTER_BYTES = 8192;
const LEFT_OUT = /(?:^|\/)(?:logs|team)\/|\/MEMORY\.md$|[[\]()]/;

function entryFor(host: Host, path: string, name: string): string {
  const link = `- [${host.path.basename(path, '.md')}](${name})`;
  const description = fieldText(findFrontmatter(readHead(host, path, FRONTMATTER_BYTES)), 'description');
  const entry = description === undefined ? link : `${link} — ${description}`;
  return entry.length > REBUILT_INDEX.entryLength ? `${entry.slice(0, REBUILT_INDEX.entryLength - 1)}…` : entry;
}

/** The index that Claude Code writes at start into a store that has notes and none. Empty when it would write nothing. */
export function rebuiltIndexOf(host: Host, store: string, notes: readonly string[]): string {
  const realStore = landingPath(host, store);
  const isLinked = (path: string, name: string): boolean => !isSamePath(host, landingPath(host, path), host.path.join(realStore, name));
  const newestFirst = notes.map((path) => ({ path, name: relativePath(host, store, path), modifiedMs: host.stat(path)?.modifiedMs ?? 0 }))
    .filter(({ path, name }) => name.endsWith('.md') && !LEFT_OUT.test(name) && !isLinked(path, name))
    .sort((one, other) => other.modifiedMs - one.modifiedMs);
  let text = '';
  for (const { path, name } of newestFirst.slice(0, REBUILT_INDEX.lines)) {
    const line = `${entryFor(host, path, name)}\n`;
    if (text.length + line.length > REBUILT_INDEX.units) break;
    text += line;
  }
  return text.trimEnd();
}
