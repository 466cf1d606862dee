/** The same sentence, in which a line never breaks beside a sign. A dot is a sign only between numbers. */
export function keepSumsWhole(sentence: string): string {
  return sentence.replace(/ ([+−×÷:=]) |(?<=[\d)]) (·) (?=[\d(])/g, "\u00a0$1$2\u00a0");
}
