import { runnerImport } from 'vite';

// Through Vite, because the rules are TypeScript and the rooms are text.
const { module } = await runnerImport('./tests/demos/record.js');
module.recordDemos(process.argv.slice(2));
