const FRONTMATTER = '---\nname: pager\ndescription: How the pager works\ntype: project\n---\n';

/** A note, a fair rewrite of it, and one that loses its open state. */
export const NOTE = `${FRONTMATTER}We spent the afternoon on the pager, which lives in \`src/pager.ts\`. It is not deployed yet.\n\nNever sort by a column that is not unique.\n`;
export const FAIR = `${FRONTMATTER}The pager (\`src/pager.ts\`) is not deployed yet. Never sort by a non-unique column.\n`;
export const LOSSY = FAIR.replace(' is not deployed yet', '');

/** A text as a model that follows the prompt would send it. */
export const tagged = (text) => `<rewritten-note>\n${text}</rewritten-note>`;
