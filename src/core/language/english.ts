import { compression } from './english/compression';
import { openState } from './english/openState';
import { rewordings } from './english/rewordings';
import { rules } from './english/rules';
import { values } from './english/values';
import { workSigns } from './english/workSigns';
import type { Language } from './language';

export const english: Language = {
  matchesWholeWords: true,
  trueAtTheTime: ' (true at the time)',
  shorthands: { '<month>': /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t?(?:ember)?|ober)/ },
  sameness: {
    filler: `a an the this that these those it its is are be been being am do does did done to of in on at by for from with as and or so then than
      you your we our i my they their them always must should shall please every each any all ever time make making sure ensure remember
      need needs have has had will can just also when whenever first very really user prefers prefer wants want change changes code s why how apply`,
    negation: 'not no never cannot dont avoid without instead rather forbidden prohibited stop nothing none',
    decisive: 'before after only unless except until was were',
    kinds: 'branch file folder directory command environment repo repository project',
    flags: 'important critical rule note',
    ties: `this that these those to in on at by for from with as and or then them their they first prefers prefer wants want can will also
      need needs has have had code avoid stop without`,
    directions: ['to', 'from'],
  },
  rewordings,
  rivals: ['npm pnpm yarn bun', 'pip uv poetry pipenv', 'jest vitest mocha', 'tabs spaces', 'English Japanese Chinese Korean'],
  cues: {
    ...rules,
    ...values,
    ...openState,
    ...workSigns,

    unfinished: [/an?|the|of|to|in|on|at|by|for|with|from|and|or|but|as|is|are|was|were|be|not|never|must|should|that|if|when|returns?/],
    filler: [
      /an?|the|is|are|was|were|be|been|being|has|have|had|it|its|this|that|these|those|to|of|in|into|on|at|for|and|we|you|i|our|your|s/,
    ],
    inflection: [/(?<=[a-z]{3})(?:(?:(?<=g)g|(?<=n)n|(?<=p)p|(?<=t)t)(?:ing|ed)|ing|ed|es|(?<!s)s|e)/],

    condition: [
      /if|unless|when(?:ever)?|always|never|would|will|can|could|(?<!\d )may(?! \d)|might|means?|otherwise|in case|every time|by design/,
      /by default/,
    ],
    supposition: [/whose|if|unless|when(?:ever)?|while|would|means|any(?:thing)?|every|(?:that|which|who) (?:is|are|has|have|was|were|do|does)/],
    example: [/e\.g|for example|examples?(?!\.[a-z]{2})|such as|looks? like|samples?|expect(?:s|ed)|placeholder|format|template/],
    past: [
      /was(?:n['’]t)?|were(?:n['’]t)?|had|did(?:n['’]t)?|went|came|got|took|saw|found|ran|broke|threw|wrote|said|told|gave|became|began/,
      /caught|spent|lost|shrank|grew|fell/,
      /(?<!\b(?:is|are|be|been|being|an?|the|not|gets?|stays?|and|or|as|of|to|with|when|if|\w{1,20}ly) |-)[a-z]{2,20}[^e\W]ed(?! (?:by|to be)\b|-)/,
    ],
    present: [
      /is(?:n['’]t)?|are(?:n['’]t)?|has|does(?:n['’]t)?|can(?:not)?|will|returns|uses|lives|runs|needs|requires|means|makes|takes|holds/,
      /reads|goes/,
    ],
    change: [
      /fixed|added|removed|shipped|landed|merged|reverted|introduced|renamed|replaced|moved|implemented|finished|released|migrated/,
      /refactored|resolved/,
    ],
    verification: [
      /verified|confirmed|(?:re-?)?checked|(?:re-?)?tested|observed|validated|probed|re-?ran|curled|watched|smoke|post-deploy/,
    ],
    now: [
      /currently|right now|at the moment|at present|for now|so far|as of|today|tonight|this (?:session|morning|afternoon|evening|week)/,
      /is at|still/,
    ],
    atTheTime: [
      /(?:at|true at) (?:the|that) time(?! (?:the|a|an|it|you|they)\b)|at (?:time of )?(?:capture|writing)|back then/,
      /as of (?:this )?writing|when (?:this was )?written/,
    ],
    asOfDate: [/as of \(?(?:20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d? [a-z]{3,9},? 20\d\d|[a-z]{3,9} \d\d?,? 20\d\d|\d\d?\/\d\d?|<month> \d\d?|\d\d? <month>)/],
    months: [
      /jan(?:uary)?/, /feb(?:ruary)?/, /mar(?:ch)?/, /apr(?:il)?/, /may/, /june?/,
      /july?/, /aug(?:ust)?/, /sep(?:t|tember)?/, /oct(?:ober)?/, /nov(?:ember)?/, /dec(?:ember)?/,
    ],
    numberLabel: [
      /pr|mr|issue|bug|ticket|story|epic|task|phase|step|stage|round|wave|sprint|tier|level|layer|item|pattern|section|chapter|lines?/,
      /port|room|rule|no\.|rfc|part|day|slice|milestone|exit|shard/,
    ],
    boundBefore: [
      /at (?:least|most)|under|below|above|within|up to|(?:more|less|fewer|longer) than|max(?:imum)?|min(?:imum)?|every|exceeds?|per|top/,
      /first|(?:each|every) (?:[\w-]{2,20} ){1,2}(?:needs|requires)/,
    ],
    boundAfter: [/or (?:more|less|fewer|later|newer|higher)|per (?!sec)|max(?:imum)?|min(?:imum)?|ago|at (?:most|least)/],

    absence: [
      /(?:delet|remov|renam|mov|migrat|replac|retir|relocat|creat|generat|writ|emit|produc|extract|propos|scaffold|supersed|deprecat)(?:e|s|es|ed|ing|ion)?\b/,
      /(?:no longer|used to|formerly|previously|old|legacy|gone|dropped|was|were|missing|absent|nonexistent|exists?|existed|stale|dead)\b/,
      /(?:no|not|never|without|new|add|will|would|planned|todo|future|if|written|output|throwaway|scratch|temporary|untracked|branch)\b/,
      /(?:e\.g|for example|such as|like|on the (?:server|host|vps)|upstream|repo|repository|fixture|gitignored?|[a-z]{2,6}n['’]t)\b/,
    ],
    absenceLabel: [/(?:deleted|removed|retired|obsolete|planned|proposed)(?: files)?|(?:^|implementation )plan|to (?:create|add|delete|remove)|next steps|to-?do/],
    fileActs: [
      /(?:also )?(?:(?:delet|remov|renam|migrat|replac|creat|generat|writ|produc)es|extracts|emits|adds|outputs|moves(?! (?:in)?to))(?= [a-z`])/,
    ],
    actionOnOther: [/to (?:add|create|remove|delete|rename|generate)(?= (?:an?|new) [^,`]{1,40}, (?:edit|modify|change|open|see))/],
    anyFile: [/(?:an?|each|every|any|own|one) [`*]{0,2}[\w-]{1,40}\.md|per [a-z]{3,12}|(?:write|create|(?:written|saved) (?:to|as)|(?:log|record|append) [\w ]{0,24}(?:to|in)) [`*]{0,2}[\w-]{1,40}\.md/],
    phoneLabel: [/\w{0,12}phone\w{0,12}|tel|mobile|cell|call|fax|sms|contact(?:s|ed)?|whatsapp/],
    madeUp: [/e\.g|for example|dummy|fake|fictional|placeholder|made-up|test (?:number|address)/],
    exception: [/unless|except|exception|but|only|otherwise|however|instead|until/],
    noTopic: [/the|and|for|not|with|from|are|its|must|never|always|when|user|feedback|project|reference|notes?|index/],
  },
  compression,
};
