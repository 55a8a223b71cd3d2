/** A number from 0 up to 1 that looks random but is always the same for the same whole numbers. */
export function hashAt(a: number, b: number, salt = 0): number {
  let mixed = Math.imul(a, 374761393) + Math.imul(b, 668265263) + Math.imul(salt + 1, 1442695041);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 1274126177);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 1103515245);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

export function pickBy<Choices extends readonly [unknown, ...unknown[]]>(
  choices: Choices,
  share: number,
): Choices[number] {
  return choices[Math.floor(share * choices.length)] ?? choices[0];
}
