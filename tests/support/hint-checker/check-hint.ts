import { boardOf, keyOf, must, sameEdges } from './board';
import { numberlinkClaims } from './numberlink';
import { pearlClaims } from './pearl';
import { zipClaims } from './zip';

/**
 * Each kind lists every sentence that it may say, as a pattern and a proof. A proof is given
 * `premises` (a board with only the step's `uses`), `shown` (all that the player sees by then),
 * `lit` and the `step`, and then what the pattern caught. For a breach, both have the tried mark.
 */
const KINDS = { zip: zipClaims, pearl: pearlClaims, numberlink: numberlinkClaims };
const MOST_WORDS = { sentence: 25, step: 45 };
const LONGEST_SUPPOSITION = 8;
/** A blocked turn has a step of its own, and may split a run of moves into two more. */
const lengthOf = (steps) =>
  steps.length - 2 * steps.filter(({ turns, role }) => turns && role === 'deduction').length;
/** The reason codes that a technique may give besides its own. */
const FURTHER_CODES = {
  'ways-out': ['stranded', 'branch', 'past-end', 'wall'],
  mismatch: ['loop'],
};
const NONE = { lines: [], crosses: [] };

const join = (a, b) => ({ lines: [...a.lines, ...b.lines], crosses: [...a.crosses, ...b.crosses] });
const opposite = ({ lines, crosses }) => ({ lines: crosses, crosses: lines });
const sameMarks = (a, b) => sameEdges(a.lines, b.lines) && sameEdges(a.crosses, b.crosses);
const within = (some, all) =>
  ['lines', 'crosses'].every((sort) =>
    some[sort].every((edge) => all[sort].some((each) => keyOf(each) === keyOf(edge))),
  );

/** Throws unless every step of a hint follows from what the player can see, and says only what is true. */
export function checkHint(puzzle, own, hint) {
  const kind = KINDS[puzzle.kind];
  const board = (marks) => boardOf(puzzle, kind.ends(puzzle), marks);
  let known = hint.type === 'mistake' ? beforeMistake(own, hint) : own;
  let supposed = [];

  function prove(claims, text, step, tried = NONE) {
    const claim = claims.find(([pattern]) => pattern.test(text));
    must(claim, 'the checker knows the sentence');
    const shown = board(join(supposed.reduce(join, known), tried));
    const context = {
      step,
      shown,
      premises: board(join(step.uses, tried)),
      lit: step.reason.cells,
    };
    for (const [cell, number] of step.labels ?? []) {
      const ends = puzzle.pairs?.[number - 1] ?? [puzzle.numbers[number - 1]];
      must(
        shown.piece(cell).some((each) => ends.includes(each)),
        'a label is joined to its number',
      );
    }
    claim[1](context, ...claim[0].exec(text).slice(1));
  }

  /** The mark that a sentence's opening words try. A move must leave the head of the player's path. */
  function markTried(step, words) {
    const way = /(?:going|goes) (up|down|left|right)/i.exec(words)?.[1];
    if (way) {
      const head = kind.headOf(board(known));
      must(
        keyOf([head, board(known).towards(head, way)]) === keyOf(step.gap),
        'the move is named rightly',
      );
    }
    const asLine = { lines: [step.gap], crosses: [] };
    return /Blocking|no line|ringed cross/.test(words) ? opposite(asLine) : asLine;
  }

  function checkStep(step) {
    const { message } = step.reason;
    const visible = supposed.reduce(join, known);
    const countWords = (text) => text.split(' ').length;
    must(
      countWords(message) <= MOST_WORDS.step &&
        message.split('. ').every((sentence) => countWords(sentence) <= MOST_WORDS.sentence),
      'it is short',
    );
    must(!(step.spans ?? step.routes) || message.includes('dashed'), 'it names the dashes');
    must(!!step.area === message.includes('shaded'), 'it names the shading');
    must(!!step.border === message.includes('outline'), 'it names the outline');
    must(!!step.turns === message.includes('in red'), 'it names the turns');
    must(!step.spans?.some((span) => span.length !== 2), 'each span is a pair');
    must(!/\b(row|column) \d/i.test(message), 'it cites no row or column');
    must(within(step.uses, step.supposed ? visible : known), 'it uses only what can be seen');
    const taken = [...visible.lines, ...visible.crosses].map(keyOf);
    const isOutcome = !step.supposed && supposed.length > 0;
    must(
      isOutcome ||
        (hint.type === 'mistake' && supposed.length === 0) ||
        ![...step.lines, ...step.crosses].some((edge) => taken.includes(keyOf(edge))),
      'its marks are new',
    );
    const [, opening, outcome] =
      /^(Going \w+|A line through the ringed gap|Blocking the ringed gap|The ringed line|The ringed cross|But that) would (.*?)(?:\. So a line goes there)?\.$/.exec(
        message,
      ) ?? [];

    if (message.startsWith('Suppose ')) {
      must(
        step.supposed && supposed.length === 0 && sameMarks(step, markTried(step, message)),
        'it supposes one mark',
      );
    } else if (isOutcome) {
      must(
        supposed.at(-1).reason.message.startsWith('But that would'),
        'the supposition has failed',
      );
      must(
        sameMarks(step, opposite(supposed[0])) && sameMarks(supposed[0], markTried(step, message)),
        'it concludes the opposite',
      );
      must(message.includes(' leads to a broken rule, so '), 'it says why');
    } else if (opening === 'But that') {
      must(step.supposed && supposed.length > 0 && sameMarks(step, NONE), 'it ends a supposition');
      prove(kind.breaches, outcome, step);
    } else if (opening) {
      const tried = markTried(step, opening);
      must(
        sameMarks(step, hint.type === 'mistake' && supposed.length === 0 ? tried : opposite(tried)),
        'it marks what it tried',
      );
      prove(kind.breaches, outcome, step, tried);
    } else {
      must(step.lines.length + step.crosses.length > 0, 'it marks something');
      prove(kind.findings, message, step);
    }
    const isOwnCode = [
      step.technique,
      ...(FURTHER_CODES[step.technique] ?? []),
      'only-way',
    ].includes(step.reason.code);
    must(isOwnCode, 'the sentence is its technique’s');
    if (step.supposed)
      must(
        supposed.push(step) && lengthOf(supposed) <= LONGEST_SUPPOSITION,
        'the supposition is short',
      );
    else [known, supposed] = [join(known, step), []];
  }

  for (const step of hint.steps) {
    try {
      checkStep(step);
    } catch (error) {
      throw new Error(`Not so that ${error.message}: ${JSON.stringify({ step, puzzle, own })}`, {
        cause: error,
      });
    }
  }
  if (hint.type === 'deduction')
    must(
      hint.steps.some(({ reason }) => reason.message === hint.reason.message),
      'its reason is a step’s',
    );
  const [, way] =
    /^Going (\w+) here is wrong, so go back (\d+) cells?\.$/.exec(hint.reason.message) ?? [];
  if (way) {
    const [from, to] = hint.reason.cells;
    must(
      from === kind.headOf(board(known)) && board(known).towards(from, way) === to,
      'the wrong turn is named rightly',
    );
  }
  if (hint.type === 'deduction')
    must(
      supposed.length === 0 && sameMarks(known, join(own, hint)),
      'the hint’s marks are those of its steps',
    );
}

/** The lines before the first wrong mark, and the right crosses. `own.lines` must be in playing order. */
function beforeMistake(own, hint) {
  const first = own.lines.findIndex((edge) => within({ lines: [edge], crosses: [] }, hint));
  return {
    lines: first === -1 ? own.lines : own.lines.slice(0, first),
    crosses: own.crosses.filter((edge) => !within({ lines: [], crosses: [edge] }, hint)),
  };
}
