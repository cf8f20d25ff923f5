import * as l10n from '@vscode/l10n';
import type { Document } from '../../document/document';
import { Draft } from '../../edits/draft';
import { replaceSpan, type TextEdit } from '../../edits/textEdit';
import { REDACTED } from '../../secrets/findSecrets';
import { secretsWithValue } from '../../secrets/inDocument';
import { copiesIn, type CopiedSecret } from '../../secrets/inStore';
import type { Span } from '../../text/span';
import type { Fix } from '../rule';

/** In frontmatter the mark has no brackets, which YAML would read as a list. */
export function redaction({ frontmatter }: Document, span: Span): TextEdit {
  return replaceSpan(span, span.start < (frontmatter?.end ?? 0) ? REDACTED.slice(1, -1) : REDACTED);
}

/** Once the labelled value is gone, nothing shows its copies to be secrets, so they go with it. */
export function redactionsOf(document: Document, value: string): TextEdit[] {
  const own = secretsWithValue(document, value);
  // A file's own secrets include their copies, where the value is one that is a secret wherever it stands.
  return (own.length > 0 ? own : copiesIn(document, value)).map((place) => redaction(document, place));
}

export function redactionEverywhere({ value, origins, copies }: CopiedSecret): Fix {
  const paths = new Set([...copies.map(({ file }) => file), ...origins].map(({ path }) => path));
  const title = l10n.t('Redact the secret in all {0} files', paths.size);
  return {
    title,
    plan(host) {
      const draft = new Draft(host);
      for (const path of paths) {
        const edits = redactionsOf(draft.document(path), value);
        if (edits.length > 0) draft.edit(path, edits, { modified: 'keep' });
      }
      return draft.finish(title);
    },
  };
}
