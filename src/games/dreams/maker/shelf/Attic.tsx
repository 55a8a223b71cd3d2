import { Backdrop } from '../../../../shell/ui/Backdrop.tsx';
import tall from './art/attic-tall.svg';
import wide from './art/attic-wide.svg';

export function Attic() {
  return <Backdrop wide={wide} tall={tall} />;
}
