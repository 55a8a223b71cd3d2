import cloak from './cloak.svg';
import cracksOne from './cracks-one.svg';
import cracksTwo from './cracks-two.svg';
import jaw from './jaw.svg';
import mask from './mask.svg';
import pawRaised from './paw-raised.svg';
import pawResting from './paw-resting.svg';
import ruff from './ruff.svg';

/** Her parts in gentle play: round, pale, and with no tooth or claw. A crack gets a sticking plaster. */
export const DROWSY_LUNAFUR = { cloak, cracksOne, cracksTwo, jaw, mask, pawRaised, pawResting, ruff };
