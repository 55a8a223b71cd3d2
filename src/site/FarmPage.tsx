import { FlowerFarm } from '../games/farm/index.tsx';
import { HomeLink } from './HomeLink.tsx';
import { useSeed } from './use-seed.ts';
import { useTitle } from './use-title.ts';

export default function FarmPage() {
  useTitle();
  return <FlowerFarm autoFocus seed={useSeed()} corner={<HomeLink />} />;
}
