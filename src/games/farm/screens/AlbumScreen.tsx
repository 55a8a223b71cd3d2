import { useDeferredValue, useState } from 'react';
import { download } from '../../../runtime/download.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import type { PageName } from '../home/album/pages.ts';
import { useHome } from '../home/use-home.ts';
import { KINDS, type Kind } from '../rules/kinds.ts';
import type { Album } from '../save.ts';
import { useFarmWords } from '../words/index.ts';
import { Flower } from './Flower.tsx';

const HOME_PAGES = download(() => import('../home/album/index.ts'));

/** The waves' flowers come first. The tabs, and home's pages, appear once she has anything at home. */
export function AlbumScreen({ album, onClose }: { album: Album; onClose: () => void }) {
  const t = useFarmWords();
  const home = useHome().data;
  const hasHome = Object.values({ ...home.flowers, ...home.goods }).some(Boolean);
  // Deferred, so that the first page stays while the others' words are fetched.
  const more = useDeferredValue(useDownload(hasHome ? HOME_PAGES : null));
  const [page, setPage] = useState<PageName>('flowers');
  // A flower that came in a parcel has bloomed for her too, though in no wave.
  const usual = (kind: Kind) => Math.max(album.usual[kind] ?? 0, home.flowers[kind] ?? 0);
  const found = KINDS.flatMap((kind) => [usual(kind), album.rare[kind]]).filter(Boolean).length;
  return (
    <ScreenLayer label={t('common.album')} className="dda-centred dda-outdoors">
      <div className="dda-panel dda-album" data-page={more && page}>
        <Title>{t('common.album')}</Title>
        <ul>
          {KINDS.map((kind) => (
            <li key={kind}>
              <Snapshot kind={kind} count={usual(kind)} isRare={false} />
              <Snapshot kind={kind} count={album.rare[kind]} isRare />
            </li>
          ))}
        </ul>
        {more && <more.Page key={page} page={page} home={home} album={album} />}
        <footer>
          {more && <more.Tabs page={page} onTurn={setPage} />}
          {more && page !== 'flowers' ? (
            <more.Summary page={page} home={home} />
          ) : (
            <p>
              <strong>{t('album.found', { count: found, all: KINDS.length * 2 })}</strong>{' '}
              <span>{t('album.pages.flowers.about')}</span>
            </p>
          )}
          <Button icon="tick" isMain onClick={onClose}>
            {t('common.done')}
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}

function Snapshot({ kind, count = 0, isRare }: { kind: Kind; count: number | undefined; isRare: boolean }) {
  const t = useFarmWords();
  const rareName = count > 0 ? t(`kinds.${kind}.rareColour`) : t('album.rare');
  return (
    <figure data-rare={isRare || undefined} data-found={count > 0 || undefined}>
      <Flower kind={kind} isRare={isRare} isShadow={count === 0} />
      <figcaption>{isRare ? rareName : t(`kinds.${kind}.name`)}</figcaption>
      <b>{count > 0 ? `×${t.number(count)}` : '?'}</b>
    </figure>
  );
}
