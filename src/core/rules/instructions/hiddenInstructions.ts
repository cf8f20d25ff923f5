import * as l10n from '@vscode/l10n';
import { agents } from '../../agents';
import type { AgentContext } from '../../agents/agent';
import { importFor } from '../../agents/claudeCode/imports';
import { contentOf } from '../../document/document';
import { Draft } from '../../edits/draft';
import type { Plan } from '../../edits/plan';
import { insertAt } from '../../edits/textEdit';
import type { Host } from '../../host';
import { displayPath, isSameFile } from '../../paths';
import { instructionFolderOf } from '../../store/instructionFiles';
import type { SourceFile } from '../../store/store';
import { fileAt, firstLineOf } from '../places';
import type { Fix, Rule } from '../rule';

const MAX_POINTER_LENGTH = 300;

/** Each agent's own first draft of its file opens with a line that names that agent. */
function withoutAgent(line: string): string {
  return line.trim().replace(/(?<=guidance to )(?:Claude Code|Codex)(?: \([^()]{1,40}\))?/, '');
}

/** False for a file that is empty, only points at the one that hides it, or repeats what loads anyway. */
function losesText(host: Host, { document }: SourceFile, hider: string, { files }: AgentContext): boolean {
  const said = document.lines.filter(({ kind }) => ['text', 'item', 'table', 'code'].includes(kind));
  const words = said.map(contentOf).join('\n');
  if ((said.length <= 2 || said.slice(1).every(({ isWrapped }) => isWrapped)) && words.length <= MAX_POINTER_LENGTH && words.includes(host.path.basename(hider))) return false;
  const loaded = new Set(files.flatMap(({ text }) => text.split('\n').map(withoutAgent)));
  return said.some(({ text }) => text.trim() !== '' && !loaded.has(withoutAgent(text)));
}

function draftImport(host: Host, importer: string, hidden: string): Draft {
  const draft = new Draft(host);
  const { text, frontmatter } = draft.document(importer);
  const start = frontmatter?.end ?? 0;
  const [before, after] = [start > 0 && !/[\r\n]/.test(text.charAt(start - 1)) ? '\n' : '', start < text.length ? '\n' : ''];
  draft.edit(importer, [insertAt(start, `${before}${importFor(host, importer, hidden)}\n${after}`)]);
  return draft;
}

/** The import goes beside the hidden file, since a file further up serves other projects too. It is offered only if the model then loads it. */
function fixesFor(host: Host, { agent, folder }: AgentContext, hidden: string, hider: string, files: readonly SourceFile[]): Fix[] {
  const home = instructionFolderOf(host, hidden);
  if (home === undefined) return [];
  const beside = files.filter(({ path }) => instructionFolderOf(host, path) === home && host.path.basename(path) === 'CLAUDE.md');
  const importer = instructionFolderOf(host, hider) === home ? hider : beside[0]?.path ?? host.path.join(home, 'CLAUDE.md');
  if (host.stat(importer) && !fileAt(host, files, importer)) return [];
  const loaded = agents[agent].loadContext(draftImport(host, importer, hidden).preview(), folder).files;
  if (!loaded.some(({ path }) => isSameFile(host, path, hidden))) return [];
  const title = l10n.t('Add {0} to {1}', importFor(host, importer, hidden), host.path.basename(importer));
  const notices = [l10n.t('When {0} is started in a subfolder, this import loads only once external imports are approved.', agents[agent].name)];
  return [{ title, plan: (current): Plan => draftImport(current, importer, hidden).finish(title, { notices }) }];
}

export const hiddenInstructions: Rule = {
  id: 'hidden-instructions',
  checkProject({ host, contexts, files }, report) {
    for (const context of contexts) {
      for (const { path, cause, by } of context.skipped) {
        const file = cause === 'hidden' ? fileAt(host, files, path) : undefined;
        if (!file || by === undefined || !losesText(host, file, by, context)) continue;
        const hider = fileAt(host, files, by);
        const hiderName = host.path.dirname(by) === host.path.dirname(path) ? host.path.basename(by) : displayPath(host, by);
        report(file, {
          span: firstLineOf(file.document),
          message: l10n.t('{0} never reads this file, because {1} hides it. Bring its text into a file that loads.', agents[context.agent].name, hiderName),
          related: hider ? [{ file: hider, span: firstLineOf(hider.document), message: l10n.t('This file is read instead.') }] : [],
          fixes: () => fixesFor(host, context, path, by, files),
        });
      }
    }
  },
};
