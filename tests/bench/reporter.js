import { cpus, loadavg } from 'node:os';

/** Prints each benchmark's own lines, and the machine that they were measured on. */
export default class Reporter {
  onStdOut(text) {
    process.stdout.write(text);
  }

  onError(error) {
    console.error(error.stack ?? error.message);
  }

  onTestEnd({ title }, { errors }) {
    for (const error of errors) console.error(`${title}: ${error.stack ?? error.message}`);
  }

  onEnd({ duration }) {
    const load = loadavg()[1].toFixed(1);
    console.log(`${cpus().length} × ${cpus()[0].model}, load ${load}, ${Math.round(duration / 1000)} s`);
  }
}
