import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { lineAt, parseDocument } from '../../src/core/document/document.ts';
import { codeSpansOf, linksOf } from '../../src/core/document/inline.ts';
import { blockAt } from '../../src/core/document/structure.ts';

const RAW_KINDS = { fence: 'code', code: 'code', comment: 'comment' };

function* walk(node, ancestors = []) {
  yield { node, ancestors };
  for (const child of node.children ?? []) yield* walk(child, [...ancestors, node]);
}

const spanOf = ({ position }) => `${position.start.offset}-${position.end.offset}`;

function kindOf(node) {
  if (node.type === 'code') return 'code';
  if (node.type === 'html') return node.value.trimStart().startsWith('<!--') ? 'comment' : 'prose';
  return 'prose';
}

/** What a whole remark parse and the fast path each say of a text, fact by fact, in a form that can be compared. */
export function bothReadings(text) {
  const document = parseDocument(text);
  const bodyStart = document.frontmatter?.end ?? 0;
  const nodes = [...walk(unified().use(remarkParse).parse(text.slice(0, bodyStart).replace(/[^\r\n]/g, ' ') + text.slice(bodyStart)))];
  const lines = document.lines.filter((line) => line.kind !== 'frontmatter' && /[^\s>]/.test(line.text));
  const blocks = nodes.filter(({ ancestors }) => ['root', 'listItem', 'blockquote', 'list'].includes(ancestors.at(-1)?.type));
  // remark ends an item that holds an unclosed fence inside the marks of the next item's line.
  const endLineOf = ({ position: { start, end } }) => {
    const { kind, contentStart } = document.lines[end.line - 1];
    return end.line - Number(end.line > start.line && kind === 'item' && end.offset <= contentStart && contentStart < document.lines[end.line - 1].end);
  };
  const around = ({ number }) => blocks.map(({ node }) => node).filter((node) => node.position.start.line <= number && number <= endLineOf(node));
  const lastFilled = (number) => document.lines.slice(0, number).findLast((line) => /[^\s>]/.test(line.text))?.number;

  const remark = {
    lines: lines.map((line) => {
      const path = around(line);
      const isWrapped = path.at(-1)?.type === 'paragraph' && path.at(-1).position.start.line < line.number && line.kind !== 'table';
      const wrapsProse = isWrapped && document.lines[line.number - 2].kind !== 'table';
      const isSetext = path.at(-1)?.type === 'heading' && line.isWrapped;
      return `${line.number} ${kindOf(path.at(-1))} depth ${path.filter(({ type }) => type === 'listItem').length}${wrapsProse || isSetext ? ' wrapped' : ''}`;
    }),
    code: nodes.filter(({ node }) => node.type === 'inlineCode').map(({ node }) => spanOf(node)),
    links: nodes.filter(({ node }) => ['link', 'image', 'definition'].includes(node.type) && text[node.position.start.offset] !== '<').map(({ node }) => spanOf(node)),
    blocks: lines.map((line) => {
      const block = around(line).findLast(({ type }) => type === 'listItem') ?? around(line)[0];
      return `${line.number} in ${block.position.start.line}-${lastFilled(endLineOf(block))}`;
    }),
  };
  const ours = {
    lines: lines.map((line) => `${line.number} ${RAW_KINDS[line.kind] ?? 'prose'} depth ${line.depth}${line.isWrapped ? ' wrapped' : ''}`),
    code: codeSpansOf(document).map(({ start, end }) => `${start}-${end}`),
    links: linksOf(document).filter(({ kind }) => kind === 'markdown').map(({ start, end }) => `${start}-${end}`),
    blocks: lines.map((line) => {
      const block = blockAt(document, line.start);
      return `${line.number} in ${lineAt(document, block.start).number}-${lastFilled(lineAt(document, block.end - 1).number)}`;
    }),
  };
  return { remark, ours };
}
