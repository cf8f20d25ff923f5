import type { Document } from '../document/document';
import { decodeTarget } from '../document/inline';
import { memoize, memoizeLasting } from '../memoize';
import { memoizeSteps, runSteps, type Steps } from '../steps';
import { noteFieldsOf } from './note';
import { isEntryReference, MAX_NAME_UNITS, referencesOf, type Reference } from './references';
import type { SourceFile, StoreSnapshot } from './store';

export interface IncomingReference {
  readonly from: SourceFile;
  readonly reference: Reference;
}

/** The file that holds a reference. It may be newer than the snapshot, or lie outside it. */
type Referrer = Pick<SourceFile, 'path' | 'document'>;

interface Listed {
  readonly paths: ReadonlySet<string>;
  readonly indexes: readonly SourceFile[];
}

const MIN_ENTRIES_IN_MIXED_INDEX = 5;
/** システム構成.md is not 構成.md, while 詳細は構成.md is, and 毎回デプロイ.md is デプロイ.md. */
const WITHIN_WORD = /^(?:[\w-]{2}|[ァ-ヺー]{2}|[ァ-ヺー一-鿿][一-鿿])/;
/** As in 上記構成.md, "the above". */
const POINTING_WORD = /(?:[上下左右]記|[前後先上]述|別途|参照)$/;
/** README.md is the repository's, even beside a note named readme.md. */
const IN_CAPITALS = /^[A-Z]{3,}\.md$/;

/** An absolute path with forward slashes and no dots, in one Unicode form. */
function keyOf(path: string): string {
  const segments: string[] = [];
  for (const segment of path.normalize().split(/[\\/]/)) {
    if (segment === '..') segments.pop();
    else if (segment !== '.' && segment !== '') segments.push(segment);
  }
  return segments.join('/');
}

/** Agents write `[[deploy-method]]` for `deploy_method.md`. */
function wikiKeyOf(name: string): string {
  return name.normalize().toLowerCase().replace(/\.md$/, '').replace(/[\s_-]+/g, '-');
}

function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

const pathKeyOf = memoize(({ relativePath }: SourceFile): string => wikiKeyOf(relativePath));

const nameKeyOf = memoizeLasting((document: Document): string => wikiKeyOf(noteFieldsOf(document).name ?? ''));

/** Mostly a list of other files, as opposed to a note that ends in a few related links. */
const isListOfFiles = memoizeLasting((document: Document): boolean => {
  const entries = referencesOf(document).filter((reference) => isEntryReference(document, reference));
  if (entries.every(({ kind }) => kind === 'wiki') && entries.length < 2) return false;
  const blocks = document.lines.filter(({ kind, isWrapped }) => !isWrapped && (kind === 'item' || kind === 'text' || kind === 'table'));
  return entries.length * 3 >= blocks.length * 2 || entries.filter(({ kind }) => kind === 'markdown').length >= MIN_ENTRIES_IN_MIXED_INDEX;
});

/** A note whose job is to list other notes. */
export function isSubIndex({ relativePath, document }: SourceFile): boolean {
  return /(?:^|\/)(?:memory|index|readme)\.md$/i.test(relativePath) || isListOfFiles(document);
}

function tableOf(files: readonly SourceFile[], ...spellings: ((file: SourceFile) => string)[]): Map<string, SourceFile> {
  const table = new Map<string, SourceFile>();
  for (const spell of spellings) {
    for (const file of files) {
      const key = spell(file);
      if (key !== '' && !table.has(key)) table.set(key, file);
    }
  }
  return table;
}

/** Which file of a store names which. It needs no disk, and each table is built when first asked for. */
export class LinkGraph {
  private readonly root: string;
  private readonly byPath: ReadonlyMap<string, SourceFile>;
  private byLowerPath?: ReadonlyMap<string, SourceFile>;
  private byFileName?: ReadonlyMap<string, SourceFile>;
  private byStem?: ReadonlyMap<string, SourceFile>;
  private byName?: ReadonlyMap<string, SourceFile>;
  private unusualNameLengths?: readonly number[];
  private static readonly incomingOf = memoizeSteps((graph: LinkGraph) => graph.collectIncoming());
  private static readonly listedBy = memoizeSteps((graph: LinkGraph) => graph.walkIndexes());

  constructor(private readonly snapshot: StoreSnapshot) {
    this.root = keyOf(snapshot.store.path);
    this.byPath = tableOf(snapshot.files, ({ relativePath }) => `${this.root}/${relativePath.normalize()}`);
  }

  /** The store's file that a reference means, forgiving case. Undefined for URLs, and for whatever lies outside the store. */
  resolve(from: Referrer, reference: Reference): SourceFile | undefined {
    const { kind, target } = reference;
    if (kind === 'wiki') return this.resolveWikilink(target);
    if (kind === 'bare') return this.resolveBareName(from, reference);
    if (target === '') return undefined;
    return this.atPath(from, decodeTarget(target).replace(/^file:\/\//, '')) ?? this.atPath(from, target) ?? this.beforeLineNumber(from, target);
  }

  /** The references to a file from the store's other files. */
  incoming(file: Pick<SourceFile, 'path'>): readonly IncomingReference[] {
    return runSteps(this.followAll()).get(file.path) ?? [];
  }

  /** Works out every file's incoming references, for a caller that must not block while `incoming` does so. */
  followAll(): Steps<ReadonlyMap<string, readonly IncomingReference[]>> {
    return LinkGraph.incomingOf(this);
  }

  /** The start file names it, or a sub-index does. A passing mention in another note does not count. */
  isReachable(file: Pick<SourceFile, 'path'>): boolean {
    return runSteps(this.followIndexes()).paths.has(file.path);
  }

  /** The start file, then each reachable note that is itself a list of notes. */
  indexes(): readonly SourceFile[] {
    return runSteps(this.followIndexes()).indexes;
  }

  /** Works out what the indexes list, for a caller that must not block while `isReachable` or `indexes` does so. */
  followIndexes(): Steps<Listed> {
    return LinkGraph.listedBy(this);
  }

  private atPath(from: Referrer, written: string): SourceFile | undefined {
    const sibling = from.path === this.snapshot.startFile?.path ? this.byPath.get(`${this.root}/${written}`) : undefined;
    if (sibling) return sibling;
    const key = written.startsWith('~/') ? this.keyFromHome(written) : keyOf(/^(?:[a-z]:)?[\\/]/i.test(written) ? written : `${from.path}/../${written}`);
    return this.byPath.get(key)
      ?? (this.byLowerPath ??= new Map([...this.byPath].map(([path, file]) => [path.toLowerCase(), file]))).get(key.toLowerCase());
  }

  private beforeLineNumber(from: Referrer, target: string): SourceFile | undefined {
    const path = /^(.+\.md):\d{1,7}$/.exec(target)?.[1];
    return path === undefined ? undefined : this.atPath(from, decodeTarget(path));
  }

  /** The home folder is whichever folder above the store makes the path lead into it. */
  private keyFromHome(written: string): string {
    const below = keyOf(written.slice(2));
    const home = `/${this.root}/`.indexOf(`/${below.split('/', 1)[0]}/`);
    return home < 0 ? '' : this.root.slice(0, home) + below;
  }

  private resolveWikilink(target: string): SourceFile | undefined {
    const { files } = this.snapshot;
    const exact = this.byPath.get(`${this.root}/${target}.md`);
    if (exact) return exact;
    const key = wikiKeyOf(target);
    this.byStem ??= tableOf(files, pathKeyOf, (file) => fileNameOf(pathKeyOf(file)));
    return this.byStem.get(key) ?? (this.byName ??= tableOf(files, ({ document }) => nameKeyOf(document))).get(key);
  }

  private resolveBareName(from: Referrer, { target, end }: Reference): SourceFile | undefined {
    const names = (this.byFileName ??= tableOf(this.snapshot.files, ({ relativePath }) => fileNameOf(relativePath).normalize()));
    const exact = this.atPath(from, target) ?? this.byPath.get(`${this.root}/${target.normalize()}`);
    if (/[\\/]/.test(target)) return exact;
    if (IN_CAPITALS.test(target)) return exact?.relativePath.endsWith(target) ? exact : names.get(target);
    // Where a name with spaces or Japanese in it begins, only the store's own names can tell.
    this.unusualNameLengths ??= [...new Set([...names.keys()].filter((name) => /[^\w.-]/.test(name)).map(({ length }) => length))]
      .sort((one, other) => other - one);
    const before = this.unusualNameLengths.length === 0 ? '' : from.document.text.slice(Math.max(0, end - MAX_NAME_UNITS), end).normalize();
    for (const length of this.unusualNameLengths) {
      if (exact && length <= target.normalize().length) break;
      const file = names.get(before.slice(-length));
      const startsMidWord = before.length > length && WITHIN_WORD.test(before.slice(-length - 1)) && !POINTING_WORD.test(before.slice(0, -length));
      if (file && !startsMidWord) return file;
    }
    return exact ?? names.get(target.normalize());
  }

  private *collectIncoming(): Steps<Map<string, IncomingReference[]>> {
    const incoming = new Map(this.snapshot.files.map(({ path }): [string, IncomingReference[]] => [path, []]));
    for (const from of this.snapshot.files) {
      for (const reference of referencesOf(from.document)) {
        const file = this.resolve(from, reference);
        if (file && file !== from) incoming.get(file.path)?.push({ from, reference });
      }
      yield;
    }
    return incoming;
  }

  private *walkIndexes(): Steps<Listed> {
    const indexes = this.snapshot.startFile ? [this.snapshot.startFile] : [];
    const paths = new Set(indexes.map(({ path }) => path));
    for (const index of indexes) {
      yield;
      for (const reference of referencesOf(index.document)) {
        const file = this.resolve(index, reference);
        if (!file || paths.has(file.path)) continue;
        paths.add(file.path);
        if (isSubIndex(file)) indexes.push(file);
        yield;
      }
    }
    return { paths, indexes };
  }
}

export const linkGraphOf = memoize((snapshot: StoreSnapshot): LinkGraph => new LinkGraph(snapshot));
