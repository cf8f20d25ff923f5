import type { Document } from '../document/document';
import { reversedParts, statementsOf, type Statement } from './statements';

/** A merged sentence seldom draws on more. */
const MAX_SOURCES = 6;
/** A term in more statements than this tells nothing of where a sentence came from. */
const MAX_HOLDERS = 200;
/** The shares of a statement's terms that must be found: in sentences made from it, in any that was reworded, and in one that was not. */
const SHARE = { derived: 0.2, reworded: 0.4, unchanged: 0.75 };

function keyOf({ words, place, isListedAsForbidden }: Statement): string {
  return `${place === 'description'} ${isListedAsForbidden} ${words.replace(/[\s.。]/g, '')}`;
}

function add<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

function holdersIn(statements: readonly Statement[]): Map<string, Statement[]> {
  const holders = new Map<string, Statement[]>();
  for (const statement of statements) for (const term of statement.terms) add(holders, term, statement);
  return holders;
}

/** Traces each statement of a rewrite to those of the original that it was made from, by the rare terms that they share. */
export class Alignment {
  private readonly holders: Map<string, Statement[]>;
  private readonly holdersAfter: Map<string, Statement[]>;
  private readonly keys: { readonly before: ReadonlySet<string>; readonly after: ReadonlySet<string> };
  private readonly sources = new Map<Statement, readonly Statement[]>();
  private readonly heirs = new Map<Statement | undefined, Statement[]>();
  /** The statements of the rewrite that the original does not have word for word. */
  readonly reworded: readonly Statement[];

  constructor(readonly before: Document, readonly after: Document) {
    this.holders = holdersIn(statementsOf(before).filter(({ place }) => place !== 'description'));
    this.holdersAfter = holdersIn(statementsOf(after));
    this.keys = { before: new Set(statementsOf(before).map(keyOf)), after: new Set(statementsOf(after).map(keyOf)) };
    this.reworded = statementsOf(after).filter((statement) => !this.keys.before.has(keyOf(statement)));
    for (const statement of this.reworded) this.sources.set(statement, this.trace(statement));
    for (const statement of this.reworded) add(this.heirs, this.sourcesOf(statement)[0], statement);
  }

  isUnchanged(original: Statement): boolean {
    return this.keys.after.has(keyOf(original));
  }

  /** The likeliest first. Empty for a statement that was not reworded. */
  sourcesOf(rewritten: Statement): readonly Statement[] {
    return this.sources.get(rewritten) ?? [];
  }

  /** The statements that were made chiefly from this one. */
  heirsOf(original: Statement): readonly Statement[] {
    return this.heirs.get(original) ?? [];
  }

  /** Where one of its heirs says the opposite in the same words. */
  reversals(original: Statement): { before: string; after: string }[] {
    return this.heirsOf(original).flatMap((rewritten) => reversedParts(this.before, original, this.after, rewritten));
  }

  /** How much of `terms` is among `found`, from 0 to 1, with rare terms counting for more. */
  share(terms: ReadonlySet<string>, found: ReadonlySet<string>): number {
    const all = this.weigh([...terms]);
    return all === 0 ? 0 : this.weigh([...terms].filter((term) => found.has(term))) / all;
  }

  /** Whether the rewrite's statements that `accepts` lets through still say these terms of an original statement. */
  carries(original: Statement, terms: ReadonlySet<string>, accepts: (rewritten: Statement) => boolean = () => true): boolean {
    // A description is no place for what the body said, since it is only a pointer to the body.
    const candidates = [...new Set([...terms].flatMap((term) => this.holdersAfter.get(term)?.slice(0, MAX_HOLDERS) ?? []))]
      .filter((candidate) => candidate.place !== 'description' || original.place === 'description');
    const derived = candidates.filter((candidate) => this.sourcesOf(candidate).includes(original) && accepts(candidate));
    return this.share(terms, new Set(derived.flatMap((candidate) => [...candidate.terms]))) >= SHARE.derived
      || candidates.some((candidate) => this.share(terms, candidate.terms) >= (this.sources.has(candidate) ? SHARE.reworded : SHARE.unchanged) && accepts(candidate));
  }

  private weigh(terms: readonly string[]): number {
    return terms.reduce((sum, term) => sum + 1 / Math.sqrt(this.holders.get(term)?.length ?? 1), 0);
  }

  /** Takes the original that explains most of the terms, then the one that explains most of the rest, and so on. */
  private trace({ terms }: Statement): Statement[] {
    const sources: Statement[] = [];
    for (let unexplained = [...terms]; sources.length < MAX_SOURCES;) {
      const shared = new Map<Statement, string[]>();
      for (const term of unexplained) for (const holder of this.holders.get(term)?.slice(0, MAX_HOLDERS) ?? []) add(shared, holder, term);
      const [best] = [...shared].map(([holder, common]) => ({ holder, weight: this.weigh(common) + this.share(holder.terms, terms) }))
        .sort((one, other) => other.weight - one.weight);
      if (!best) break;
      sources.push(best.holder);
      unexplained = unexplained.filter((term) => !best.holder.terms.has(term));
    }
    return sources;
  }
}
