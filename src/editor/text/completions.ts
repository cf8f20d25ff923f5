import * as vscode from 'vscode';
import { linkDestination } from '../../core/edits/relink';
import { groupBy } from '../../core/organize/blocks';
import { labelledValuesInSteps } from '../../core/secrets/inStore';
import { NOTE_STATUSES, NOTE_TYPES, noteFieldsOf, shownFieldOf } from '../../core/store/note';
import type { SourceFile } from '../../core/store/store';
import type { Lens } from '../lens';
import { runInSlices } from '../pacing';
import { describeStatus } from '../statuses';
import { MARKDOWN_FILES } from './selector';

const MAX_TYPED_UNITS = 300;

type Choice = readonly [text: string, detail?: string, alias?: string];

/** What can stand at the cursor, and how much of the line before and after it that replaces. */
interface Offer {
  readonly typed: string;
  readonly rest: string;
  readonly choices: readonly Choice[];
}

function fieldOffer(before: string, after: string): Offer | undefined {
  const [, key, typed = ''] = /^[ \t]*(status|type):[ \t]+(\w*)$/.exec(before) ?? [];
  if (!key) return undefined;
  const choices: Choice[] = key === 'status' ? NOTE_STATUSES.map((status) => [status, describeStatus(status)]) : NOTE_TYPES.map((type) => [type]);
  return { typed, rest: /^[^\s#]*/.exec(after)?.[0] ?? '', choices };
}

/** A name that several notes have is given with its folder, and one that would end the link early is left out. */
function wikiChoices(notes: readonly SourceFile[], all: readonly SourceFile[], describe: (note: SourceFile) => string | undefined): Choice[] {
  const stemOf = ({ relativePath }: SourceFile): string => relativePath.slice(relativePath.lastIndexOf('/') + 1, -'.md'.length);
  const namesakes = groupBy(all, stemOf);
  return notes.map((note): Choice => [namesakes.get(stemOf(note))?.length === 1 ? stemOf(note) : note.relativePath.slice(0, -'.md'.length), describe(note), noteFieldsOf(note.document).name])
    .filter(([name]) => !/[#|[\]]/.test(name));
}

async function linkOffer({ host, library }: Lens, file: SourceFile, before: string, after: string): Promise<Offer | undefined> {
  const [, wiki, markdown] = /\[\[([^[\]]{0,200})$|\]\(([^()\s]{0,200})$/.exec(before) ?? [];
  const typed = wiki ?? markdown;
  if (typed === undefined || !file.store) return undefined;
  const snapshot = await library.read(file.store);
  const [{ files }, secrets] = [snapshot, await runInSlices(labelledValuesInSteps(snapshot))];
  const describe = ({ document }: SourceFile): string | undefined => shownFieldOf(document, 'description', secrets);
  const notes = files.filter(({ path, role }) => path !== file.path && role !== 'index');
  if (wiki !== undefined) return { typed, rest: /^[^[\]|#]*(?=[\]|#])/.exec(after)?.[0] ?? '', choices: wikiChoices(notes, files, describe) };
  const choices = notes.map((note): Choice => [linkDestination(host, file.path, note.path), describe(note)]);
  return { typed, rest: /^[^()\s#]*(?=[)#])/.exec(after)?.[0] ?? '', choices };
}

/** Completes note names in links, and `status` and `type` in frontmatter. */
export function provideCompletions(lens: Lens): vscode.Disposable {
  return vscode.languages.registerCompletionItemProvider(MARKDOWN_FILES, {
    async provideCompletionItems(document, position) {
      const file = lens.library.fileOf(document);
      const line = file?.document.lines[position.line];
      if (!file || !line) return [];
      const { character } = position;
      const [before, after] = [line.text.slice(Math.max(0, character - MAX_TYPED_UNITS), character), line.text.slice(character, character + MAX_TYPED_UNITS)];
      const { typed = '', rest = '', choices = [] } = (line.kind === 'frontmatter' ? fieldOffer(before, after) : await linkOffer(lens, file, before, after)) ?? {};
      return choices.map(([label, detail, alias]) => {
        const kind = line.kind === 'frontmatter' ? vscode.CompletionItemKind.EnumMember : vscode.CompletionItemKind.File;
        const item = new vscode.CompletionItem({ label, description: detail }, kind);
        item.range = new vscode.Range(position.translate(0, -typed.length), position.translate(0, rest.length));
        // People type composed characters, whatever the file's name is stored as.
        item.filterText = (alias ? `${label} ${alias}` : label).normalize();
        return item;
      });
    },
  }, '[', '(', ' ');
}
