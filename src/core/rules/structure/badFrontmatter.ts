import * as l10n from '@vscode/l10n';
import type { Document } from '../../document/document';
import { fieldsOf, findField, isPlain, isUnclosedFrontmatter, isValidValue, yamlOf, type Field, type Frontmatter } from '../../document/frontmatter';
import { hasStrayColon } from '../../document/plainYaml';
import { setFieldEdits, yamlScalar } from '../../edits/frontmatterEdits';
import { openingOf } from '../../edits/indexEntry';
import { replaceSpan } from '../../edits/textEdit';
import { NOTE_STATUSES, NOTE_TYPES, noteFieldsOf } from '../../store/note';
import type { SourceFile } from '../../store/store';
import { nearNames } from '../../text/nearNames';
import type { Span } from '../../text/span';
import type { Finding, Fix, Rule } from '../rule';

const BLANK = /^(?:""|''|" "|~|null|[|>][+-]?)?$/;
const LOOSE_FIELD = /[\r\n](?:[\w-]{1,40}|[ \t]{1,8}(?:name|type|status|metadata))[:：]/;
const MISTYPED_COLON = /^(name|description|metadata| {0,8}(?:type|status|modified))(?:：[ \u3000]?|:\u3000|:(?=\S))/;
const COMMENT = /(?<![^ \t])#/;
/** After a name, `# why` may well be meant as a comment, and `#12` is not. */
const NUMBER_SIGN = /(?<![^ \t])#\S/;
/** Past this many fields a block is no note's frontmatter, and parsing each value alone would be slow. */
const MAX_FIELDS_TRIED = 40;

function wholeField({ keySpan, valueSpan }: Field): Span {
  return { start: keySpan.start, end: valueSpan.end };
}

function quotingFix(fields: readonly Field[]): Fix {
  const edits = fields.map(({ raw, valueSpan }) => {
    const joined = raw.split(/[\r\n]+/).map((line) => line.trim()).join(' ').trim();
    const text = /^"[^"]*"$|^'[^"]*'$/.test(joined) ? joined.slice(1, -1) : joined;
    const scalar = yamlScalar(text);
    return replaceSpan(valueSpan, (/^\s/.test(raw) ? ' ' : '') + (scalar === text ? JSON.stringify(text) : scalar));
  });
  return { title: l10n.t('Put the value in quotes'), edits };
}

/** A stray line under a one-word value is not part of that value, and quotes would make it so. */
function isQuotable({ key, raw }: Field): boolean {
  return raw !== '' && !isValidValue(raw) && (!/[\r\n]/.test(raw) || (key === 'description' && !LOOSE_FIELD.test(raw)));
}

function invalidYaml(document: Document, frontmatter: Frontmatter): Finding | undefined {
  if (isPlain(frontmatter)) return undefined;
  const fields = fieldsOf(frontmatter).slice(0, MAX_FIELDS_TRIED);
  if (!fields.some(({ raw }) => hasStrayColon(raw)) && !yamlOf(frontmatter).error) return undefined;
  const culprits = fields.filter(isQuotable);
  if (culprits[0]) {
    const message = l10n.t('The frontmatter is not valid YAML, because of the value of "{0}". Put the value in quotes.', culprits[0].key);
    return { span: culprits[0].valueSpan, message, fixes: () => [quotingFix(culprits)] };
  }
  const { error } = yamlOf(frontmatter);
  if (!error) return undefined;
  const line = document.lines.findLast(({ start, text }) => start <= error.offset && text.trim() !== '');
  const message = l10n.t('The frontmatter is not valid YAML ({0}). Correct it so that other tools can read the fields.', error.reason);
  return { span: { start: line?.start ?? 0, end: line?.end ?? 0 }, message };
}

/** With a full-width colon, or no space after one, YAML sees a piece of text and no field. */
function mistypedColons({ lines }: Document, frontmatter: Frontmatter): Finding | undefined {
  if (isPlain(frontmatter)) return undefined;
  let outer = '';
  const colons = lines.filter(({ kind }) => kind === 'frontmatter').flatMap(({ text, start }) => {
    if (/^\S/.test(text)) outer = text;
    // Any other indented line goes on with the text of a value.
    const [whole, key = ''] = (outer === text || outer.startsWith('metadata') ? MISTYPED_COLON.exec(text) : undefined) ?? [];
    return whole === undefined ? [] : [{ start: start + key.length, end: start + whole.length, isLast: whole.length === text.length, lineStart: start }];
  });
  if (!colons[0]) return undefined;
  return {
    span: { start: colons[0].lineStart, end: colons[0].end },
    message: l10n.t('This is not read as a field. Follow its name with an ASCII colon and a space.'),
    fixes: () => [{ title: l10n.t('Correct the colons'), edits: colons.map((colon) => replaceSpan(colon, colon.isLast ? ':' : ': ')) }],
  };
}

function cutValue(frontmatter: Frontmatter, name: string, comment: RegExp): Finding[] {
  const field = findField(frontmatter, name);
  const cut = field && !/^\s*["'|>]/.test(field.raw) ? field.raw.search(comment) : -1;
  if (!field || cut < 0) return [];
  return [{
    span: { start: field.valueSpan.start + cut, end: field.valueSpan.end },
    message: l10n.t('YAML takes " #" as the start of a comment, so the {0} ends here. Put the value in quotes.', name),
    fixes: () => [quotingFix([field])],
  }];
}

function settingFixes(document: Document, name: string, values: readonly string[]): Fix[] {
  return values.filter((value) => value !== '')
    .map((value) => ({ title: l10n.t('Set "{0}" to "{1}"', name, value), edits: setFieldEdits(document, name, value) }));
}

function blankFields({ document, relativePath }: SourceFile, frontmatter: Frontmatter): Finding[] {
  if (!fieldsOf(frontmatter).some(({ raw, key }) => key !== 'metadata' && BLANK.test(raw))) return [];
  const suggestions: Record<string, () => readonly string[]> = {
    name: () => [relativePath.slice(relativePath.lastIndexOf('/') + 1).replace(/\.md$/i, '')],
    description: () => [openingOf(document)],
    type: () => NOTE_TYPES,
    status: () => NOTE_STATUSES,
  };
  return Object.entries(suggestions).flatMap(([name, suggest]): Finding[] => {
    const field = findField(frontmatter, name);
    if (!field || !BLANK.test(field.raw) || fieldsOf(frontmatter).some(({ key }) => key.startsWith(`${field.key}.`))) return [];
    const fixes = (): Fix[] => settingFixes(document, name, suggest());
    if (name !== 'name' || findField(frontmatter, 'description')) {
      return [{ span: wholeField(field), message: l10n.t('"{0}" is blank. Fill it in.', name), fixes }];
    }
    const message = l10n.t('"name" is blank and there is no "description", so nothing says what this note is about. Fill in both.');
    const fillBoth = (fix: Fix): Fix => ({
      title: l10n.t('Fill in the name and the description from the note'),
      edits: [fix, ...settingFixes(document, 'description', [openingOf(document)])].flatMap((part) => ('edits' in part ? part.edits : [])),
    });
    return [{ span: wholeField(field), message, fixes: () => fixes().map(fillBoth) }];
  });
}

function unknownValue(document: Document, name: 'type' | 'status', known: readonly string[]): Finding[] {
  const field = findField(document.frontmatter, name);
  const value = noteFieldsOf(document)[name];
  // A stray line below the value is a fault of the YAML, and is reported as that.
  if (!field || value === undefined || BLANK.test(field.raw) || known.includes(value) || known.includes(field.raw.split(/[\r\n]/, 1)[0] ?? '')) return [];
  return [{
    span: field.valueSpan,
    message: l10n.t('This is not a known value of "{0}". Use one of: {1}.', name, known.join(', ')),
    fixes: () => settingFixes(document, name, [...new Set([...nearNames(value, known, (choice) => choice), ...known])]),
  }];
}

function unclosedBlock(document: Document): Finding[] {
  if (!isUnclosedFrontmatter(document)) return [];
  return [{ span: { start: 0, end: 3 }, message: l10n.t('The frontmatter is never closed. Add a line of "---" after its last field.') }];
}

export const badFrontmatter: Rule = {
  id: 'bad-frontmatter',
  roles: ['note'],
  checkFile(file) {
    const { document } = file;
    const { frontmatter } = document;
    if (!frontmatter) return unclosedBlock(document);
    const invalid = mistypedColons(document, frontmatter) ?? invalidYaml(document, frontmatter);
    return [
      ...invalid ? [invalid] : [...cutValue(frontmatter, 'name', NUMBER_SIGN), ...cutValue(frontmatter, 'description', COMMENT)],
      ...blankFields(file, frontmatter),
      ...unknownValue(document, 'type', NOTE_TYPES),
      ...unknownValue(document, 'status', NOTE_STATUSES),
    ];
  },
};
