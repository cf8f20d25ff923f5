import * as vscode from 'vscode';
import { relativePath } from '../../core/paths';
import { NOTE_STATUSES, NOTE_TYPES, shownDescriptionOf } from '../../core/store/note';
import type { SourceFile } from '../../core/store/store';
import type { Lens } from '../lens';
import { describeStatus } from '../statuses';
import { MARKDOWN_FILES } from './selector';

const MAX_TYPED_UNITS = 300;

type Choice = readonly [text: string, detail?: string];

function fieldChoices(before: string): { typed: string; choices: Choice[] } | undefined {
  const [, key, typed = ''] = /^[ \t]*(status|type):[ \t]+(\w*)$/.exec(before) ?? [];
  if (!key) return undefined;
  return { typed, choices: key === 'status' ? NOTE_STATUSES.map((status) => [status, describeStatus(status)]) : NOTE_TYPES.map((type) => [type]) };
}

async function linkChoices({ host, library }: Lens, file: SourceFile, before: string): Promise<{ typed: string; choices: Choice[] } | undefined> {
  const [, wiki, markdown] = /\[\[([^[\]]{0,200})$|\]\(([^()\s]{0,200})$/.exec(before) ?? [];
  const typed = wiki ?? markdown;
  if (typed === undefined || !file.store) return undefined;
  const notes = (await library.read(file.store)).files.filter(({ path, role }) => path !== file.path && role !== 'index');
  return {
    typed,
    choices: notes.map((note) => [
      wiki === undefined
        ? relativePath(host, host.path.dirname(file.path), note.path).replace(/[ ()%#]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)
        : host.path.basename(note.path, '.md'),
      shownDescriptionOf(note.document),
    ]),
  };
}

/** Completes note names in links, and `status` and `type` in frontmatter. */
export function provideCompletions(lens: Lens): vscode.Disposable {
  return vscode.languages.registerCompletionItemProvider(MARKDOWN_FILES, {
    async provideCompletionItems(document, position) {
      const file = lens.library.fileOf(document);
      const line = file?.document.lines[position.line];
      if (!file || !line) return [];
      const before = line.text.slice(Math.max(0, position.character - MAX_TYPED_UNITS), position.character);
      const { typed = '', choices = [] } = (line.kind === 'frontmatter' ? fieldChoices(before) : await linkChoices(lens, file, before)) ?? {};
      return choices.map(([label, detail]) => {
        const kind = line.kind === 'frontmatter' ? vscode.CompletionItemKind.EnumMember : vscode.CompletionItemKind.File;
        const item = new vscode.CompletionItem({ label, description: detail }, kind);
        item.range = new vscode.Range(position.translate(0, -typed.length), position);
        return item;
      });
    },
  }, '[', '(', ' ');
}
