/** The letter that a key types or, where that is not Latin, the one in its place on a US keyboard. */
export const letterOf = ({ key, code }: KeyboardEvent) =>
  (/^[\x20-\x7e]$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();

export const isTyping = ({ target }: Event) =>
  (target as Element).matches('input[type=text], textarea');
