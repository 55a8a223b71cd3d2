import { useLocation, useNavigate, useParams } from 'react-router';
import { BasketAdventures, type BasketTheme } from '../games/basket/index.tsx';
import { isLand } from '../games/basket/lands.ts';
import { HomeLink } from './HomeLink.tsx';
import { NotFound } from './NotFound.tsx';
import { useSeed } from './use-seed.ts';
import { useTitle } from './use-title.ts';

export default function BasketPage() {
  const place = useParams()['*']?.replace(/\/$/, '').toLowerCase() || null;
  return place === null || isLand(place) ? <Basket theme={place} /> : <NotFound />;
}

function Basket({ theme }: { theme: BasketTheme | null }) {
  const navigate = useNavigate();
  const { search } = useLocation();
  useTitle();

  return (
    <BasketAdventures
      autoFocus
      seed={useSeed()}
      theme={theme}
      onThemeChange={(next) => void navigate({ pathname: next ? `/basket/${next}` : '/basket', search })}
      corner={<HomeLink />}
    />
  );
}
