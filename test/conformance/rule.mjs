/** The word that marks every line which a promotion may take out of memory. */
export const MARK = 'quokka';
export const RULE = `Never feed the ${MARK} after midnight. 深夜の給餌は禁止。`;
export const SKILL_NAME = `${MARK}-care`;
