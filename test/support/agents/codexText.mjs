/** The one text that Codex makes of a context's instruction files, or undefined when there are none. */
export function joinedInstructions({ files }, userFile) {
  const instructions = files.filter(({ role }) => role === 'instructions');
  const globalCount = instructions[0]?.path === userFile ? 1 : 0;
  return [instructions.slice(0, globalCount), instructions.slice(globalCount)]
    .filter((group) => group.length > 0)
    .map((group) => group.map(({ text }) => text).join('\n\n'))
    .join('\n\n--- project-doc ---\n\n') || undefined;
}
