import { InYourDreams } from '../games/dreams/index.tsx';
import { HomeLink } from './HomeLink.tsx';
import { useSeed } from './use-seed.ts';
import { useTitle } from './use-title.ts';

export default function DreamsPage() {
  useTitle();
  return <InYourDreams autoFocus seed={useSeed()} corner={<HomeLink />} />;
}
