import { useLayoutEffect, useState } from 'react';
import { watchSaves } from '../../../runtime/saves/storage.ts';
import spark from '../../../shell/art/spark.svg';
import { useShell } from '../../../shell/mount/store.ts';
import { useFail } from '../../../shell/mount/use-fail.ts';
import { Button } from '../../../shell/ui/Button.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import picture from '../art/wardrobe/wardrobe.svg';
import { useDreamsWords } from '../words/index.ts';
import { CLOTHES, useWardrobeState } from './context.tsx';
import { readEarlierFinds } from './earlier-finds.ts';
import { prizesOf, unseenIn, WARDROBE, withFinds, type Finds } from './save.ts';
import css from './button.css?inline';

/** It is there once something has been earned, and sparkles until that has been seen. */
export function WardrobeButton() {
  const t = useDreamsWords();
  const { storageKey } = useShell().props;
  const { save, setIsOpen } = useWardrobeState();
  const fail = useFail();
  const [earlier, setEarlier] = useState<Finds>(WARDROBE.empty);
  useLayoutEffect(() => {
    const read = () => setEarlier(readEarlierFinds(storageKey));
    read();
    return watchSaves(read);
  }, [storageKey]);

  const wardrobe = withFinds(save.data, earlier);
  if (prizesOf(wardrobe).length === 0) return null;
  const hasNews = unseenIn(wardrobe).length > 0;

  function open() {
    save.update((stored) => withFinds(stored, earlier));
    setIsOpen(true);
    CLOTHES.load().catch(fail);
  }

  return (
    <Button
      className="dda-button dda-wardrobe-button"
      aria-label={t(hasNews ? 'wardrobe.withNews' : 'wardrobe.label')}
      onClick={open}
    >
      <Styles name="dreams-wardrobe-button">{css}</Styles>
      <img src={picture} alt="" />
      {hasNews && <img className="dda-wardrobe-new" src={spark} alt="" />}
    </Button>
  );
}
