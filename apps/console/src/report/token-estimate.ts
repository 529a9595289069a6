/** How many characters of a tool list's JSON make one token, on average. */
export const CHARACTERS_PER_TOKEN = 4.3;

/** What listing these tools costs in each request to the model, to the nearest ten tokens. */
export function estimateTokens(tools: readonly unknown[]): number {
  const characters = tools.reduce<number>((sum, tool) => sum + JSON.stringify(tool).length + 1, 1);
  return Math.round(characters / CHARACTERS_PER_TOKEN / 10) * 10;
}
