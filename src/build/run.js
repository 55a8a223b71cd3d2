import { runnerImport } from 'vite';

// Runs one function of the build, such as `catalogues declareCatalogues`. Node 20 cannot read TypeScript itself.
const [file, name] = process.argv.slice(2);
const { module } = await runnerImport(`./src/build/${file}.ts`);
await module[name]();
