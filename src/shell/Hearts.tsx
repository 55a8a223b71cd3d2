import heartLost from './art/heart-lost.svg';
import heart from './art/heart.svg';

export function Hearts({ count, of }: { count: number; of: number }) {
  return Array.from({ length: of }, (_, index) => (
    <img key={index} src={index < count ? heart : heartLost} data-lost={index >= count || undefined} alt="" />
  ));
}
