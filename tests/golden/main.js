import { runnerImport } from 'vite';

// Through Vite, because the rules are TypeScript and the rooms are text.
const { module } = await runnerImport('./tests/golden/record.js');
module.recordRuns(process.argv[2]);
