// The shell's screens that a first screen does not need.
export { JoinScreen } from '../seats/JoinScreen.tsx';
export { SettingsScreen } from '../settings/SettingsScreen.tsx';
