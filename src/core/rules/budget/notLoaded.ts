import * as l10n from '@vscode/l10n';
import { agents } from '../../agents';
import type { Config } from '../../config';
import { contentOf, lineAt, type Document } from '../../document/document';
import type { Line } from '../../document/lines';
import { opensEntry } from '../../organize/blocks';
import { planMoveAboveCut } from '../../organize/moveAboveCut';
import { redactWordsOf, secretsOf } from '../../secrets/inDocument';
import { isStartRole } from '../../store/store';
import { joinSentences } from '../../text/joinSentences';
import { exactly } from '../../text/quantities';
import type { Span } from '../../text/span';
import { byteLength } from '../../text/textFile';
import { fileAt, firstLineOf, NO_SPAN, visiblePartOf } from '../places';
import type { Finding, Rule } from '../rule';
import { asStartFile, type StartFile } from './startFile';

const MAX_RELATED = 200;
const MAX_FIXES = 5;
const MAX_QUOTE_LENGTH = 100;

/** The lines that open an entry, a paragraph or a table row which is lost in whole or in part. */
function lostEntries(document: Document, cut: Span): Line[] {
  const lost = document.lines.slice(lineAt(document, cut.start).number - 1, lineAt(document, cut.end).number);
  return lost.filter((line) => opensEntry(line) || (line.kind === 'table' && /[^\s|:-]/.test(line.text)));
}

function describeLimit({ agent: { name, measuredVersion }, budget: { cut, lines, size } }: StartFile): string {
  if (cut?.limit === 'file-size') return l10n.t('{0} {1} loads nothing of an index over 4 MiB.', name, measuredVersion);
  if (cut?.limit === 'lines' && lines) {
    return l10n.t('{0} {1} loads only {2} lines of this index, which has {3}.', name, measuredVersion, lines.max, exactly(lines.used));
  }
  return size.unit === 'bytes'
    ? l10n.t('This index has {0} bytes, and your settings hold it to the documented {1}.', exactly(size.used), exactly(size.max))
    : l10n.t('{0} {1} loads only {2} characters of this index, which has {3}.', name, measuredVersion, exactly(size.max), exactly(size.used));
}

function describeLoss(entries: number): string {
  if (entries === 0) return l10n.t('The text from here on never loads, so shorten the index.');
  return entries === 1
    ? l10n.t('1 entry never loads: move it up, or shorten the index.')
    : l10n.t('{0} entries never load: move them up, or shorten the index.', exactly(entries));
}

function describeEntry(index: Document, line: Line): string {
  const words = (secretsOf(index).length > 0 ? redactWordsOf(index, contentOf(line)) : contentOf(line)).trim();
  const quote = words.length > MAX_QUOTE_LENGTH ? `${words.slice(0, MAX_QUOTE_LENGTH).replace(/[\ud800-\udbff]$/, '')}…` : words;
  return l10n.t('Never loads: {0}', quote);
}

function lostEndOfIndex(start: StartFile, span: Span, config: Config): Finding {
  const { file, store } = start;
  const entries = lostEntries(file.document, span);
  const wholeEntries = entries.filter((line) => visiblePartOf(line).start >= span.start);
  const movable = start.budget.loadedText === '' ? [] : wholeEntries.filter(({ depth }) => depth <= 1);
  return {
    span,
    message: joinSentences(describeLimit(start), describeLoss(wholeEntries.length)),
    related: wholeEntries.slice(0, MAX_RELATED).map((line) => ({ file, span: visiblePartOf(line), message: describeEntry(file.document, line) })),
    fixes: () => movable.slice(0, MAX_FIXES).map((line) => ({
      title: l10n.t('Move line {0} above the cut', line.number),
      plan: (host) => planMoveAboveCut(host, config, store, line.contentStart),
    })),
  };
}

function lostMiddleOfSummary({ agent, budget: { size } }: StartFile, span: Span): Finding {
  const message = l10n.t(
    '{0} {1} loads only {2} of this summary\'s {3} bytes, and drops this middle part. Promote any rule in it that must always load.',
    agent.name, agent.measuredVersion, exactly(size.max), exactly(size.used));
  return { span, message };
}

export const notLoaded: Rule = {
  id: 'not-loaded',
  roles: ['index', 'summary'],

  checkFile(file, { config }) {
    const start = asStartFile(file, config);
    const cut = start?.budget.cut;
    if (!start || !cut) return [];
    const span = { start: cut.start, end: cut.end };
    return [file.role === 'index' ? lostEndOfIndex(start, span, config) : lostMiddleOfSummary(start, span)];
  },

  *checkStore({ host, snapshot }, report) {
    const agent = agents[snapshot.store.agent];
    for (const { path, failure } of snapshot.unreadable.filter(({ role }) => isStartRole(role))) {
      const message = failure === 'too-large'
        ? l10n.t('This file is over 4 MiB, so {0} loads little or none of it. Move its text into smaller files.', agent.name)
        : failure === 'not-utf8' && agent.whyMisencodedIsDropped?.(host, path);
      if (message) report(path, { span: NO_SPAN, message });
      yield;
    }
  },

  checkProject({ host, contexts, files }, report) {
    for (const context of contexts) {
      const { name, measuredVersion } = agents[context.agent];
      for (const { path, role, cut } of context.files) {
        if (role !== 'instructions' || !cut) continue;
        const file = fileAt(host, files, path);
        const message = file
          ? l10n.t('{0} {1} drops the {2} bytes from here on, because the instruction files together pass its size limit. Shorten them.',
            name, measuredVersion, exactly(byteLength(file.document.text.slice(cut.start, cut.end))))
          : l10n.t('{0} {1} drops the end of this file, because the instruction files together pass its size limit. Shorten them.', name, measuredVersion);
        report(file ?? path, { span: cut, message });
      }
      for (const { path, cause, reason } of context.skipped) {
        if (cause !== 'over-budget') continue;
        const file = fileAt(host, files, path);
        const span = file ? { start: firstLineOf(file.document).start, end: file.document.text.trimEnd().length } : NO_SPAN;
        report(file ?? path, { span, message: reason });
      }
    }
  },
};
