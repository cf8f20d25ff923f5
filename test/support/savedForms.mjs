const BULLET = /^( *)- /gm;

/** Respells the text below the frontmatter, where YAML has no say. */
const inBody = (respell) => (text) => text.replace(/^(---\n.*?\n---\n)?(.*)$/s, (_, frontmatter = '', body) => frontmatter + respell(body));

/** Ways in which people and their editors save the same Markdown. None of them moves a line. */
export const SAVED_FORMS = {
  'CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'mixed line endings': (text) => text.replace(/\n(.*\n)/g, '\r\n$1'),
  'a BOM': (text) => `\ufeff${text}`,
  'no final newline': (text) => text.trimEnd(),
  'blank lines at the end': (text) => `${text}\n\n`,
  'spaces at the ends of lines': (text) => text.replace(/(?<=.)$/gm, '  '),
  'tabs': inBody((body) => body.replace(BULLET, (_, indent) => `${'\t'.repeat(indent.length / 2)}-\t`)),
  'asterisks as bullets': inBody((body) => body.replace(BULLET, '$1* ')),
  'numbered bullets': inBody((body) => body.replace(/^ {2,}/gm, '$& ').replace(BULLET, '$11. ')),
  'Japanese bullets': inBody((body) => body.replace(BULLET, '$1・')),
  'full-width spaces after marks': inBody((body) => body.replace(/^( *-|#+) /gm, '$1\u3000')),
  'full-width spaces in Japanese': inBody((body) => body.replace(/(?<=[ぁ-鿿]) | (?=[ぁ-鿿])/g, '\u3000')),
  'full-width spaces between words': inBody((body) => body.replace(/(?<=\w) (?=\w)/g, '\u3000')),
  'decomposed kana and Hangul': (text) => text.normalize('NFD'),
  'no-break spaces after marks': inBody((body) => body.replace(/^( *-|#+) /gm, '$1\u00a0')),
  'no-break spaces': inBody((body) => body.replace(/(?<=\w) (?=\w)/g, '\u00a0')),
};
