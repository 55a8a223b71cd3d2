import hand from '../../../../shell/art/hand.svg';
import heart from '../../../../shell/art/heart.svg';
import balloon from './balloon.svg';
import blanket from './blanket.svg';
import bunting from './bunting.svg';

export const PICNIC_PICTURES = { balloon, blanket, bunting, hand, heart };
