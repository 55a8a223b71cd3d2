// The album's tabs and home's pages. They are downloaded when a player who has a home opens the album.
export { Page, Summary } from './Page.tsx';
export { Tabs } from './Tabs.tsx';
