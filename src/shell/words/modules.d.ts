declare module 'virtual:words/*' {
  const files: import('./catalogue.ts').CatalogueFiles;
  export default files;
}
