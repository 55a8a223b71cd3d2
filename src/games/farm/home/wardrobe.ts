import { download } from '../../../runtime/download.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import type { Look } from './rules/home.ts';

const WARDROBE = download(() => import('./art/wardrobe/index.ts'));

/** The hats and costumes, once they have come. They are not sent for until one is worn. */
export const useWardrobe = ({ hat, costume }: Look) => useDownload(hat || costume ? WARDROBE : null);
