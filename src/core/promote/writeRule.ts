import * as l10n from '@vscode/l10n';
import { importFor } from '../agents/claudeCode/imports';
import { contentOf, paragraphsOf, type Document } from '../document/document';
import type { Draft } from '../edits/draft';
import { insertAt } from '../edits/textEdit';
import type { Host } from '../host';
import { displayPath, isSameFile, landingPath } from '../paths';
import { isClaudeFile, type Destination } from './destination';
import { asListItems, parseFragment, withBlocksClosed } from './listShape';
import { lostFiles, type Loading } from './loading';
import { insertionAt, placeUnder } from './placement';
import { statesRule, unqualified } from './sameRule';
import { withoutStrayImports } from './strayImports';

/** A rule on its way to a file. */
export interface Cargo {
  /** Runs of Markdown, with links that work from `path`. */
  partsFor(path: string): readonly string[];
  readonly heading: string | undefined;
  readonly defaultHeading: string;
  /** What a new skill says of itself. */
  readonly description: string | undefined;
}

/** The rule as the destination spells it, and for each piece that was not added, the file that has it. */
export interface Written {
  readonly items: readonly string[];
  readonly alreadyIn: readonly string[];
}

const MAX_DESCRIPTION_CHARACTERS = 200;

function skillFrontmatter(host: Host, path: string, cargo: Cargo, text: string): string {
  const name = host.path.basename(host.path.dirname(path));
  const opening = paragraphsOf(parseFragment(text))[0]?.lines.map(contentOf).join(' ').replace(/:$/, '');
  const description = [...(cargo.description ?? opening ?? name).slice(0, 1000)].slice(0, MAX_DESCRIPTION_CHARACTERS).join('');
  return `---\nname: ${/^[a-z]/.test(name) ? name : JSON.stringify(name)}\ndescription: ${JSON.stringify(description)}\n---\n`;
}

function frontmatterFor(host: Host, { path, kind, paths }: Destination, cargo: Cargo, text: string): string {
  if (kind === 'skill') return skillFrontmatter(host, path, cargo, text);
  return paths ? `---\npaths:\n${paths.map((glob) => `  - ${JSON.stringify(glob)}\n`).join('')}---\n` : '';
}

/** A file for every project must hold the rule itself, whatever this one project already says. */
function holderOf(existing: Document, loading: Loading, { path, kind, reader, folder }: Destination, item: string, heading: string): string | undefined {
  if (statesRule(existing, item, unqualified(heading))) return path;
  return reader && kind !== 'user' && kind !== 'skill' ? loading.filesStating(reader, folder, item, unqualified(heading))[0] : undefined;
}

/** Adds what the reader does not have yet. A procedure keeps its own shape in a skill, and anywhere else text becomes list items. */
export function writeRule(draft: Draft, loading: Loading, destination: Destination, cargo: Cargo): Written {
  const { host } = draft;
  const { path } = destination;
  const isSkill = destination.kind === 'skill';
  const safe = (text: string): string => withoutStrayImports(host, text, landingPath(host, path));
  const heading = safe(cargo.heading ?? (isSkill ? '' : cargo.defaultHeading));
  const existing = draft.document(path);
  const { bullet } = placeUnder(existing, heading);
  const parts = cargo.partsFor(path);
  const items = [...new Set((isSkill ? parts.map(withBlocksClosed) : parts.flatMap((part) => asListItems(part, bullet))).map(safe))];
  const holders = items.map((item) => holderOf(existing, loading, destination, item, heading));
  // A numbered procedure with a step left out would be another procedure.
  const isSequence = holders.includes(undefined) && items.some((item) => /^\d/.test(item));
  const text = items.filter((_, order) => isSequence || holders[order] === undefined).join(isSkill ? '\n\n' : '\n');
  if (text !== '') {
    if (existing.text.trim() === '') draft.edit(path, [insertAt(0, frontmatterFor(host, destination, cargo, text))]);
    const document = draft.document(path);
    draft.edit(path, [insertionAt(document, placeUnder(document, heading), text)]);
  }
  return { items, alreadyIn: isSequence ? [] : [...new Set(holders.filter((holder) => holder !== undefined))] };
}

/** A CLAUDE file that gains its first text hides AGENTS.md, so it starts by importing what it hides. Returns the caution. */
export function importHiddenFiles(draft: Draft, before: Loading, { path, folder }: Destination): string[] {
  const { host } = draft;
  if (!isClaudeFile(host, path)) return [];
  const hidden = lostFiles(before, before.after(draft), 'claude', folder)
    .filter((file) => file.importedBy === undefined && host.path.basename(file.path) === 'AGENTS.md' && !isSameFile(host, file.path, path));
  if (hidden.length === 0) return [];
  const imports = hidden.map((file) => importFor(host, path, file.path));
  draft.edit(path, [insertAt(draft.document(path).frontmatter?.end ?? 0, `${imports.join('\n')}\n\n`)]);
  return [l10n.t(
    '{0} would hide AGENTS.md from Claude Code, so it starts with {1}. Claude Code started in a subfolder needs that import approved.',
    displayPath(host, path), imports.join(' '),
  )];
}
