import type { Steps } from './steps';

/** `other` covers pipes, devices and links that lead nowhere. */
export type EntryKind = 'file' | 'directory' | 'other';

export const PERMISSION_BITS = 0o777;

export interface FileStat {
  readonly kind: EntryKind;
  readonly bytes: number;
  readonly modifiedMs: number;
  /** The permission bits. */
  readonly mode?: number;
  /** How many names it has on the disk. */
  readonly hardLinks?: number;
}

/** A name in a folder. For a link, `kind` describes its target. */
export interface FolderEntry {
  readonly name: string;
  readonly kind: EntryKind;
  readonly isLink: boolean;
}

export type ReadFailure = 'missing' | 'denied' | 'not-a-file';

/** The part of `node:path` that the core uses, in the host's flavour. */
export interface PathApi {
  readonly sep: string;
  join(...parts: string[]): string;
  resolve(...parts: string[]): string;
  relative(from: string, to: string): string;
  dirname(path: string): string;
  basename(path: string, suffix?: string): string;
  extname(path: string): string;
  isAbsolute(path: string): boolean;
}

/** The core's only window on the machine. Paths are absolute, links are followed, and nothing throws. */
export interface Host {
  readonly platform: 'linux' | 'darwin' | 'win32';
  readonly path: PathApi;
  readonly home: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  now(): number;
  stat(path: string): FileStat | undefined;
  /** In no set order, unless the disk's own is asked for. Undefined when the folder is missing or cannot be listed. */
  list(folder: string, options?: { readonly inDiskOrder: boolean }): readonly FolderEntry[] | undefined;
  /** At most the first `maxBytes` of a regular file. */
  read(path: string, maxBytes: number): Uint8Array | ReadFailure;
  /** Undefined for a missing path, and for a link that dangles or loops. */
  realPath(path: string): string | undefined;
  /** A link's target as written, or undefined when the path is not a link. */
  readLink(path: string): string | undefined;
  /** Undefined outside a repository, and wherever running git is not allowed. */
  isIgnoredByGit(path: string): boolean | undefined;
  /** Those of the paths for which `isIgnoredByGit` is true, at the cost of one question. */
  ignoredByGit(paths: readonly string[]): Steps<readonly string[]>;
}
