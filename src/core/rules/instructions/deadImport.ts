import * as l10n from '@vscode/l10n';
import { agents } from '../../agents';
import type { SkipCause, SkippedFile } from '../../agents/agent';
import { importFor } from '../../agents/claudeCode/imports';
import { hasTextExtension } from '../../agents/claudeCode/importTargets';
import { replaceSpan } from '../../edits/textEdit';
import type { SourceFile } from '../../store/store';
import { textOf, type Span } from '../../text/span';
import { fileAt } from '../places';
import type { Fix, ProjectContext, Rule } from '../rule';
import { unseenImportsIn } from './unseenImports';

/** An import of a file that is excluded or empty does what the person asked for. */
const DEAD: readonly SkipCause[] = ['import-missing', 'import-too-deep', 'import-unapproved', 'import-unsupported', 'unreadable'];

/** Respells an import whose file is there: one counted from the project's root, one that runs into other text, or one that lacks `./`. */
function fixesFor({ host, folder }: ProjectContext, file: SourceFile, { cause }: SkippedFile, span: Span): Fix[] {
  if (cause !== 'import-missing' && cause !== 'import-unsupported') return [];
  const written = textOf(file.document.text, span);
  const nameEnd = written.search(/(?<=\.md)[^\w/.-]|$/);
  const name = written.slice(1, nameEnd).replaceAll('\\ ', ' ');
  const meant = [host.path.dirname(file.path), folder].map((base) => host.path.join(base, name)).find((path) => host.stat(path)?.kind === 'file');
  if (meant === undefined) return [];
  const spelling = importFor(host, file.path, meant);
  const touchesPunctuation = !/\.md$/i.test(name) && /[.,:;!?)\]]/.test(file.document.text.charAt(span.end));
  const text = nameEnd < written.length || touchesPunctuation ? `${spelling} ${written.slice(nameEnd)}` : spelling;
  return text === written || !hasTextExtension(host, meant) ? [] : [{ title: l10n.t('Import it as {0}', spelling), edits: [replaceSpan(span, text)] }];
}

/** `curl -d @body.json`, or a word on how to write an import. */
function isExample({ document: { text } }: SourceFile, span: Span): boolean {
  return /\s--?[a-z][\w-]{0,20} $/i.test(text.slice(Math.max(0, span.start - 24), span.start)) || /^@(?:file(?:name)?|path\/to\/[\w/-]+|foo|xxx)\.\w+$/i.test(textOf(text, span));
}

export const deadImport: Rule = {
  id: 'dead-import',
  checkProject(project, report) {
    for (const context of project.contexts) {
      const { agent, skipped } = context;
      const importers = agents[agent].followsImports ? context.files.flatMap(({ path, role }) => (role === 'instructions' && fileAt(project.host, project.files, path)) || []) : [];
      for (const file of importers) for (const finding of unseenImportsIn(project.host, file, context)) report(file, finding);
      for (const dead of skipped) {
        const { cause, by, span, reason } = dead;
        const file = span && DEAD.includes(cause) ? fileAt(project.host, project.files, by) : undefined;
        // An imported source file is searched too, but its annotations and decorators were never meant as imports.
        if (!file || !span || !/^(?:\.md|\.txt)?$/i.test(project.host.path.extname(file.path))) continue;
        if (cause === 'import-missing' && isExample(file, span)) continue;
        const message = l10n.t('{0} does not load this import. {1}', agents[agent].name, reason);
        report(file, { span, message, fixes: () => fixesFor(project, file, dead, span) });
      }
    }
  },
};
