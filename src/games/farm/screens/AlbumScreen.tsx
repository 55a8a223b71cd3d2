import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { FLOWER_ART } from '../art/flowers/index.ts';
import { KINDS, type Kind } from '../rules/kinds.ts';
import type { Album } from '../save.ts';
import { KIND_WORDS } from '../words.ts';
import { Flower } from './Flower.tsx';

export function AlbumScreen({ album, onClose }: { album: Album; onClose: () => void }) {
  const found = KINDS.flatMap((kind) => [album.usual[kind], album.rare[kind]]).filter(Boolean).length;
  return (
    <ScreenLayer label="Album" className="dda-centred dda-outdoors">
      <div className="dda-panel dda-album">
        <Title>Album</Title>
        <ul>
          {KINDS.map((kind) => (
            <li key={kind}>
              <Snapshot kind={kind} count={album.usual[kind]} isRare={false} />
              <Snapshot kind={kind} count={album.rare[kind]} isRare />
            </li>
          ))}
        </ul>
        <footer>
          <p>
            <strong>{`${found} of ${KINDS.length * 2} found.`}</strong> Any flower may bloom in a rare colour!
          </p>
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
