import * as l10n from '@vscode/l10n';
import { parseTree, type Node, type ParseError } from 'jsonc-parser';
import { applyEdits, insertAt, type TextEdit } from '../edits/textEdit';
import { Refusal } from '../refusal';
import { lineEndingOf } from '../text/textFile';
import { HOOK_SCRIPT_NAME } from './scriptNames';

const EVENT = 'PostToolUse';
const MATCHER = 'Write|Edit|MultiEdit';
const TIMEOUT_SECONDS = 10;

const endOf = (node: Node): number => node.offset + node.length;

/** Of two equal keys the last one counts, as in `JSON.parse`. */
function member(node: Node | undefined, key: string): Node | undefined {
  return node?.type === 'object' ? node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1] : undefined;
}

const itemsOf = (node: Node | undefined): Node[] => (node?.type === 'array' ? node.children ?? [] : []);

/** Strict JSON, because Claude Code passes over a settings file with a comment in it. */
function parseSettings(text: string, shownPath: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true });
  const hooks = member(root, 'hooks');
  const expected = [[root, 'object'], [hooks, 'object'], [member(hooks, EVENT), 'array']] as const;
  const offset = errors[0]?.offset ?? expected.find(([node, type]) => node && node.type !== type)?.[0]?.offset;
  if (root && offset === undefined) return root;
  const line = text.slice(0, offset).split('\n').length;
  throw new Refusal(l10n.t('Nothing was changed, because {0} is not valid as settings at line {1}. Mend it and try again.', shownPath, line));
}

function ownCommands(root: Node): Node[] {
  return itemsOf(member(member(root, 'hooks'), EVENT))
    .flatMap((group) => itemsOf(member(group, 'hooks')))
    .flatMap((hook) => member(hook, 'command') ?? [])
    .filter(({ value }) => typeof value === 'string' && value.includes(HOOK_SCRIPT_NAME));
}

/** The person has joined the hook to a command of their own. */
function isCompound({ value }: Node): boolean {
  return /&&|[;|]/.test(String(value).replace(/'[^']*'|"[^"]*"/g, ''));
}

/** jsonc-parser's own `modify` reformats the lines around a change, so members are spliced in and out here. */
function append(text: string, container: Node, key: string | undefined, value: unknown): TextEdit {
  const indentAt = (offset: number): string => /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
  const step = /\n([ \t]{1,8})"/.exec(text)?.[1] ?? '  ';
  const last = container.children?.at(-1);
  const lineBreak = lineEndingOf(text) + (last ? indentAt(last.offset) : indentAt(container.offset) + step);
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const added = lineBreak + label + JSON.stringify(value, undefined, step).replaceAll('\n', lineBreak);
  if (last) return insertAt(endOf(last), `,${added}`);
  return { start: container.offset + 1, end: endOf(container) - 1, text: added + lineEndingOf(text) + indentAt(container.offset) };
}

/** Takes a value out, with every container that this leaves empty. */
function remove(value: Node): TextEdit {
  const entry = value.parent?.type === 'property' ? value.parent : value;
  const container = entry.parent ?? entry;
  const siblings = container.children ?? [];
  const [previous, next] = [siblings[siblings.indexOf(entry) - 1], siblings[siblings.indexOf(entry) + 1]];
  if (previous) return { start: endOf(previous), end: endOf(entry), text: '' };
  if (next) return { start: entry.offset, end: next.offset, text: '' };
  return container.parent ? remove(container) : { start: container.offset + 1, end: endOf(container) - 1, text: '' };
}

/** The settings with the hook in them once. Every other character stays. */
export function withHook(settings: string, shownPath: string, command: string): string {
  const text = settings.trim() === '' ? '{}\n' : settings;
  const root = parseSettings(text, shownPath);
  const [installed] = ownCommands(root);
  if (installed && (installed.value === command || isCompound(installed))) return text;
  if (installed) return applyEdits(text, [{ start: installed.offset, end: endOf(installed), text: JSON.stringify(command) }]);

  const group = { matcher: MATCHER, hooks: [{ type: 'command', command, timeout: TIMEOUT_SECONDS }] };
  const hooks = member(root, 'hooks');
  const groups = member(hooks, EVENT);
  if (groups) return applyEdits(text, [append(text, groups, undefined, group)]);
  return applyEdits(text, [hooks ? append(text, hooks, EVENT, [group]) : append(text, root, 'hooks', { [EVENT]: [group] })]);
}

export function withoutHook(text: string, shownPath: string): string {
  const [command] = text.trim() === '' ? [] : ownCommands(parseSettings(text, shownPath));
  const hook = command?.parent?.parent;
  if (!command || !hook) return text;
  if (isCompound(command)) throw new Refusal(l10n.t('In {0} the hook is part of a command of your own. Remove it there by hand.', shownPath));
  const group = hook.parent?.children?.length === 1 ? hook.parent.parent?.parent : undefined;
  return withoutHook(applyEdits(text, [remove(group ?? hook)]), shownPath);
}

export function turnsHooksOff(text: string): boolean {
  return member(parseTree(text), 'disableAllHooks')?.value === true;
}
