import type { Rewording } from './language';
import { LANGUAGES } from './languages';

type Rewriter = (text: string) => string;

/** A longer text is copied, and not said again in other words. */
const MAX_UNITS = 140;
const MARKS_AND_WRAPS = /\*+|\s{2,}|[^\S ]/g;

/** A text that no step changes is given back as it is. */
function rewriterOf(steps: readonly Rewording[], script: RegExp | undefined, prepare: Rewriter): Rewriter {
  const anySign = new RegExp(steps.map(([sign]) => sign.source.replaceAll(' ', '\\W')).join('|'), 'is');
  return (text) => {
    if (text.length > MAX_UNITS || script?.test(text) === false || !anySign.test(text)) return text;
    const plain = prepare(text.normalize('NFKC').replace(MARKS_AND_WRAPS, (marks) => (marks.startsWith('*') ? '' : ' ')));
    const words = steps.reduce((sentence, [sign, pattern, replacement]) => (sign.test(sentence) ? sentence.replace(pattern, replacement) : sentence), plain);
    return words === plain ? text : words;
  };
}

function inEveryLanguage(kind: 'spellings' | 'rewordings', prepare: Rewriter): Rewriter {
  const rewriters = LANGUAGES.flatMap(({ script, [kind]: steps }) => (steps ? [rewriterOf(steps, script, prepare)] : []));
  return (text) => rewriters.reduce((words, rewrite) => rewrite(words), text);
}

/** The text with one word for each set of synonyms. */
export const respelled = inEveryLanguage('spellings', (text) => text);

/** A respelled text in the usual form of what it says. */
export const reworded = inEveryLanguage('rewordings', (text) => text.toLowerCase());
