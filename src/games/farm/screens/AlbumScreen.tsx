import { useState } from 'react';
import { download } from '../../../runtime/download.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { FLOWER_ART } from '../art/flowers/index.ts';
import type { PageName } from '../home/album/pages.ts';
import { useHome } from '../home/use-home.ts';
import { KIND_WORDS } from '../names.ts';
import { KINDS, type Kind } from '../rules/kinds.ts';
import type { Album } from '../save.ts';
import { Flower } from './Flower.tsx';

const HOME_PAGES = download(() => import('../home/album/index.ts'));

/** The waves' flowers come first. The tabs, and home's pages, appear once she has anything at home. */
export function AlbumScreen({ album, onClose }: { album: Album; onClose: () => void }) {
  const home = useHome().data;
  const hasHome = Object.values({ ...home.flowers, ...home.goods }).some(Boolean);
  const more = useDownload(hasHome ? HOME_PAGES : null);
  const [page, setPage] = useState<PageName>('flowers');
  const found = KINDS.flatMap((kind) => [album.usual[kind], album.rare[kind]]).filter(Boolean).length;
  return (
    <ScreenLayer label="Album" className="dda-centred dda-outdoors">
      <div className="dda-panel dda-album" data-page={more && page}>
        <Title>Album</Title>
        <ul>
          {KINDS.map((kind) => (
            <li key={kind}>
              <Snapshot kind={kind} count={album.usual[kind]} isRare={false} />
              <Snapshot kind={kind} count={album.rare[kind]} isRare />
            </li>
          ))}
        </ul>
        {more && <more.Page key={page} page={page} home={home} album={album} />}
        <footer>
          {more && <more.Tabs page={page} onTurn={setPage} />}
          {more && page !== 'flowers' ? (
            <more.Summary page={page} home={home} album={album} />
          ) : (
            <p>
              <strong>{`${found} of ${KINDS.length * 2} found.`}</strong> Any flower may bloom in a rare
              colour!
            </p>
          )}
          <Button icon="tick" isMain onClick={onClose}>
            Done
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}

function Snapshot({ kind, count = 0, isRare }: { kind: Kind; count: number | undefined; isRare: boolean }) {
  const rareName = count > 0 ? FLOWER_ART[kind].rareName : 'Rare';
  return (
    <figure data-rare={isRare || undefined} data-found={count > 0 || undefined}>
      <Flower kind={kind} isRare={isRare} isShadow={count === 0} />
      <figcaption>{isRare ? rareName : KIND_WORDS[kind].name}</figcaption>
      <b>{count > 0 ? `×${count}` : '?'}</b>
    </figure>
  );
}
