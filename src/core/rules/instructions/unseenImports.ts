import * as l10n from '@vscode/l10n';
import type { AgentContext } from '../../agents/agent';
import { importFor } from '../../agents/claudeCode/imports';
import { isProse, lineAt } from '../../document/document';
import { codeSpanAt } from '../../document/inline';
import { replaceSpan } from '../../edits/textEdit';
import type { Host } from '../../host';
import { isSameFile, landingPath } from '../../paths';
import type { SourceFile } from '../../store/store';
import type { Finding } from '../rule';

/** After an ASCII word the `@` is part of an address, and after `=` of a URL. */
const WRITTEN = /(?<![\w\\/@=?&])@(?<quote>"?)(?<name>[^\s@"`]{1,200}?(?: [^\s@"`]{1,60}?)??\.md)(?![\w/-]|\.\w)\k<quote>/g;

/** Each `@name.md` of a file that is there, which Claude Code does not see as an import: in mid-sentence, in quotes, or with a space or `\`. */
export function unseenImportsIn(host: Host, file: SourceFile, { files, onDemand, skipped }: AgentContext): Finding[] {
  const { document } = file;
  return [...document.text.matchAll(WRITTEN)].flatMap(({ 0: written, index: start, groups: { name = '' } = {} }): Finding[] => {
    const span = { start, end: start + written.length };
    if (!isProse(lineAt(document, start)) || codeSpanAt(document, start) || /^[\\/]|\0/.test(name)) return [];
    const isAttached = /\S/.test(document.text.charAt(start - 1));
    if (!isAttached && !/["\\ ]/.test(written)) return [];
    const path = host.path.join(host.path.dirname(landingPath(host, file.path)), name.replace(/\\( ?)/g, (_, space: string) => space || '/'));
    if (host.stat(path)?.kind !== 'file') return [];
    const isAccountedFor = [...files, ...onDemand].some((other) => isSameFile(host, other.path, path))
      || skipped.some((other) => isSameFile(host, other.path, path) || (other.by === file.path && other.span?.start === start));
    if (isAccountedFor) return [];
    const spelling = importFor(host, file.path, path);
    const text = (isAttached ? ' ' : '') + spelling + (/[^\s.,:;!?)\]]/.test(document.text.charAt(span.end)) ? ' ' : '');
    return [{
      span,
      message: l10n.t('Claude Code does not see this as an import. Write {0} with a space on each side.', spelling),
      fixes: () => [{ title: l10n.t('Import it as {0}', spelling), edits: [replaceSpan(span, text)] }],
    }];
  });
}
