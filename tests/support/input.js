export const NO_INPUT = { held: [], pressed: [], commands: [], stick: 0, pointer: null };
