import { download } from '../../../runtime/download.ts';

export const WARDROBE = download(() => import('./art/wardrobe/index.ts'));
