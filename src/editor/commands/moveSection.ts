import * as vscode from 'vscode';
import { Draft } from '../../core/edits/draft';
import { movableSectionsOf, planMoveSection, suggestSectionMove } from '../../core/edits/moveSection';
import { Refusal } from '../../core/refusal';
import { withUnsavedText } from '../model/buffers';
import { ask, choose, splitGlobs } from './prompts';
import { pinSelection, textPlaceOf, type Command } from './subject';

export const moveSection: Command = async (lens, subject) => {
  const place = textPlaceOf(subject);
  if (!place) throw new Refusal(vscode.l10n.t('Open a CLAUDE.md first.'));
  const [host, path] = [withUnsavedText(lens.host), place.uri.fsPath];
  const document = new Draft(host).document(path);
  const sections = movableSectionsOf(document).toSorted((one, other) => (other.end - other.start) - (one.end - one.start));
  if (sections.length === 0) throw new Refusal(vscode.l10n.t('The file has no section that can move. Give the part a heading first.'));
  const title = vscode.l10n.t('Move a section to .claude/rules/');
  const { heading } = await choose(title, sections.map((section) => ({
    value: section, label: section.title, description: vscode.l10n.t('{0} lines', document.lines.filter(({ start }) => start >= section.start && start < section.end).length),
  })));
  const findHeading = await pinSelection({ ...place, range: new vscode.Range(heading.number - 1, 0, heading.number - 1, 0) });
  const suggested = suggestSectionMove(host, path, document, heading.start);
  const name = await ask({ title, prompt: vscode.l10n.t('Its name in .claude/rules/'), value: suggested?.name });
  const globs = splitGlobs(await ask({ title, prompt: vscode.l10n.t('Load it only for files that match, such as src/api/**'), value: suggested?.globs.join(', ') }));
  await lens.changes.run((current) => planMoveSection(current, { path, offset: findHeading(current).start, name, globs }), { review: true });
};
