export { Daily as Place } from './Daily.tsx';
