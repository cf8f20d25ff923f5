import type { Document } from '../../document/document';
import { replaceSpan, type TextEdit } from '../../edits/textEdit';
import { REDACTED } from '../../secrets/findSecrets';
import type { Span } from '../../text/span';

/** In frontmatter the mark has no brackets, which YAML would read as a list. */
export function redaction({ frontmatter }: Document, span: Span): TextEdit {
  return replaceSpan(span, span.start < (frontmatter?.end ?? 0) ? REDACTED.slice(1, -1) : REDACTED);
}
