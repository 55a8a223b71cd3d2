import { FlowerFarm } from 'daydream-arcade/farm';

export default function Page() {
  return (
    <>
      <FlowerFarm seed={1} locale="de-CH" />
      <FlowerFarm seed={1} />
    </>
  );
}
