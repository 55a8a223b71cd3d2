import { BasketAdventures } from 'daydream-arcade/basket';
import { InYourDreams } from 'daydream-arcade/dreams';
import { FlowerFarm } from 'daydream-arcade/farm';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useParams } from 'react-router';

const GAMES = { basket: BasketAdventures, farm: FlowerFarm, dreams: InYourDreams };

window.events = [];

/** Shows the game in the address, or whichever a test passes to `window.show`. */
export function Article() {
  const { game: named } = useParams();
  const [embeds, setEmbeds] = useState(named ? [{ game: named }] : []);
  const [comment, setComment] = useState('');
  useEffect(() => {
    window.show = (next) => flushSync(() => setEmbeds(next));
  }, []);

  return (
    <article className="article" style={{ paddingBottom: 3000 }}>
      <input aria-label="Comment" value={comment} onChange={(event) => setComment(event.target.value)} />
      {embeds.map(({ game, box, style, ...props }, index) => {
        const Game = GAMES[game];
        return (
          <div key={index} style={{ width: 640, ...box }}>
            {/* Inline on purpose: each render hands the game new objects and functions. */}
            <Game
              seed={1}
              {...(game === 'basket' && { defaultTheme: 'witch' })}
              style={{ ...style }}
              onStart={() => window.events.push({ name: 'start', index, comment })}
              onFinish={(result) => window.events.push({ name: 'finish', index, comment, result })}
              {...props}
            />
          </div>
        );
      })}
    </article>
  );
}
