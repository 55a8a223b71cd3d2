import { InYourDreams } from 'daydream-arcade/dreams';

export default function Page() {
  return <InYourDreams seed={1} />;
}
