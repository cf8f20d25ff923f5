import type { SourceFile, Store, UnreadableEntry } from '../../core/store/store';
import type { Span } from '../../core/text/span';

export interface StoreNode {
  readonly kind: 'store';
  readonly id: string;
  readonly store: Store;
}

export interface GroupNode {
  readonly kind: 'group';
  readonly id: string;
  readonly label: string;
  readonly icon: string;
  readonly children: readonly TreeNode[];
}

export interface FileNode {
  readonly kind: 'file';
  readonly id: string;
  readonly file: SourceFile;
  /** Values that other files of its store show to be secrets. */
  readonly secrets: readonly string[];
  readonly children: readonly TreeNode[];
}

export interface UnreadableNode {
  readonly kind: 'unreadable';
  readonly id: string;
  readonly store: Store;
  readonly entry: UnreadableEntry;
}

/** A part of a file, such as one of Codex's task groups. */
export interface PassageNode {
  readonly kind: 'passage';
  readonly id: string;
  readonly label: string;
  readonly file: SourceFile;
  readonly span: Span;
}

/** A sentence about something that could not be read. */
export interface WarningNode {
  readonly kind: 'warning';
  readonly id: string;
  readonly message: string;
  readonly path?: string;
}

export type TreeNode = StoreNode | GroupNode | FileNode | UnreadableNode | PassageNode | WarningNode;

export function storeNode(store: Store): StoreNode {
  return { kind: 'store', id: store.path, store };
}
