/** The first texts whose costs add up to no more than `room`. */
export function firstThatFit(texts: readonly string[], room: number, costOf: (text: string) => number): string[] {
  let spent = 0;
  const end = texts.findIndex((text) => {
    spent += costOf(text);
    return spent > room;
  });
  return texts.slice(0, end < 0 ? undefined : end);
}
