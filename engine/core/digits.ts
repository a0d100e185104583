const DIGIT = /\p{Nd}/u;

/** Rewrites the decimal digits of any script, such as ٣ or ３, as 0 to 9. */
export function toAsciiDigits(text: string): string {
  return text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    // Unicode keeps each script's digits together and in order, in runs of whole tens.
    const code = digit.codePointAt(0)!;
    let zero = code;
    while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  });
}
