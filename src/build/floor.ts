/** The oldest browsers on which everything must look right: the first with container queries. */
export const FLOOR = { safari: 16, chrome: 105, firefox: 110 };

export const TARGETS = Object.entries(FLOOR).map(([browser, version]) => `${browser}${version}`);
