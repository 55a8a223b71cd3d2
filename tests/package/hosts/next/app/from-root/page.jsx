import { FlowerFarm } from 'daydream-arcade';

export default function Page() {
  return <FlowerFarm seed={1} />;
}
