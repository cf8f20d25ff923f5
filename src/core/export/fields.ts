import { parseDocument } from '../document/document';
import { oneLine } from '../organize/noteText';
import { findSecrets, redactSecrets } from '../secrets/findSecrets';
import { noteFieldsOf, ownFieldLinesOf } from '../store/note';
import { textOf } from '../text/span';

const QUOTES_AND_BRACKETS = /\\?["']|[[\]]/g;

/** Quotes, brackets and folding may part a password from its label, so each field is also read without them. */
function withoutSecrets(yaml: string): string {
  const known = yaml.split(/\n(?=\S)/).flatMap((field) => {
    const flat = oneLine(field.replace(QUOTES_AND_BRACKETS, ' '));
    return findSecrets(flat).map((secret) => textOf(flat, secret));
  });
  return redactSecrets(yaml, known);
}

/** The usual fields as a list, and the note's own as they are written. `lines` are the frontmatter's, redacted, up to any prose in it. */
export function fieldsIn(lines: readonly string[]): string[] {
  // Lines that are cut at prose lack their closing mark. After one that is there, another is only body.
  const head = parseDocument([...lines, '---', ''].join('\n'));
  const { description, type, status } = noteFieldsOf(head);
  // Unquoting and unfolding a value may bring a password beside its label.
  const usual = Object.entries({ description, type, status }).flatMap(([name, value]) => (value ? [`- ${name}: ${redactSecrets(oneLine(value))}`] : []));
  // Frontmatter that gives no field may be broken, and still hold the note's status.
  const unread = usual.length > 0 ? [] : lines.filter((line) => /^\s+(?:description|type|status)[:：]/.test(line)).map((line) => `- ${oneLine(line)}`);
  const own = ownFieldLinesOf(head).map(({ text }) => text);
  return [[...usual, ...unread].join('\n'), own.length > 0 ? `~~~~yaml\n${withoutSecrets(own.join('\n'))}\n~~~~` : ''];
}
