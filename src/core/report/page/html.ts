import { redactSecrets } from '../../secrets/findSecrets';

/** Markup that is safe to show. Only `html` and `trusted` make it. */
export interface Html {
  readonly markup: string;
}

export type Content = Html | string | number | false | undefined | readonly Content[];

/** Control and direction characters could make one name read as another. */
const UNSAFE = /[&<>"']|[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

function escape(character: string): string {
  const code = character.charCodeAt(0);
  return '&<>"\''.includes(character) ? `&#${code};` : `\\u${code.toString(16).padStart(4, '0')}`;
}

function markupOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (typeof content !== 'object') return redactSecrets(String(content)).replace(UNSAFE, escape);
  return 'markup' in content ? content.markup : content.map(markupOf).join('');
}

/** Every string that is put in becomes plain text, with its secrets redacted. Attribute values must stand in quotes. */
export function html(parts: TemplateStringsArray, ...contents: readonly Content[]): Html {
  return { markup: parts.map((part, index) => part.replace(/\n */g, '\n') + markupOf(contents[index])).join('') };
}

/** For the page's own style and script. */
export function trusted(markup: string): Html {
  return { markup };
}
