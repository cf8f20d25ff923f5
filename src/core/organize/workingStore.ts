import * as l10n from '@vscode/l10n';
import { contentOf, isProse, parseDocument, type Document } from '../document/document';
import { fieldText } from '../document/frontmatter';
import { copiedFrom, Draft, type ChangeOptions } from '../edits/draft';
import { linkedPath, relinkEdits } from '../edits/relink';
import { applyEdits, type TextEdit } from '../edits/textEdit';
import type { Host } from '../host';
import { memoize } from '../memoize';
import { displayPath, isSamePath, relativePath } from '../paths';
import { Refusal } from '../refusal';
import { noteFieldsOf } from '../store/note';
import { linkGraphOf, type LinkGraph, type Reference } from '../store/references';
import { readStore, snapshotOf } from '../store/snapshot';
import type { SourceFile, Store, StoreSnapshot, UnreadableEntry } from '../store/store';
import { describeUnreadable, encodeText, lineEndingOf } from '../text/textFile';
import { editableIndexPath } from './indexPath';
import { freePath, isOnDisk } from './noteText';
import { wordingFor, type Wording } from './wording';

/** A file with its present text. */
export type OpenFile = Pick<SourceFile, 'path' | 'document'>;

/** The field that marks a note as a part of the index. */
export const SUB_INDEX_FIELD = 'role: index';

export const isSubIndex = memoize(({ frontmatter }: Document): boolean => fieldText(frontmatter, 'role') === 'index');

/** A store as a draft leaves it, so that each step of a plan can follow links without reading the store again. */
export class WorkingStore {
  readonly draft: Draft;
  readonly indexPath: string;
  readonly unreadable: readonly UnreadableEntry[];
  /** Counts the changes so far. */
  revision = 0;
  private readonly files: Map<string, SourceFile>;
  private readonly parsed = new WeakMap<Uint8Array, Document>();
  private current: StoreSnapshot | undefined;
  private language: Wording | undefined;

  constructor(readonly host: Host, readonly store: Store) {
    this.indexPath = editableIndexPath(host, store);
    this.draft = new Draft(host);
    const { files, unreadable } = readStore(host, store);
    this.files = new Map(files.map((file) => [file.path, file]));
    this.unreadable = unreadable;
  }

  get snapshot(): StoreSnapshot {
    return (this.current ??= snapshotOf(this.store, [...this.files.values()], this.unreadable));
  }

  get graph(): LinkGraph {
    return linkGraphOf(this.snapshot);
  }

  get index(): OpenFile {
    return this.open(this.indexPath);
  }

  /** The index, and the sub-indexes that it leads to. */
  get indexes(): OpenFile[] {
    return [this.index, ...this.graph.indexes().filter(({ role, document }) => role === 'note' && isSubIndex(document)).map(({ path }) => this.open(path))];
  }

  /** The language of the index, or of the notes where the index is empty. */
  get wording(): Wording {
    if (this.language) return this.language;
    const lines = this.index.document.lines.filter((line) => isProse(line) && line.kind !== 'heading').map(contentOf);
    const summaryOf = ({ document }: SourceFile): string => noteFieldsOf(document).description ?? document.text.slice(0, 500);
    return (this.language = wordingFor(lines.length > 0 ? lines : this.snapshot.files.map(summaryOf)));
  }

  /** The text that edits are to be made against. */
  open(path: string): OpenFile {
    const bytes = this.draft.bytes(path);
    const document = (bytes && this.parsed.get(bytes)) ?? this.draft.document(path);
    if (bytes) this.parsed.set(bytes, document);
    return { path, document };
  }

  /** The note at a path that the person chose. */
  note(path: string): SourceFile {
    const file = this.files.get(path) ?? this.snapshot.files.find((other) => isSamePath(this.host, other.path, path));
    if (file?.role === 'note') return file;
    const unreadable = this.unreadable.find((other) => isSamePath(this.host, other.path, path));
    const shown = displayPath(this.host, path);
    if (file) throw new Refusal(l10n.t('{0} is the index, which has to stay where it is. Choose notes only.', shown));
    if (unreadable) throw new Refusal(l10n.t('Nothing was changed, because of {0}. {1}', shown, describeUnreadable(unreadable)));
    throw new Refusal(l10n.t('{0} is not a note of this store.', shown));
  }

  /** The path that a reference leads to, even where no readable file is. */
  targetOf(from: OpenFile, reference: Reference, graph = this.graph): string | undefined {
    return graph.resolve(from, reference)?.path
      ?? (reference.kind === 'markdown' ? linkedPath(this.host, this.host.path.dirname(from.path), reference) : undefined);
  }

  /** A clean-up says nothing new, so the file keeps its time unless `options` say otherwise. */
  edit(path: string, edits: readonly TextEdit[], options?: ChangeOptions): void {
    if (edits.length === 0) return;
    this.draft.edit(path, edits, { modified: 'keep', ...options });
    this.refresh(path);
  }

  /** Writes a file whose text came from the index, with the index's line ending, time and permissions. */
  createFromIndex(path: string, text: string): void {
    const bytes = encodeText({ text: text.replace(/\r\n|\n|\r/g, lineEndingOf(this.index.document.text)), hasBom: false });
    this.write(path, bytes, copiedFrom(this.host, this.indexPath));
  }

  write(path: string, bytes: Uint8Array | undefined, options?: ChangeOptions): void {
    this.draft.write(path, bytes, options);
    this.refresh(path);
  }

  freePath(name: string): string {
    return freePath(this.host, this.host.path.join(this.store.path, name), (path) => this.files.has(path) || isOnDisk(this.host, path));
  }

  /** Text from one file, with its links right for another. */
  carry(text: string, fromPath: string, toPath: string): string {
    return applyEdits(text, relinkEdits(this.host, parseDocument(text), fromPath, toPath));
  }

  unreadableCautions(): string[] {
    return this.unreadable.map((entry) => l10n.t('{0} was passed over. {1}', displayPath(this.host, entry.path), describeUnreadable(entry)));
  }

  private refresh(path: string): void {
    const bytes = this.draft.bytes(path);
    this.revision++;
    this.current = undefined;
    if (!bytes) return void this.files.delete(path);
    this.files.set(path, {
      ...this.open(path), store: this.store, bytes: bytes.length, role: path === this.indexPath ? 'index' : 'note',
      relativePath: relativePath(this.host, this.store.path, path), modifiedMs: this.files.get(path)?.modifiedMs ?? this.host.now(),
    });
  }
}
