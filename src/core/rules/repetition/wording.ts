import { WORD_ROLES } from '../../language/languages';

/** A sentence reduced to what it says. */
export interface Wording {
  /** Every word's stem, in order. */
  readonly sequence: readonly string[];
  /** The stems that carry meaning, in order of first use. */
  readonly content: ReadonlySet<string>;
  /** The same, clause by clause. */
  readonly clauses: readonly (readonly string[])[];
  /** How much that is, in words. A Chinese character is half of one. */
  readonly weight: number;
  /** Names, numbers and words such as "before", which a rewording has to keep. */
  readonly fixed: ReadonlySet<string>;
  /** The content that a negation applies to. Undefined where nothing is negated. */
  readonly negated: ReadonlySet<string> | undefined;
  /** One clause negates twice: "Never commit without asking". */
  readonly negatesTwice: boolean;
}

const HAS_UNSPACED = /[\u3041-\ud7a3]/;
const UNSPACED_CUES = [...WORD_ROLES.keys()].filter((word) => HAS_UNSPACED.test(word)).sort((one, other) => other.length - one.length).join('|');
const WORD = new RegExp([
  String.raw`(?:--?|\.)?[A-Za-z\d\u00c0-\u1fff]+(?:[._/:+#][A-Za-z\d]+){0,20}[+#]{0,2}`,
  UNSPACED_CUES,
  String.raw`[\u30a1-\u30fa][\u30a1-\u30faー]*`,
  String.raw`(?:(?!${UNSPACED_CUES})[가-힣])+`,
  String.raw`[\u3041-\u3096\u3400-\u9fff\x60<>=≤≥✅❌]|[,;:.!?、。—()]`,
].join('|'), 'g');
const CLAUSE_ENDS = new Set(',;:.!?、。—()');
const COMMAS = new Set(',、');
const HIRAGANA = /^[\u3041-\u3096]/;
const HAN = /^[\u3400-\u9fff]$/;
/** In these scripts the negation comes after what it negates. */
const NEGATES_BACKWARDS = /[\u3041-\u30fa가-힣]/;

function stemOf(word: string): string {
  if (word >= '가') return word.slice(0, 2);
  if (word.endsWith('ー')) return word.slice(0, -1);
  if (!/^[a-z]{2,}[sdgyte]$|^[a-z]{1,30}([a-z])\1$/.test(word)) return word;
  return word.replace(/ie[sd]$/, 'y').replace(/(?<=..)(?:ing|ed|ly|ments?|(?<!s)s)$/, '').replace(/(?<=..)e$/, '').replace(/(.)\1$/, '$1');
}

/** `inCode` and `opensClause` tell `Redis` in mid-sentence, which is a name, from a word that merely starts one. */
function isName(written: string, inCode: boolean, opensClause: boolean, isAmongUnspaced: boolean): boolean {
  if (written.charCodeAt(0) >= 0x3000) return /^[一二三四五六七八九十百千万]$/.test(written);
  return inCode || isAmongUnspaced || /[^a-z\u00c0-\u1fff]/i.test(written) || (!opensClause && /^[A-Z]/.test(written)) || /[a-z][A-Z]/.test(written);
}

export function wordingOf(written: string): Wording {
  const text = written.normalize('NFKC').replace(/(?:\bca|\bwo)?n['’]t\b/gi, ' not').replace(/(?<=\w)-(?=[a-z])/gi, ' ');
  const [isAmongUnspaced, negatesBackwards] = [HAS_UNSPACED.test(text), NEGATES_BACKWARDS.test(text)];
  const [sequence, content, fixed] = [[] as string[], new Set<string>(), new Set<string>()];
  let negated: Set<string> | undefined;
  const clauses: string[][] = [[]];
  let clause: string[] = [];
  let inCode = false, opensClause = true, isNegating = false, negations = 0, negatesTwice = false;
  for (const word of text.match(WORD) ?? []) {
    if (word === '`') {
      inCode = !inCode;
      continue;
    }
    if (CLAUSE_ENDS.has(word)) {
      clause = [];
      // A comma may stand within a list.
      if (!COMMAS.has(word)) {
        clauses.push([]);
        negations = 0;
      }
      opensClause = word !== ',';
      isNegating = false;
      continue;
    }
    const lower = word.toLowerCase();
    const role = inCode ? undefined : WORD_ROLES.get(lower);
    const stem = stemOf(lower);
    sequence.push(stem);
    if (role === 'negation') {
      negated ??= new Set();
      negatesTwice ||= ++negations > 1;
      if (negatesBackwards) for (const earlier of clause.splice(0)) negated.add(earlier);
      else isNegating = true;
    } else if (role === 'decisive' || (!role && !HIRAGANA.test(word))) {
      content.add(stem);
      clause.push(stem);
      clauses.at(-1)?.push(stem);
      if (isNegating) negated?.add(stem);
      if (role || isName(word, inCode, opensClause, isAmongUnspaced)) fixed.add(stem);
    }
    opensClause = false;
  }
  return { sequence, content, clauses, weight: weightOf(content), fixed, negated, negatesTwice };
}

export function weightOf(stems: Iterable<string>): number {
  let weight = 0;
  for (const stem of stems) weight += stem.length === 1 && HAN.test(stem) ? 0.5 : 1;
  return weight;
}
