import { useState, type ReactNode } from 'react';
import { useShell } from '../mount/store.ts';
import { ScreenLayer } from '../screens/ScreenLayer.tsx';
import { Button, RoundButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import chain from './art/link.svg';
import plane from './art/plane.svg';
import type { Links } from './links.ts';
import { QrCode } from './QrCode.tsx';
import { Sheet, type SheetProps } from './Sheet.tsx';
import { SENT } from './sounds.ts';
import { Tile } from './Tile.tsx';

const WORDS = {
  ready: 'Point a camera at the square, or send the link.',
  copied: 'Copied! Paste it in a message.',
  refused: 'This browser would not pass the link on. Use the square instead.',
};

interface ShareScreenProps extends SheetProps {
  links: Links | null;
  /** Why there are none. */
  lack: { picture: string; words: string };
  /** One more way to send it. `send` returns what to say. */
  otherWay?: { picture: string; name: string; send: () => string };
  /** A picture of what is being sent, for a postcard. */
  children: ReactNode;
}

/** Passes a link on: by the device's share sheet, the clipboard or a camera. */
export function ShareScreen({ links, lack, otherWay, children, ...sheet }: ShareScreenProps) {
  const { speaker } = useShell();
  const [news, setNews] = useState<string>();
  const [sends, setSends] = useState(0);
  const [isZoomed, setIsZoomed] = useState(false);
  const words = news ?? (links ? WORDS.ready : lack.words);
  const canShare = 'share' in navigator;

  async function passOn(by: 'sheet' | 'clipboard', url: string): Promise<void> {
    try {
      if (by === 'sheet') await navigator.share({ title: sheet.title, url });
      else await navigator.clipboard.writeText(url);
      speaker.play(SENT);
      setSends(sends + 1);
      setNews(by === 'sheet' ? undefined : WORDS.copied);
    } catch (error) {
      // Closing the share sheet is no failure.
      if ((error as Error).name !== 'AbortError') setNews(WORDS.refused);
    }
  }

  if (links && isZoomed) {
    return (
      <ScreenLayer key="zoomed" label="The link, for a camera" className="dda-zoomed">
        <QrCode text={links.forCamera} />
        <RoundButton
          icon="shrink"
          label="Back"
          isMain
          data-shortcut="back"
          onClick={() => setIsZoomed(false)}
        />
      </ScreenLayer>
    );
  }

  return (
    <Sheet className="dda-share" words={words} {...sheet}>
      {links ? (
        <>
          <Button className="dda-card" aria-label="Make the square bigger" onClick={() => setIsZoomed(true)}>
            <QrCode text={links.forCamera} />
            <Icon name="grow" />
          </Button>
          <span className="dda-postcard">
            <span className="dda-card-picture">{children}</span>
            <img key={sends} src={plane} alt="" data-sent={sends > 0 || undefined} />
          </span>
        </>
      ) : (
        <img src={lack.picture} alt="" />
      )}
      <output>{words}</output>
      <footer>
        {links && canShare && (
          <Tile picture={plane} isMain onClick={() => void passOn('sheet', links.whole)}>
            Send
          </Tile>
        )}
        {links && (
          <Tile picture={chain} isMain={!canShare} onClick={() => void passOn('clipboard', links.whole)}>
            Copy link
          </Tile>
        )}
        {otherWay && (
          <Tile picture={otherWay.picture} isMain={!links} onClick={() => setNews(otherWay.send())}>
            {otherWay.name}
          </Tile>
        )}
      </footer>
    </Sheet>
  );
}
