import { FlowerFarm } from 'daydream-arcade/farm';

export default function Page() {
  return <FlowerFarm seed={1} />;
}
