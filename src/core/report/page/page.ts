import type { TokenCounter } from '../../text/tokens';
import type { Action, Place } from '../report';
import type { StoreNamer } from '../storeNames';

/** What a button on the page stands for. */
export type Target =
  | { readonly kind: 'place'; readonly place: Place }
  | { readonly kind: 'action'; readonly action: Action }
  | { readonly kind: 'refresh' | 'save' };

/** What every section is drawn with. */
export interface Page {
  readonly count: TokenCounter;
  readonly nameOf: StoreNamer;
  /** Whether there is more than one store, so that a note needs its store's name. */
  readonly namesStores: boolean;
  /** Gives the key that a button sends to the editor. Undefined in the file, which has no buttons. */
  readonly keyFor: ((target: Target) => string) | undefined;
}
