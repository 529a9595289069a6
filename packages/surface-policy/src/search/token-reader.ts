const SPACE = 32;
// An apostrophe stays, so that "don't" is not two words.
const IS_SEPARATOR = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[^A-Za-z0-9']/.test(String.fromCharCode(code))),
);
const SLOTS = 1 << 17;

/**
 * Makes a function that splits a text at ASCII spaces and punctuation, and visits what `analyse` makes of each part.
 * Help texts repeat their words, and cutting each one out to look it up would be most of the cost of indexing.
 * So a part is hashed where it stands, and analysed only when its slot holds another.
 */
export function createTokenReader<Token>(
  analyse: (part: string) => Token,
): (text: string, visit: (token: Token) => void) => void {
  const slots = new Array<{ part: string; token: Token } | undefined>(SLOTS);

  function tokenAt(text: string, start: number, end: number, slot: number): Token {
    const known = slots[slot];
    if (known && known.part.length === end - start && standsAt(text, start, known.part)) return known.token;
    const part = text.slice(start, end);
    const token = analyse(part);
    slots[slot] = { part, token };
    return token;
  }

  return (text, visit) => {
    let start = 0;
    let hash = 0;
    for (let index = 0; index <= text.length; index++) {
      const code = index < text.length ? text.charCodeAt(index) : SPACE;
      if (code >= IS_SEPARATOR.length || IS_SEPARATOR[code] === 0) hash = (Math.imul(hash, 33) + code) & (SLOTS - 1);
      else {
        if (index > start) visit(tokenAt(text, start, index, hash));
        start = index + 1;
        hash = 0;
      }
    }
  };
}

// Several times as fast as `startsWith`, on short words.
function standsAt(text: string, start: number, part: string): boolean {
  for (let index = 0; index < part.length; index++) {
    if (text.charCodeAt(start + index) !== part.charCodeAt(index)) return false;
  }
  return true;
}
