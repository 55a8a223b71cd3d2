import { ShareStyles } from '../../../../shell/share/ShareStyles.tsx';
import { Styles } from '../../../../shell/ui/Styles.tsx';
import { DreamStyles } from '../../screens/DreamStyles.tsx';
import names from '../names/names.css?inline';
import share from '../share/share.css?inline';
import room from '../showroom/room.css?inline';
import won from '../showroom/won.css?inline';
import shelf from './shelf.css?inline';

export function MakerStyles() {
  return (
    <>
      <DreamStyles />
      <ShareStyles />
      <Styles name="dreams-shelf">{shelf + room + won + names + share}</Styles>
    </>
  );
}
