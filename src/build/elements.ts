import react from '@vitejs/plugin-react';
import { build, type Plugin } from 'vite';

/**
 * Writes `element.js`, and the scripts that it loads in `element/`, beside the site or the package. It is a
 * build apart, so that it has its own React and the site neither loads it nor keeps it offline.
 */
export function elements(plugins: Plugin[]): Plugin {
  return {
    name: 'daydream-arcade:elements',
    apply: 'build',

    async writeBundle({ dir }) {
      const { root, build: outer } = this.environment.config;
      await build({
        configFile: false,
        root,
        logLevel: 'warn',
        plugins: [react(), plugins],
        // The outer build may be one for development, and this React is always the production one.
        oxc: { jsx: { development: false } },
        define: { 'process.env.NODE_ENV': '"production"' },
        build: {
          target: outer.target,
          cssTarget: outer.cssTarget,
          outDir: dir,
          emptyOutDir: false,
          copyPublicDir: false,
          lib: { entry: { element: 'src/embed/index.ts' }, formats: ['es'] },
          // A page with no build step gets these just as they are.
          rolldownOptions: {
            output: { minify: true, comments: { legal: true }, chunkFileNames: 'element/[name]-[hash].js' },
          },
        },
      });
    },
  };
}
