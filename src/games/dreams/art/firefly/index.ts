import bead from './bead.svg';
import body from './body.svg';
import bubble from './bubble.svg';
import cueJump from './cue-jump.svg';
import cueRun from './cue-run.svg';
import cueSwing from './cue-swing.svg';
import faceGlad from './face-glad.svg';
import face from './face.svg';
import glow from './glow.svg';
import mote from './mote.svg';
import wing from './wing.svg';

/** The firefly's parts, and the bubble. */
export const FIREFLY = { bead, body, bubble, cueJump, cueRun, cueSwing, face, faceGlad, glow, mote, wing };
