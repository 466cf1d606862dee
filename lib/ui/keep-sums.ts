/** The same sentence, in which a line never breaks beside a sign. */
export function keepSumsWhole(sentence: string): string {
  return sentence.replace(/ ([+−×÷=]) /g, "\u00a0$1\u00a0");
}
