import type { Document } from '../document/document';
import { yamlScalar } from '../edits/frontmatterEdits';
import type { Host } from '../host';
import { findSecrets, redactSecrets } from '../secrets/findSecrets';
import { secretValuesOf } from '../secrets/inDocument';

/** What a new note is made from. `type` is one of NOTE_TYPES. */
export interface NewNote {
  readonly title: string;
  readonly description: string;
  readonly type: string;
  readonly body: string;
}

const MAX_SLUG_CHARACTERS = 48;
/** Names that mean something else to an agent on a disk that ignores case, or to Windows. */
export const RESERVED_STEM = /^(?:memory|memory_summary|claude|agents|con|prn|aux|nul|com\d|lpt\d)$/i;

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** A kebab-case name in the title's own script. File names are printed everywhere, so a secret never goes into one. */
export function slugFor(title: string): string {
  const words = findSecrets(title).length > 0 ? [] : title.normalize('NFKC').toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const slug = [...words.join('-')].slice(0, MAX_SLUG_CHARACTERS).join('').replace(/-$/, '') || 'note';
  return RESERVED_STEM.test(slug) ? `${slug}-note` : slug;
}

/** `path`, or the first of `name-2.md`, `name-3.md` and so on that is free. */
export function freePath(host: Host, path: string, isTaken: (path: string) => boolean): string {
  let candidate = path;
  for (let number = 2; isTaken(candidate); number++) candidate = numberedPath(host, path, number);
  return candidate;
}

export function numberedPath(host: Host, path: string, number: number): string {
  const extension = host.path.extname(path);
  return `${path.slice(0, path.length - extension.length)}-${number}${extension}`;
}

export function isOnDisk(host: Host, path: string): boolean {
  return host.stat(path) !== undefined || host.readLink(path) !== undefined;
}

/** A note in the format that Claude Code is told to write. `metadata` holds further `key: value` lines. */
export function noteText(name: string, { title, description, type, body }: NewNote, metadata: readonly string[] = []): string {
  const frontmatter = [
    `name: ${yamlScalar(name)}`, `description: ${yamlScalar(oneLine(description) || oneLine(title) || name)}`,
    'metadata:', ...[`type: ${yamlScalar(type)}`, ...metadata].map((field) => `  ${field}`),
  ];
  return `---\n${frontmatter.join('\n')}\n---\n\n${body.trim() === '' ? '' : `${body.trimEnd()}\n`}`;
}

/** A title that is safe between the brackets of a link. */
export function linkLabel(title: string): string {
  return oneLine(title).replace(/[[\]\\`]/g, '\\$&');
}

/** Words for a title, hook or description: one line, with no links, emphasis, comment or secret. `source` is where they were taken from. */
export function plainWords(text: string, source?: Document): string {
  return oneLine(redactSecrets(text.slice(0, 4000), source && secretValuesOf(source)).replace(/!?\[([^[\]]{0,200})\]\([^()]{0,500}\)/g, '$1').replace(/\*\*|\[\[|\]\]|<!--/g, ''));
}
