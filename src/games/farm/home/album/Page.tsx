import { useState, type ReactNode } from 'react';
import type { Effect } from '../../../../runtime/audio/effect.ts';
import { useShell } from '../../../../shell/mount/store.ts';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { MENU_SOUNDS } from '../../../../shell/ui/sounds.ts';
import { nth } from '../../../../sim/lists.ts';
import { giggleOn } from '../../audio/calls.ts';
import { Figure } from '../../screens/Figure.tsx';
import { useFarmWords } from '../../words/index.ts';
import { ANIMAL_ART, DRAWN_SIZE } from '../art/animals/index.ts';
import { Bloom } from '../living/Bloom.tsx';
import { ANIMAL_CALLS } from '../living/calls.ts';
import { ANIMALS } from '../rules/animals.ts';
import { CROSSES } from '../rules/flowers.ts';
import type { Home } from '../rules/home.ts';
import { useWording, type Wording } from '../wording.ts';
import { Card } from './Card.tsx';
import { animalEntry, crossEntry, type Entry, type Finds } from './entries.ts';
import { tallyOf, type HomePageName, type PageName } from './pages.ts';

interface Sitter {
  entry: Entry;
  sound: Effect;
  portrait: (isChosen: boolean) => ReactNode;
}

/** A full page of crosses is a scale to play. */
const NOTES = ['G4', 'A4', 'C5', 'D5', 'E5', 'G5', 'A5', 'C6', 'D6', 'E6', 'G6', 'A6'] as const;

const SITTERS: Record<HomePageName, (finds: Finds, wording: Wording) => Sitter[]> = {
  crosses: (finds, wording) =>
    CROSSES.map((cross, index) => {
      const entry = crossEntry(cross, finds, wording);
      const portrait = () => <Bloom flower={cross} isShadow={!entry.isFound} />;
      return { entry, sound: giggleOn(nth(NOTES, index)), portrait };
    }),
  animals: (finds, wording) =>
    ANIMALS.map((animal) => {
      const entry = animalEntry(animal, finds, wording);
      const { postures } = ANIMAL_ART[animal];
      const portrait = (isChosen: boolean) => (
        <Figure className="dda-animal" viewBox={`0 0 ${DRAWN_SIZE} ${DRAWN_SIZE}`} isShadow={!entry.isFound}>
          <image href={postures[isChosen ? 'glad' : 'still']} width={DRAWN_SIZE} height={DRAWN_SIZE} />
        </Figure>
      );
      return { entry, sound: ANIMAL_CALLS[animal], portrait };
    }),
};

/** One of home's pages, which lies over the first so that the book keeps its size. A card is read out when pressed. */
export function Page({ page, ...finds }: Finds & { page: PageName }) {
  const t = useFarmWords();
  const wording = useWording();
  const { speaker, announce } = useShell();
  const [chosen, setChosen] = useState({ index: -1, presses: 0 });
  const [label, about] = [t(`album.pages.${page}.name`), t(`album.pages.${page}.about`)];
  if (page === 'flowers') return <ReadAloud words={`${label}. ${about}`} />;
  const sitters = SITTERS[page](finds, wording);

  function choose({ entry, sound }: Sitter, index: number) {
    speaker.play(entry.isFound ? sound : MENU_SOUNDS.press);
    announce(entry.words);
    setChosen(({ presses }) => ({ index, presses: presses + 1 }));
  }

  return (
    <>
      <section aria-label={label}>
        {sitters.map((sitter, index) => (
          <Card
            key={index}
            entry={sitter.entry}
            beat={index === chosen.index ? chosen.presses : 0}
            onPress={() => choose(sitter, index)}
          >
            {sitter.portrait(index === chosen.index)}
          </Card>
        ))}
      </section>
      <ReadAloud
        words={sitters[chosen.index]?.entry.words ?? `${label}. ${tallyOf(page, finds.home, t)} ${about}`}
      />
    </>
  );
}

export function Summary({ page, home }: { page: HomePageName; home: Home }) {
  const t = useFarmWords();
  return (
    <p>
      <strong>{tallyOf(page, home, t)}</strong> <span>{t(`album.pages.${page}.about`)}</span>
    </p>
  );
}
