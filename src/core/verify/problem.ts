import { lineAt, type Document } from '../document/document';
import { applyEdits, replaceSpan } from '../edits/textEdit';
import { memoize } from '../memoize';
import { secretsOf } from '../secrets/inDocument';
import type { Span } from '../text/span';

export type ProblemKind =
  | 'open-state-lost' | 'open-state-flipped' | 'rule-lost' | 'rule-flipped' | 'contradiction-settled'
  | 'invented' | 'frontmatter-broken' | 'link-broken' | 'secret-added' | 'cut-off';

/** A reason not to trust a rewrite. What was lost has its line in the original, and what was added in the rewrite. */
export interface RewriteProblem {
  readonly kind: ProblemKind;
  readonly side: 'before' | 'after';
  readonly line: number;
  readonly message: string;
}

const MAX_QUOTED_CHARACTERS = 90;

/** Offsets stay the same, so that a part of a secret is hidden too. */
const maskedTextOf = memoize((document: Document): string =>
  applyEdits(document.text, secretsOf(document).map((secret) => replaceSpan(secret, '•'.repeat(secret.end - secret.start)))));

/** A span's words for a message: on one line, short, and with no secret. */
export function quote(document: Document, { start, end }: Span): string {
  const characters = Array.from(maskedTextOf(document).slice(start, Math.min(end, start + 4 * MAX_QUOTED_CHARACTERS)).replace(/\s+/g, ' ').trim());
  return characters.slice(0, MAX_QUOTED_CHARACTERS).join('') + (characters.length > MAX_QUOTED_CHARACTERS ? '…' : '');
}

export function problemAt(kind: ProblemKind, side: RewriteProblem['side'], document: Document, offset: number, message: string): RewriteProblem {
  return { kind, side, line: lineAt(document, offset).number, message };
}
