export { ChallengePlace as Place } from './ChallengePlace.tsx';
