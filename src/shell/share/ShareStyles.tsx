import { Styles } from '../ui/Styles.tsx';
import share from './share.css?inline';
import sheet from './sheet.css?inline';
import trouble from './trouble.css?inline';

export const ShareStyles = () => <Styles name="share">{sheet + share + trouble}</Styles>;
