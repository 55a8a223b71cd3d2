import { useState } from 'react';
import { useShell } from '../../../../shell/mount/store.ts';
import { useTimeout } from '../../../../shell/ui/use-timeout.ts';
import { useHomeWords } from '../../words/home.ts';
import camera from '../art/icons/camera.svg';
import { savePhoto } from '../view/photo.ts';
import { Tool } from './Tool.tsx';
import { useVisit } from './visit-context.ts';

const PRINT_MS = 3000;

/** Saves a picture of the garden, and shows the print. Presses meanwhile save no more. */
export function PhotoTool() {
  const t = useHomeWords();
  const { seats, announce } = useShell();
  const { visit, home } = useVisit();
  const [print, setPrint] = useState<string | null>(null);

  useTimeout(print, PRINT_MS, () => setPrint(null));

  function takePhoto() {
    if (print) return;
    setPrint(savePhoto(`${t('home.photo.file')}.png`, home, seats.length, visit.scene.pictures));
    announce(t('home.photo.saved'));
  }

  return (
    <>
      <Tool label={t('home.tools.photo')} picture={camera} onClick={takePhoto} />
      {print && <img className="dda-home-print" src={print} alt="" />}
    </>
  );
}
