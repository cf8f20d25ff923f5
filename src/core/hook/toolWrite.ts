/** What Claude Code tells a PostToolUse hook of one Write, Edit or MultiEdit. */
export interface ToolWrite {
  readonly path: string;
  /** The session's working folder. */
  readonly cwd: string | undefined;
  /** The file's text before the write, given its text now. */
  textBefore(now: string): string;
}

type Fields = Readonly<Record<string, unknown>>;

const WRITING_TOOLS: readonly unknown[] = ['Write', 'Edit', 'MultiEdit'];

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? value as Fields : {});
const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const withLf = (text: string): string => text.replaceAll('\r\n', '\n');

/** Where the new text stands in several places and only one was replaced, it is the last: notes grow at their end. */
function takeBack(text: string, { old_string, new_string, replace_all }: Fields): string {
  const [removed, added] = [withLf(textOf(old_string) ?? ''), withLf(textOf(new_string) ?? '')];
  const offset = added === '' ? -1 : text.lastIndexOf(added);
  if (offset < 0) return text;
  return replace_all === true ? text.split(added).join(removed) : text.slice(0, offset) + removed + text.slice(offset + added.length);
}

/** Undefined for any other event or tool, and for input of another shape. */
export function readToolWrite(input: unknown): ToolWrite | undefined {
  const { hook_event_name: event = 'PostToolUse', tool_name: tool, tool_input, tool_response, cwd } = fieldsOf(input);
  const request = fieldsOf(tool_input);
  const response = fieldsOf(tool_response);
  const path = textOf(request.file_path);
  if (event !== 'PostToolUse' || !WRITING_TOOLS.includes(tool) || path === undefined) return undefined;
  const edits = Array.isArray(request.edits) ? request.edits.map(fieldsOf) : [request];
  const original = textOf(response.originalFile)?.replace(/^\ufeff/, '');
  return {
    path,
    cwd: textOf(cwd),
    textBefore(now) {
      if (tool === 'Write') return original ?? '';
      // An Edit keeps the file's CRLF, which counts toward an index's limit, but reports the earlier text with LF.
      return withLf(original ?? edits.reduceRight(takeBack, withLf(now))).replaceAll('\n', now.includes('\r\n') ? '\r\n' : '\n');
    },
  };
}
