/** How long a cross takes to open, counted only while she is there to see it. */
export const BUD_SECONDS = 20;
