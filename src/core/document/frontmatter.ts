import matter from 'gray-matter';
import { FactKeeper, memoize } from '../memoize';
import type { Span } from '../text/span';
import { hasStrayColon, isPlainValue, isPlainYaml, unquote } from './plainYaml';

/** The block between two `---` lines, with both of them and the last line ending. */
export class Frontmatter extends FactKeeper implements Span {
  readonly start = 0;

  constructor(readonly end: number, readonly yaml: string, readonly yamlStart: number) {
    super();
  }
}

/** A `key: value` entry, read from the lines so that it has a place even when the YAML is invalid. */
export interface Field {
  /** With its parents, as in `metadata.type`. */
  readonly key: string;
  readonly keySpan: Span;
  /** The value as written, quotes and continuation lines included. */
  readonly valueSpan: Span;
  readonly raw: string;
}

export interface ParsedYaml {
  /** Empty when the YAML is invalid. Aliases can make it endless, so never walk it whole. */
  readonly data: Readonly<Record<string, unknown>>;
  /** The parser's words, which never quote the text, and the offset in the document. */
  readonly error: { readonly reason: string; readonly offset: number } | undefined;
}

const MAX_YAML_UNITS = 64 * 1024;
const NESTED = 'metadata.';
const OPENING = /^---[ \t]*(?:\r\n|\n|\r)/;
const KEY = /^[ \t]*(["']?)([\w\u00c0-\u1fff\u3041-\ud7a3-]+)\1:(?:[ \t]+|$)/;
/** YAML takes it for a comment, but it follows a blank line and no field follows it. */
const HEADING = /(?<=\n[ \t]{0,40}\r?\n)##(?![^]{0,4000}\n[ \t]{0,40}[^\s#])/;
const FLOW_MAPPING = /^\{[^{}[\]]{1,1000}\}$/;
const FLOW_ENTRY = /[{,] {0,8}(\w{1,60}): ("[^"]{0,1000}"|'[^']{0,1000}'|[^,}"']{1,1000})/g;

export function findFrontmatter(text: string): Frontmatter | undefined {
  const yamlStart = OPENING.exec(text)?.[0].length;
  if (yamlStart === undefined) return undefined;
  const closing = /^---[ \t]*(?:\r\n|\n|\r|$)/m.exec(text.slice(yamlStart, MAX_YAML_UNITS));
  if (!closing) return undefined;
  const yamlEnd = yamlStart + closing.index;
  return new Frontmatter(yamlEnd + closing[0].length, text.slice(yamlStart, yamlEnd), yamlStart);
}

export function isUnclosedFrontmatter({ text, frontmatter }: { readonly text: string; readonly frontmatter?: Frontmatter | undefined }): boolean {
  return !frontmatter && /^---[ \t]*(?:\r\n|\n|\r)(?:name|description|type|metadata):/.test(text);
}

function refuseScript(): never {
  throw new Error('Frontmatter is never run as code.');
}

export const yamlOf = memoize(({ yaml, yamlStart }: Frontmatter): ParsedYaml => {
  try {
    // gray-matter runs `---js` blocks and caches every input, unless it is given these options.
    const data: unknown = matter(`---\n${yaml}---\n`, { engines: { javascript: refuseScript } }).data;
    return { data: isRecord(data) ? data : {}, error: undefined };
  } catch (error) {
    const { reason = 'nesting is too deep', mark } = error as { reason?: string; mark?: { position: number } };
    const offset = yamlStart + Math.max(0, Math.min((mark?.position ?? 1) - 1, yaml.trimEnd().length - 1));
    return { data: {}, error: { reason: reason.replace(/ ["!].*/s, ''), offset } };
  }
});

/** The block is sure to be valid, and its values can be read without the parser. */
export const isPlain = memoize(({ yaml }: Frontmatter): boolean => isPlainYaml(yaml));

/** Whether YAML accepts this text after a key. */
export function isValidValue(raw: string): boolean {
  if (!/[\r\n]/.test(raw) && isPlainValue(raw)) return true;
  if (hasStrayColon(raw)) return false;
  return yamlOf(new Frontmatter(0, `key: ${raw}\n`, 0)).error === undefined;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The fields of `metadata: { type: user }`. */
function flowFields(mapping: string, base: number): Field[] {
  return Array.from(mapping.matchAll(FLOW_ENTRY), ({ 0: entry, 1: name = '', 2: written = '', index }) => {
    const [start, valueStart, raw] = [base + index + entry.indexOf(name), base + index + entry.length - written.length, written.trimEnd()];
    return { key: `metadata.${name}`, keySpan: { start, end: start + name.length }, valueSpan: { start: valueStart, end: valueStart + raw.length }, raw };
  });
}

export const fieldsOf = memoize(({ yaml, yamlStart }: Frontmatter): readonly Field[] => {
  const fields: Field[] = [];
  const parents: { indent: number; key: string }[] = [];
  let openIndent = Infinity;
  let next = yamlStart;
  for (const line of yaml.split(/[\r\n]/)) {
    const start = next;
    const end = start + line.trimEnd().length;
    next += line.length + 1;
    if (start === end) continue;
    const last = fields.at(-1);
    const match = KEY.exec(line);
    const indent = line.length - line.trimStart().length;
    if (last && (indent > openIndent || (!match && !line.trimStart().startsWith('#')))) {
      const valueSpan = { start: last.valueSpan.start, end };
      fields[fields.length - 1] = { ...last, valueSpan, raw: yaml.slice(valueSpan.start - yamlStart, end - yamlStart) };
    } else if (match) {
      const [, quote = '', name = ''] = match;
      while ((parents.at(-1)?.indent ?? -1) >= indent) parents.pop();
      const key = parents.length > 0 ? `${parents.at(-1)?.key}.${name}` : name;
      const raw = line.slice(match[0].length).trimEnd();
      fields.push({ key, keySpan: { start: start + indent, end: start + indent + name.length + 2 * quote.length }, valueSpan: { start: end - raw.length, end }, raw });
      if (key === 'metadata' && FLOW_MAPPING.test(raw)) fields.push(...flowFields(raw, end - raw.length));
      parents.push({ indent, key });
      openIndent = raw === '' ? Infinity : indent;
    }
  }
  return fields;
});

function isMapping(frontmatter: Frontmatter): boolean {
  return Object.keys(yamlOf(frontmatter).data).length > 0;
}

/** The offset of the first line that is no field, comment or part of a value, or else the length. */
function startOfStrayLine(yaml: string): number {
  let [start, takesItems, followsBlank] = [0, false, false];
  for (const line of yaml.split(/(?<=\n|\r(?!\n))/)) {
    const text = line.trimEnd();
    if (KEY.test(text)) takesItems = text.endsWith(':');
    else if (/^(?:[ \t#]|$)/.test(text) ? followsBlank && text.startsWith('##') : !(takesItems && text.startsWith('- '))) break;
    [start, followsBlank] = [start + line.length, text === ''];
  }
  return start;
}

/**
 * Where prose begins in the block, if it does. That happens when a note opens with a rule across the page, or when its
 * frontmatter is never closed and such a rule comes later.
 */
export function proseIn(frontmatter: Frontmatter): Span | undefined {
  const { yaml, yamlStart } = frontmatter;
  if (fieldsOf(frontmatter).length === 0) return /^[ \t]{0,40}[^\s#]/m.test(yaml) ? { start: yamlStart, end: yamlStart + yaml.length } : undefined;
  if (isPlain(frontmatter)) return undefined;
  const start = Math.min(HEADING.exec(yaml)?.index ?? Infinity, isMapping(frontmatter) ? Infinity : startOfStrayLine(yaml));
  return start < yaml.length ? { start: yamlStart + start, end: yamlStart + yaml.length } : undefined;
}

const fieldsByName = memoize((frontmatter: Frontmatter): ReadonlyMap<string, Field> => {
  const byName = new Map<string, Field>();
  for (const field of fieldsOf(frontmatter)) {
    const name = field.key.startsWith(NESTED) ? field.key.slice(NESTED.length) : field.key;
    if (!byName.has(name)) byName.set(name, field);
  }
  return byName;
});

/** A field that Claude Code keeps either at the top or under `metadata`. */
export function findField(frontmatter: Frontmatter | undefined, name: string): Field | undefined {
  return frontmatter && fieldsByName(frontmatter).get(name);
}

function parsedValue(frontmatter: Frontmatter, { key, raw }: Field): unknown {
  if (/^["']/.test(raw) && isPlain(frontmatter)) return unquote(raw);
  return key.split('.').reduce<unknown>((value, part) => (isRecord(value) ? value[part] : undefined), yamlOf(frontmatter).data);
}

/** A field's text as its author meant it: YAML's reading where that is a whole string, else what the line says. */
export function fieldText(frontmatter: Frontmatter | undefined, name: string): string | undefined {
  const field = findField(frontmatter, name);
  if (!frontmatter || !field) return undefined;
  const raw = field.raw.trim();
  const needsParser = (/^["'|>]/.test(raw) && !/^"[^"\\]*"$/.test(raw)) || (name !== 'description' && raw.includes(' #'));
  const parsed = needsParser ? parsedValue(frontmatter, field) : undefined;
  return (typeof parsed === 'string' ? parsed : raw.replace(/^(["'])(.*)\1$/s, '$2')).replace(/\s{2,}|[^\S ]/g, ' ').trim() || undefined;
}
