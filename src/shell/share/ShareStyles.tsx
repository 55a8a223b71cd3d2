import { Styles } from '../ui/Styles.tsx';
import css from './share.css?inline';

export const ShareStyles = () => <Styles name="share">{css}</Styles>;
