import { contentOf, type Document } from '../../document/document';
import type { Line } from '../../document/lines';
import { memoize } from '../../memoize';
import { leadInOf } from '../outline';
import { cuesOf } from '../scan';

const OUTPUT_FENCE = /^(?:`+|~+) *(?:te?xt|plain(?:text)?|log|console|output|terminal|shell-session)?$/i;
const SHELL_FENCE = /^(?:`+|~+) *(?:sh|bash|zsh|shell|powershell)$/i;
const PROMPT = /^\s{0,8}(?:[$%❯]|PS [^>]{0,80}>) /;
const SOURCE_CODE = /^(?:#|\/\/|(?:git|curl|echo|grep|npm|assert|expect|return|if|const|uses)\b)|[{};]$| ==? |\w\(['"\w]|<[a-z]{1,20}>|["']: /;
/** As `git log --oneline` prints it. The "feat(cart):" after the hash would pass for a call. */
const LOGGED_COMMIT = /^[*| ]{0,12}[0-9a-f]{7,12} (?![=:])/;
const REQUEST = /^\s{0,8}(?:GET|POST|PUT|PATCH|DELETE) \S{1,200}(?: HTTP\/[\d.]{1,3})?$/;
const MAX_LOG_LINE_UNITS = 400;

function outputOf(document: Document, fence: Line | undefined, block: readonly Line[]): readonly Line[] {
  const hasPrompt = block.some(({ text }) => PROMPT.test(text));
  const info = fence ? contentOf(fence).slice(0, 40).trimEnd() : '```';
  if (!OUTPUT_FENCE.test(info) && !(hasPrompt && SHELL_FENCE.test(info))) return [];
  if (!hasPrompt && block.some(({ text }) => REQUEST.test(text))) return [];
  const [cues, leadIn] = [cuesOf(document), block[0] && leadInOf(document, block[0])];
  if (leadIn && (cues.has('example', leadIn) || cues.has('obligation', leadIn))) return [];
  return block.filter(({ text }) => text.length < MAX_LOG_LINE_UNITS && !PROMPT.test(text) && (LOGGED_COMMIT.test(text) || !SOURCE_CODE.test(text.trim())));
}

/** The lines of code blocks that are a program's output, and neither a command nor a sample. */
export const pastedLogOf = memoize((document: Document): ReadonlySet<Line> => {
  const output = new Set<Line>();
  const { lines } = document;
  for (let first = 0; first < lines.length; first++) {
    let next = first;
    while (lines[next]?.kind === 'code') next++;
    if (next === first) continue;
    const fence = lines[first - 1]?.kind === 'fence' ? lines[first - 1] : undefined;
    for (const line of outputOf(document, fence, lines.slice(first, next))) output.add(line);
    first = next;
  }
  return output;
});
