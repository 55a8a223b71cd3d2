import alert from './alert.svg';
import droneFlash from './drone-flash.svg';
import drone from './drone.svg';
import eyeDazed from './eye-dazed.svg';
import eyeDrowsy from './eye-drowsy.svg';
import eyeGlaring from './eye-glaring.svg';
import faceDazed from './face-dazed.svg';
import faceFierce from './face-fierce.svg';
import faceSly from './face-sly.svg';
import foot from './foot.svg';
import glow from './glow.svg';
import gobblerFin from './gobbler/fin.svg';
import gobblerHead from './gobbler/head.svg';
import gobblerJaw from './gobbler/jaw.svg';
import gobblerMouthful from './gobbler/mouthful.svg';
import gobblerTail from './gobbler/tail.svg';
import gobblerThroat from './gobbler/throat.svg';
import guardArm from './guard/arm.svg';
import guardBody from './guard/body.svg';
import guardFaceCross from './guard/face-cross.svg';
import guardFaceStern from './guard/face-stern.svg';
import guardPillow from './guard/pillow.svg';
import guardTail from './guard/tail.svg';
import horns from './horns.svg';
import query from './query.svg';
import shotBatted from './shot-batted.svg';
import shot from './shot.svg';
import star from './star.svg';
import terrorFlash from './terror-flash.svg';
import terror from './terror.svg';
import tiptoeArm from './tiptoe/arm.svg';
import tiptoeBody from './tiptoe/body.svg';
import tiptoeBucket from './tiptoe/bucket.svg';
import tiptoeEyesPeeping from './tiptoe/eyes-peeping.svg';
import tiptoeFaceCaught from './tiptoe/face-caught.svg';
import tiptoeFaceSneaky from './tiptoe/face-sneaky.svg';
import tiptoeLeg from './tiptoe/leg.svg';
import wing from './wing.svg';

// Parts are drawn at twice their size in the room, facing right, with their joint in the middle.

export const TERROR_PARTS = { body: terror, flash: terrorFlash, horns, foot };
export const TERROR_FACES = { sly: faceSly, fierce: faceFierce, dazed: faceDazed };
export const DRONE_PARTS = { body: drone, flash: droneFlash, wing };
export const DRONE_EYES = { drowsy: eyeDrowsy, glaring: eyeGlaring, dazed: eyeDazed };
export const SHOTS = { spiky: shot, batted: shotBatted };
export const SIGNALS = { glow, alert, query, star };
export const GUARD_PARTS = {
  body: guardBody,
  pillow: guardPillow,
  arm: guardArm,
  tail: guardTail,
  faceStern: guardFaceStern,
  faceCross: guardFaceCross,
};
export const GOBBLER_PARTS = {
  head: gobblerHead,
  jaw: gobblerJaw,
  throat: gobblerThroat,
  tail: gobblerTail,
  fin: gobblerFin,
  mouthful: gobblerMouthful,
};
export const TIPTOE_PARTS = {
  bucket: tiptoeBucket,
  body: tiptoeBody,
  leg: tiptoeLeg,
  arm: tiptoeArm,
  eyesPeeping: tiptoeEyesPeeping,
  faceSneaky: tiptoeFaceSneaky,
  faceCaught: tiptoeFaceCaught,
};

export const NIGHTMARE_SETS = [
  TERROR_PARTS,
  TERROR_FACES,
  DRONE_PARTS,
  DRONE_EYES,
  GUARD_PARTS,
  GOBBLER_PARTS,
  TIPTOE_PARTS,
  SHOTS,
  SIGNALS,
];
