import { useState, type ReactNode } from 'react';
import { useShell } from '../mount/store.ts';
import { ScreenLayer } from '../screens/ScreenLayer.tsx';
import { Button, RoundButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useShellWords } from '../words/index.ts';
import chain from './art/link.svg';
import plane from './art/plane.svg';
import type { Links } from './links.ts';
import { QrCode } from './QrCode.tsx';
import { Sheet, type SheetProps } from './Sheet.tsx';
import { SENT } from './sounds.ts';
import { Tile } from './Tile.tsx';

interface ShareScreenProps extends SheetProps {
  links: Links | null;
  /** Why there are none. */
  lack: { picture: string; words: string };
  /** One more way to send it. `sent` is what to say afterwards. */
  otherWay?: { picture: string; name: string; send: () => void; sent: string };
  /** A picture of what is being sent, for a postcard. */
  children: ReactNode;
}

/** Passes a link on: by the device's share sheet, the clipboard or a camera. */
export function ShareScreen({ links, lack, otherWay, children, ...sheet }: ShareScreenProps) {
  const t = useShellWords();
  const { speaker } = useShell();
  const [news, setNews] = useState<'copied' | 'refused' | 'sentOtherWay'>();
  const [sends, setSends] = useState(0);
  const [isZoomed, setIsZoomed] = useState(false);
  const usual = links ? t('share.ready') : lack.words;
  const words = (news === 'sentOtherWay' ? otherWay?.sent : news && t(`share.${news}`)) ?? usual;
  const canShare = 'share' in navigator;

  async function passOn(by: 'sheet' | 'clipboard', url: string): Promise<void> {
    try {
      if (by === 'sheet') await navigator.share({ title: sheet.title, url });
      else await navigator.clipboard.writeText(url);
      speaker.play(SENT);
      setSends(sends + 1);
      setNews(by === 'sheet' ? undefined : 'copied');
    } catch (error) {
      // Closing the share sheet is no failure.
      if ((error as Error).name !== 'AbortError') setNews('refused');
    }
  }

  function sendOtherWay(): void {
    otherWay?.send();
    setNews('sentOtherWay');
  }

  if (links && isZoomed) {
    return (
      <ScreenLayer key="zoomed" label={t('share.zoomed')} className="dda-zoomed">
        <QrCode text={links.forCamera} />
        <RoundButton
          icon="shrink"
          label={t('common.back')}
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
          <Button className="dda-card" aria-label={t('share.zoom')} onClick={() => setIsZoomed(true)}>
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
            {t('share.send')}
          </Tile>
        )}
        {links && (
          <Tile picture={chain} isMain={!canShare} onClick={() => void passOn('clipboard', links.whole)}>
            {t('share.copy')}
          </Tile>
        )}
        {otherWay && (
          <Tile picture={otherWay.picture} isMain={!links} onClick={sendOtherWay}>
            {otherWay.name}
          </Tile>
        )}
      </footer>
    </Sheet>
  );
}
