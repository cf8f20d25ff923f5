/** By language, how a sentence says that a file is gone, is yet to come, is only an example, or lies elsewhere. */
const ABSENCE_CUES: Readonly<Record<string, readonly string[]>> = {
  english: [
    String.raw`\b(?:delet|remov|renam|mov|migrat|replac|retir|relocat|creat|generat|writ|emit|produc|extract|propos|scaffold|supersed|deprecat)(?:e|s|es|ed|ing|ion)?\b`,
    String.raw`\b(?:no longer|used to|formerly|previously|old|legacy|gone|dropped|was|were|missing|absent|nonexistent|exists?|existed|stale|dead)\b`,
    String.raw`\b(?:no|not|never|without|new|add|will|would|planned|todo|future|if|written|output|throwaway|scratch|temporary|untracked|branch)\b`,
    String.raw`\b(?:e\.g|for example|such as|like|upstream|repo|repository|fixture|gitignored?)\b|n['’]t\b|→|->`,
  ],
  japanese: ['削除|廃止|移動|移行|移設|改名|リネーム|統合|撤去|旧|以前|かつて|存在しな|無い|ない|作成|新規|新設|生成|出力|追加|予定|例|ブランチ|リポジトリ|だった|あった'],
  chinese: ['删除|刪除|移除|废弃|移动|迁移|重命名|旧|以前|不存在|没有|创建|新建|生成|输出|计划|例如|分支|仓库'],
  korean: ['삭제|제거|폐기|이동|이전|옮|없|생성|신규|추가|출력|예정|예시|브랜치|저장소'],
};

const ABSENCE = new RegExp(Object.values(ABSENCE_CUES).flat().join('|'), 'i');

/** The words around a path leave room for it not to exist. */
export function speaksOfAbsence(words: string): boolean {
  return ABSENCE.test(words);
}
