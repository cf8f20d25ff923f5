import * as l10n from '@vscode/l10n';
import { lineAt, parseDocument, type Document } from '../document/document';
import { fieldsOf, fieldText, isUnclosedFrontmatter, yamlOf, type Field, type Frontmatter } from '../document/frontmatter';
import { Refusal } from '../refusal';
import { lineEndingOf } from '../text/textFile';
import { applyEdits, insertAt, replaceSpan, type TextEdit } from './textEdit';

/** Claude Code keeps these at the top, and every other field under `metadata`. */
const TOP_LEVEL_FIELDS = ['name', 'description'];
const NEEDS_QUOTES = /^[^\p{L}]|[:\s]$|:\s|\s#|[\p{C}\u2028\u2029]|^(?:true|false|null|yes|no|on|off)$/iu;

/** A string as YAML reads it back, in double quotes where it has to be. */
export function yamlScalar(value: string): string {
  if (value !== '' && !NEEDS_QUOTES.test(value)) return value;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function indentOf(document: Document, { keySpan }: Field): string {
  return document.text.slice(lineAt(document, keySpan.start).start, keySpan.start);
}

/** Where a value ends, leaving out a comment and any stray line of invalid YAML that follows. */
function valueEndOf(document: Document, field: Field): number {
  const { raw, valueSpan } = field;
  const commented = field.key === 'description' ? undefined : /^([^\s"'#][^\r\n#]{0,200}(?<![ \t])|"[^"\\\r\n]*"|'[^'\r\n]*')[ \t]+#/.exec(raw)?.[1];
  if (commented !== undefined) return valueSpan.start + commented.length;
  const stray = /^(["']).*\1$/s.test(raw) ? -1 : raw.search(new RegExp(`(?:\\r\\n|\\n|\\r)[ \\t]{0,${indentOf(document, field).length}}[^\\s-]`));
  return stray < 0 ? valueSpan.end : valueSpan.start + raw.slice(0, stray).trimEnd().length;
}

function replaceValue(document: Document, field: Field, scalar: string): TextEdit {
  const { start } = field.valueSpan;
  if (field.raw.startsWith('#') && field.key !== 'description') return insertAt(start, `${scalar} `);
  return replaceSpan({ start, end: valueEndOf(document, field) }, document.text[start - 1] === ':' ? ` ${scalar}` : scalar);
}

function addField(document: Document, frontmatter: Frontmatter, name: string, entry: string): TextEdit {
  const fields = fieldsOf(frontmatter);
  const lineEnding = lineEndingOf(document.text);
  const nested = fields.filter(({ key }) => key.startsWith('metadata.'));
  const [first, last] = [nested[0], nested.at(-1)];
  const insertBelow = (field: Field, indent: string): TextEdit => insertAt(lineAt(document, field.valueSpan.end).end, lineEnding + indent + entry);
  if (first && last && indentOf(document, first).trim() === '' && !TOP_LEVEL_FIELDS.includes(name)) return insertBelow(last, indentOf(document, first));
  const line = (fields[0] ? indentOf(document, fields[0]) : '') + entry + lineEnding;
  const below = name === 'name' ? fields[0] : name === 'description' ? fields.find(({ key }) => key !== 'name') : undefined;
  return insertAt(below ? lineAt(document, below.keySpan.start).start : frontmatter.yamlStart + frontmatter.yaml.length, line);
}

/** Sets a field where the note keeps it, flat or under `metadata`, and touches nothing else. The YAML need not be valid. */
export function setFieldEdits(document: Document, name: string, value: string): TextEdit[] {
  const { frontmatter } = document;
  const scalar = yamlScalar(value);
  if (!frontmatter) return [insertAt(0, ['---', `${name}: ${scalar}`, '---', ''].join(lineEndingOf(document.text)))];
  const existing = fieldsOf(frontmatter).filter(({ key }) => key === name || key === `metadata.${name}`);
  if (existing.length === 0) return [addField(document, frontmatter, name, `${name}: ${scalar}`)];
  // Inside braces a comma ends a plain value.
  const isInBraces = (field: Field): boolean => indentOf(document, field).trim() !== '';
  return existing.map((field) => replaceValue(document, field, isInBraces(field) && /[,[\]{}]/.test(value) ? JSON.stringify(value) : scalar));
}

/** The same, but refused for frontmatter of a shape that the edit would break, such as a status with fields of its own. */
export function checkedFieldEdits(document: Document, name: string, value: string): TextEdit[] {
  const edits = setFieldEdits(document, name, value);
  const { frontmatter } = parseDocument(applyEdits(document.text, edits));
  const breaksYaml = frontmatter && document.frontmatter && !yamlOf(document.frontmatter).error && yamlOf(frontmatter).error;
  if (!breaksYaml && fieldText(frontmatter, name) === value && !isUnclosedFrontmatter(document)) return edits;
  throw new Refusal(l10n.t('"{0}" cannot be set without breaking this frontmatter. Set it by hand.', name));
}
