export { Adventure as Place } from './screens/Adventure.tsx';
