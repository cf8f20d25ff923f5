export type Patterns = readonly RegExp[];

/**
 * What a language may say about a sentence. Each cue is a list of patterns, in lower case, matched against text whose
 * full-width letters, digits and punctuation are folded to ASCII. `<n>` stands for a number. A space also matches a line
 * wrap and emphasis marks, so write `\s` inside a character class.
 */
export interface CueWords {
  /** Ends a line whose sentence must go on: an article, a particle. */
  readonly unfinished: Patterns;
  /** Carries no subject matter, and is dropped when two sentences are compared. */
  readonly filler: Patterns;
  /** An ending that is dropped when two words are compared. */
  readonly inflection: Patterns;

  /** Opens a command. */
  readonly imperative: Patterns;
  /** May stand before a command: "so", "then". */
  readonly connective: Patterns;
  /** Opens a clause that may stand before a command: "Before merging, …". */
  readonly preamble: Patterns;
  /** Anywhere in a sentence, makes it an instruction. */
  readonly obligation: Patterns;
  /** Opens a standing rule, rather than a step or a task. */
  readonly ruleOpening: Patterns;
  /** Anywhere in a sentence, makes it a standing rule. */
  readonly ruleWording: Patterns;
  readonly prohibition: Patterns;
  /** Says that something may be done. */
  readonly permission: Patterns;
  /** Says that something need not be done. */
  readonly waiver: Patterns;
  /** Stands right before the one thing that a rule chooses: "use", "in". */
  readonly chosenBefore: Patterns;
  readonly chosenAfter: Patterns;
  /** Opens a sentence with a verb that is as often a noun: "Push to main". */
  readonly verbOrNoun: Patterns;
  /** Says only how firm a rule is or that it holds here, and is dropped when two rules are compared. */
  readonly emphasis: Patterns;
  /** Narrows a rule to doing something alone or without something else, in words that are otherwise `filler`. */
  readonly narrowing: Patterns;
  /** A choice that a rule turns down, with the word that does so: ", not npm". */
  readonly rejected: Patterns;
  /** A rule's object is in an earlier sentence: it says "it", or names none. */
  readonly pointsBack: Patterns;
  /** The reason given for a rule, which is dropped too. */
  readonly reason: Patterns;
  /** Hints at a lesson without commanding. */
  readonly advice: Patterns;
  /** Ends a sentence the way a command does, in a language where a description may end so too. */
  readonly action: Patterns;
  /** Shows that a sentence tells what a program does, and not what its reader is to do. */
  readonly mechanism: Patterns;
  /** Speaks of how one works: with the user, with commits, with reports. */
  readonly conduct: Patterns;
  /** Opens a statement about things of a kind, as a lesson does: "A test that…". */
  readonly maxim: Patterns;
  /** Has the form of a command, whatever its verb: a bare word and then its object. */
  readonly commandForm: Patterns;
  /** Names the occasion on which the reader is to act: "when adding", "before you". */
  readonly occasion: Patterns;
  /** Tells what the writer did or found. */
  readonly narration: Patterns;
  /** Says what something is, or gives a cause, so that a "must" beside it may only describe. */
  readonly description: Patterns;
  /** A heading or label over rules. */
  readonly ruleLabel: Patterns;
  /** Anywhere in a heading or label, hints at rules, lessons or a way of doing things. */
  readonly ruleTopic: Patterns;
  /** Names the right way, or a trap, without commanding. */
  readonly remedy: Patterns;
  /** Tells what the user wants. */
  readonly preference: Patterns;
  /** A heading or label over things not to do. */
  readonly prohibitionLabel: Patterns;
  /** Shows that such a label names what it forbids itself: "npm is banned". */
  readonly ownBan: Patterns;
  /** Shows a sentence or a label to be about what to do, even among things not to do. */
  readonly insistence: Patterns;
  /** In a heading or label, says that what is under it no longer holds. */
  readonly retiredLabel: Patterns;
  /** There, names the case or the place in which it holds. */
  readonly limitLabel: Patterns;
  /** There, says that it may be done only with the person's leave: "Ask first". */
  readonly consentLabel: Patterns;
  /** There or in a note's description, says that it holds nowhere else. */
  readonly onlyLabel: Patterns;
  /** Anywhere in a sentence on where a rule applies, leaves other places out. */
  readonly restriction: Patterns;
  /** Stands, at the head of a clause, for something in the one before. */
  readonly pronoun: Patterns;
  /** Takes back what was said before. */
  readonly correction: Patterns;
  /** A heading or label over an account of what happened. */
  readonly historyLabel: Patterns;
  /** Opens a cross-reference. */
  readonly seeAlso: Patterns;

  /** Makes a sentence hold in general: "if", "whenever", "always". */
  readonly condition: Patterns;
  /** Makes a clause suppose something, instead of stating it. */
  readonly supposition: Patterns;
  /** Does so from behind, in a language that puts its "if" last. */
  readonly supposedAfter: Patterns;
  readonly example: Patterns;
  readonly past: Patterns;
  readonly present: Patterns;
  /** Names a change that was made. */
  readonly change: Patterns;
  /** Reports that something was checked. */
  readonly verification: Patterns;
  /** Speaks of the moment of writing. */
  readonly now: Patterns;
  /** Says that the text held only when it was written. */
  readonly atTheTime: Patterns;
  /** Ties the text to a day, with or without its year. */
  readonly asOfDate: Patterns;
  /** Stands before a short date such as 10/10: "on", "since". */
  readonly dateBefore: Patterns;
  /** Stands after one. */
  readonly dateAfter: Patterns;
  /** Stands before a full date that names a version or bounds some data, and so does not date the writing. */
  readonly otherDateBefore: Patterns;
  readonly otherDateAfter: Patterns;
  /** Says that a check succeeded, which makes a bare "40/40" in its sentence a tally. */
  readonly passing: Patterns;
  /** Month names, January first, one pattern each. */
  readonly months: Patterns;
  /** Stands before a number that names something: "PR", "phase", "line". */
  readonly numberLabel: Patterns;
  /** Follows the number of a part of a document. */
  readonly sectionAfter: Patterns;
  /** Stands before a number that is a bound. */
  readonly boundBefore: Patterns;
  readonly boundAfter: Patterns;

  /** Stands right before a hash, and leaves no doubt. */
  readonly commitBefore: Patterns;
  readonly commitAfter: Patterns;
  /** Says that a sentence is about version control. */
  readonly versionControl: Patterns;
  /** Names hexadecimal text that is no commit. */
  readonly otherIdentifier: Patterns;
  /** Says that the hexadecimal text in the rest of its sentence is no commit: checksums, a prefix. */
  readonly checksums: Patterns;
  /** Words that happen to be spelled in hexadecimal digits. */
  readonly hexWord: Patterns;
  readonly pin: Patterns;

  /** Says that a sentence is about requests. */
  readonly http: Patterns;
  /** Follows a number that counts something, and so is no status. */
  readonly counted: Patterns;
  /** Stands before such a number: "size is". */
  readonly amountBefore: Patterns;
  /** Stands shortly before a status that was seen. */
  readonly statusSeenBefore: Patterns;
  readonly statusSeenAfter: Patterns;
  /** Before and after a status, these vouch that it was seen, in whatever tense: "Confirmed that it returns", "failed with". */
  readonly attestedBefore: Patterns;
  readonly attestedAfter: Patterns;
  /** Stands right before a status that is waited for, and so has not been seen. */
  readonly awaitedBefore: Patterns;
  readonly awaitedAfter: Patterns;
  /** A heading or label over what has to hold before work counts as done. */
  readonly criteria: Patterns;
  /** Says what a server does in general. */
  readonly contract: Patterns;
  /** A running system, or a probe of one. */
  readonly liveSystem: Patterns;
  /** Reports that a change has gone out, or a system has come back. */
  readonly released: Patterns;
  /** Names one act of checking: a probe, a smoke test, a measuring. */
  readonly probing: Patterns;
  /** Says that a result held for all that was tried. */
  readonly everyOne: Patterns;
  /** Says that a request was stopped or turned down. */
  readonly failing: Patterns;
  /** Follows a status that serves as the name of something: "the 404 page". */
  readonly statusAsName: Patterns;

  readonly testing: Patterns;
  /** A heading or label over the results of tests. */
  readonly testLabel: Patterns;
  /** All of the header of a column that counts tests: "Tests passed". */
  readonly tallyColumn: Patterns;
  /** The same, where it names them and no count: "Tests". */
  readonly testColumn: Patterns;
  /** The same, where it counts whatever its table is about. */
  readonly countColumn: Patterns;
  /** A tool that is run beside the tests, so that a score in its sentence is theirs. */
  readonly checker: Patterns;
  /** A tally of tests in any sentence. */
  readonly tally: Patterns;
  /** A tally only in a sentence about tests. */
  readonly looseTally: Patterns;
  /** Stands beside a score of something other than tests: "26/29 coverage". */
  readonly scoreOfOther: Patterns;

  /** A number with its unit. */
  readonly quantity: Patterns;
  readonly measuredBefore: Patterns;
  readonly measuredAfter: Patterns;
  readonly roughly: Patterns;
  /** Says that a sentence reports a measuring. */
  readonly measuring: Patterns;
  /** Says that a value was chosen, not observed. */
  readonly setting: Patterns;

  readonly fixedAddress: Patterns;
  readonly worktree: Patterns;
  /** After a name, says that work goes on there. */
  readonly placeAfter: Patterns;
  /** Says that a version is the one in use. */
  readonly installed: Patterns;
  /** Ends a heading or label over what a machine has installed. */
  readonly environmentLabel: Patterns;
  /** Says that a version is needed, or is where something changed. */
  readonly versionRequirement: Patterns;
  readonly relativeDate: Patterns;
  /** A relative date only in a sentence about an event: "today" often means "nowadays". */
  readonly today: Patterns;
  /** Follows a relative date that only says which data is meant: "yesterday's orders", 先月比. */
  readonly dataOfPeriod: Patterns;
  /** The same, before it: "tasks due today". */
  readonly periodBefore: Patterns;
  /** Says what a program does with a period: it shows, totals or compares it. */
  readonly reporting: Patterns;
  readonly denial: Patterns;

  /** Says that work is unfinished. */
  readonly open: Patterns;
  /** Says so only in a sentence that does not describe how a system behaves. */
  readonly looselyOpen: Patterns;
  /** Implies it, as a status may: "still reads from disk", "has not reviewed", "only the list page". */
  readonly impliedOpen: Patterns;
  /** Says so only in a short clause that also names `work`: "left", "next", "later". */
  readonly faintlyOpen: Patterns;
  /** A piece of work, or a step in getting it out. */
  readonly work: Patterns;
  /** Ends a heading or label over unfinished work: "Next steps". */
  readonly openLabel: Patterns;
  /** Says that an item under such a label has been dealt with. */
  readonly finished: Patterns;
  /** Describes how a system behaves. */
  readonly behaviour: Patterns;
  /** What is said to follow from the words before it. */
  readonly consequence: Patterns;
  /** The words before a state that only name its subject or lead up to it, so that an "if" or a "must" in them does not bear on it. */
  readonly leadUp: Patterns;
  /** Words such as "not pushed" in a sentence that seems to tell how things are set up. */
  readonly arrangement: Patterns;
  /** Says that a state is meant to stay as it is. */
  readonly intended: Patterns;
  /** Says that a sentence lists the states that a thing can be in. */
  readonly listOfStates: Patterns;
  /** Follows words of open state that only describe a noun, as in 未公開の記事は…. */
  readonly describedNoun: Patterns;
  /** Ends a sentence that tells how things used to be, in a language that puts its tense last. */
  readonly formerState: Patterns;
  /** Stands right before open state that is denied or over. */
  readonly closedBefore: Patterns;
  readonly closedAfter: Patterns;

  /** Hints that something has not been done: a negated participle, 未 before a verbal noun. The cues from here to `statusTopic` are only weighed. */
  readonly undone: Patterns;
  /** Puts work in the future. */
  readonly planned: Patterns;
  /** Says what comes next, or where to take the work up again. */
  readonly nextUp: Patterns;
  readonly needed: Patterns;
  readonly waiting: Patterns;
  readonly remaining: Patterns;
  /** Calls something a stand-in, a draft or a part. */
  readonly provisional: Patterns;
  readonly ongoing: Patterns;
  readonly undecided: Patterns;
  /** Says that something is broken or lacking. */
  readonly defect: Patterns;
  /** Makes work wait on one event: "once it lands". */
  readonly gated: Patterns;
  /** Says that something is out of order at present. */
  readonly failingNow: Patterns;
  /** Ranks a finding or a task: "P1", "(HIGH)". */
  readonly severity: Patterns;
  /** Says that something is done, or need not be. */
  readonly settled: Patterns;
  /** Uses the words of open work to say that there is none. */
  readonly nothingLeft: Patterns;
  /** Opens a thing to do once, as an item of a to-do list does. */
  readonly task: Patterns;
  /** Anywhere in a heading or label, hints that what follows is unfinished. */
  readonly openTopic: Patterns;
  /** Anywhere in a heading or label, announces how work stands. */
  readonly statusTopic: Patterns;

  readonly deployed: Patterns;
  readonly pushed: Patterns;
  readonly merged: Patterns;
  readonly verified: Patterns;
  /** Stands right before one of the four states above, and denies it. */
  readonly notBefore: Patterns;
  readonly notAfter: Patterns;
  /** Says that one of the four states was reached, in a language whose word for it does not say so itself. */
  readonly doneBefore: Patterns;
  readonly doneAfter: Patterns;
  /** A word for one of the four states that says by itself that it was reached, or that it was not. */
  readonly reached: Patterns;
  readonly unreached: Patterns;
  /** Stands right before a state that is only planned, or that describes a noun: "to be merged", "the deployed build". */
  readonly plannedBefore: Patterns;
  /** Opens the words after a state, where they name the work: "Deployed the webhook". */
  readonly object: Patterns;
  /** When, where and how a state was reached. */
  readonly circumstance: Patterns;
  /** A place short of production. */
  readonly staging: Patterns;
  /** The place that work is meant for in the end. */
  readonly production: Patterns;
  /** Opens the words after a state that say where it was reached. */
  readonly venue: Patterns;
  /** Ends the words before a state, where a language puts that place first. */
  readonly venueBefore: Patterns;
  /** A part or a step that any piece of work has, and that so names none: "the backend", "phase 1". */
  readonly partOfWork: Patterns;
  /** Words around a state that are not its subject. */
  readonly stateFiller: Patterns;
  /** Names a later change to some work, which may be open while the work itself is done. */
  readonly laterChange: Patterns;

  /** Says that a file is gone, is yet to come, is only an example, or lies elsewhere. */
  readonly absence: Patterns;
  /** Ends a heading or a lead-in, and says so of the files under it. */
  readonly absenceLabel: Patterns;
  /** Follows a file's name and says what its code does, in words that are otherwise `absence`: "removes duplicates". */
  readonly fileActs: Patterns;
  /** A word that is otherwise `absence`, where it is about something other than the file: "To add a route, edit". Its name is left out of its backticks. */
  readonly actionOnOther: Patterns;
  /** Says that a file's name stands for any file of that name: "each feature gets a plan.md". */
  readonly anyFile: Patterns;
  /** Stands shortly before a phone number. */
  readonly phoneLabel: Patterns;
  /** Says that an address or a number beside it is nobody's. */
  readonly madeUp: Patterns;
  /** Opens a clause that narrows the one before it, so that the two are never parted. */
  readonly exception: Patterns;
  /** A whole word that says nothing of a note's topic. */
  readonly noTopic: Patterns;
}

export type Cue = keyof CueWords;
