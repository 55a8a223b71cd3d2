import { Link } from 'react-router';
import { useShell } from '../../shell/mount/store.ts';
import { ScreenLayer } from '../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { Title } from '../../shell/ui/Title.tsx';
import owl from './art/owl.svg';
import type { Guide } from './guides.ts';

export function GrownUpsScreen({ guide, onClose }: { guide: Guide; onClose: () => void }) {
  const { actions } = useShell();
  return (
    <ScreenLayer label="For grown-ups" className="dda-centred dda-veil">
      <div className="dda-panel dda-grown-ups">
        <Title>For grown-ups</Title>
        <header>
          <img src={owl} alt="" />
          <p>{guide.reason}</p>
        </header>
        <ol>
          {guide.steps.map(([picture, words]) => (
            <li key={words}>
              <img src={picture} alt="" />
              <span>{words}</span>
            </li>
          ))}
        </ol>
        <footer>
          <Link to="/embed" className="dda-quiet">
            Put a game on your page
          </Link>
          <Button icon="save" onClick={() => actions.openSettings('Progress')}>
            Export or import
          </Button>
          <Button icon="tick" isMain onClick={onClose}>
            Done
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}
