import { BasketAdventures } from 'daydream-arcade/basket';

export default function Page() {
  return <BasketAdventures seed={1} defaultTheme="witch" />;
}
