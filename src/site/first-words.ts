import { languageInAddress, siteLanguage } from './language.ts';

// A page's HTML cannot know the language, and so cannot name its words. This is a tiny script of its own that asks
// for them while the site's scripts are still on their way. Without it they only come later.

function stored(): unknown {
  try {
    return JSON.parse(localStorage.getItem('daydream-arcade:language') ?? '{}').data;
  } catch {
    return null;
  }
}

const addresses = document.currentScript?.dataset[siteLanguage(languageInAddress() ?? stored())];
for (const href of addresses?.split(' ') ?? [])
  document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
