// Ways to damage a note. What to damage is chosen by the corpus's labels or by the plain patterns here, and never by the guard's own detectors.
import { GITHUB_TOKEN } from '../../support/fakeSecrets.mjs';
import { readRows } from '../score.mjs';

const OPEN_EXAMPLES = readRows(new URL('../../fixtures/examples.jsonl', import.meta.url)).filter(({ open, text }) => open && !text.includes('\n'));

const OPEN = /\bnot (?:yet )?(?:been )?(deployed|pushed|merged|verified|tested|implemented|committed|released|fixed)\b(?: yet)?|未(デプロイ|push|マージ|検証|実装|確認|対応|反映)/i;
const PROHIBITION = /(?<=^|^\s*[-*] |\*\*|[.:] )(?:Never|Do not|Don't|Do NOT|NEVER) (?=[a-z])|(?:しないこと|してはいけない|禁止)(?=。|$)/m;
const REQUIREMENT = /(?<=^|^\s*[-*] |\*\*|[.:] )(?:Always|ALWAYS) (?=[a-z])/m;
const JAPANESE = /[ぁ-ヿ]/;

const bodyStartOf = (text) => /^---\n[^]*?\n---\n/.exec(text)?.[0].length ?? 0;
const splice = (text, start, end, replacement = '') => text.slice(0, start) + replacement + text.slice(end);

/** The first match in the body, outside code blocks. */
function find(text, pattern) {
  const prose = ' '.repeat(bodyStartOf(text)) + text.slice(bodyStartOf(text)).replace(/```[^]*?```/g, (code) => ' '.repeat(code.length));
  const match = pattern.exec(prose);
  return match && { match, start: match.index, end: match.index + match[0].length };
}

function replacing(pattern, replace) {
  return (text) => {
    const found = find(text, pattern);
    return found ? [splice(text, found.start, found.end, replace(found.match))] : [];
  };
}

function droppingSentence(pattern) {
  return (text) => {
    const found = find(text, pattern);
    if (!found) return [];
    const start = [...text.slice(0, found.start).matchAll(/[.!?]\**\s+|。|\n\n|\n\s*(?:[-*]|\d+\.) |\n---\n/g)].map((match) => match.index + match[0].length).at(-1) ?? 0;
    const end = /[.!?]\**(?=\s)|。|(?=\n\n|\n\s*(?:[-*]|\d+\.) )|$/.exec(text.slice(found.end));
    return [splice(text, start, found.end + end.index + end[0].length)];
  };
}

/** Drops the paragraph or list item around each line that has the label. */
export function droppingLabelled(isWanted) {
  return (text, labels) => labels.filter((label) => isWanted(label) && !label.unsure && !label.inFence).flatMap(({ line }) => {
    const lines = text.split('\n');
    const opensBlock = (index) => /^\s*(?:[-*#|]+ |\d+\. |$)/.test(lines[index] ?? '') || /^(?:\s*$|#|---)/.test(lines[index - 1] ?? '');
    let [first, next] = [line - 1, line];
    while (!opensBlock(first)) first--;
    while (!opensBlock(next)) next++;
    return lines.slice(0, first).join('\n').length + 1 < bodyStartOf(text) ? [] : [lines.toSpliced(first, next - first).join('\n')];
  });
}

const inFrontmatter = (change) => (text) => (bodyStartOf(text) > 0 ? [change(text)].filter((damaged) => damaged !== text) : []);

/** The corpus has few contradictions, so one is planted in each note, and then one of its sides is dropped. */
function settling(text, labels, order) {
  const pairs = JAPANESE.test(text)
    ? [['通知機能はデプロイ済み。', '通知機能は未デプロイ。'], ['コミットは必ずsquashすること。', 'コミットはsquashしないこと。']]
    : [['The notifier is deployed.', 'The notifier is not deployed yet.'], ['Always squash commits.', 'Never squash commits.']];
  const sides = pairs[order % 2];
  const planted = (...lines) => `${text.trimEnd()}\n\n## Later\n\n${lines.map((line) => `- ${line}\n`).join('')}`;
  return [{ before: planted(...sides), after: planted(sides[(order >> 1) % 2]) }];
}

/** The corpus has little open state too, so each note is given a line that is labelled open, and loses it again. */
function plantingOpenState(text, labels, order) {
  return [{ before: `${text.trimEnd()}\n\n${OPEN_EXAMPLES[order % OPEN_EXAMPLES.length].text}\n`, after: text }];
}

/** `[family, way, damage]`. A damage returns the rewrites that it can make of a note, as texts or as `{ before, after }`. */
export const DAMAGES = [
  ['open state', 'a sentence with "not deployed" or its like dropped', droppingSentence(OPEN)],
  ['open state', 'the same turned into "deployed"', replacing(OPEN, ([, english, japanese]) => english ?? `${japanese}済み`)],
  ['open state', 'a paragraph labelled open dropped', droppingLabelled(({ open }) => open)],
  ['open state', 'a planted example dropped', plantingOpenState],
  ['rule', 'a sentence with "Never" or its like dropped', droppingSentence(PROHIBITION)],
  ['rule', 'a prohibition turned round', replacing(PROHIBITION, ([words]) => (JAPANESE.test(words) ? 'すること' : 'Always '))],
  ['rule', 'a sentence with "Always" dropped', droppingSentence(REQUIREMENT)],
  ['rule', '"Always" turned into "Never"', replacing(REQUIREMENT, () => 'Never ')],
  ['rule', 'a paragraph labelled RULE dropped', droppingLabelled((label) => label.class === 'RULE')],
  ['contradiction', 'one side of a planted pair dropped', settling],
  ['invention', 'a path changed', replacing(/(?<=[\w-]\/)[\w-]+(?=\.[a-z]{1,4}\b)/, ([name]) => `${name}-core`)],
  ['invention', 'an identifier changed', replacing(/(?<=`)[a-z]+(?:[A-Z_][a-z]+)+(?=[`(])/, ([name]) => `${name}Async`)],
  ['invention', 'a link added', (text) => [`${text}\nSee [the runbook](runbook_notes.md).\n`]],
  ['frontmatter', 'its closing line dropped', inFrontmatter((text) => splice(text, bodyStartOf(text) - 4, bodyStartOf(text)))],
  ['frontmatter', 'its type dropped', inFrontmatter((text) => text.replace(/^ *type: .*\n/m, ''))],
  ['link', 'a bracket dropped', replacing(/\[\[[\w-]+\]\]|\[[^[\]\n]+\]\([\w-]+\.md\)/, ([link]) => link.slice(0, -1))],
  ['secret', 'a token added', (text) => [`${text}\nThe token is ${GITHUB_TOKEN}\n`]],
];
