import { ICONS } from '../art/icons/index.ts';
import { isKind, type Ware } from '../rules/wares.ts';
import { Flower } from './Flower.tsx';

export function WarePicture({ ware, isWhole = false }: { ware: Ware; isWhole?: boolean }) {
  return isKind(ware) ? <Flower kind={ware} isHead={!isWhole} /> : <img src={ICONS[ware]} alt="" />;
}
