/** The whole address of one of the site's paths, wherever the site is hosted. */
export const addressOf = (path: string) => new URL(import.meta.env.BASE_URL + path.slice(1), location.origin);
