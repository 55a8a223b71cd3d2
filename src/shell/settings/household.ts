import { createContext, type ComponentType } from 'react';
import type { Download } from '../../runtime/download.ts';
import type { Entry, ProgressFile } from '../../runtime/saves/backup.ts';
import type { AnyFormat } from '../../runtime/saves/format.ts';

/** Saves from a file, and whose they will join. */
export interface Arrival {
  storageKey: string;
  entries: Entry[];
}

export interface ImporterProps {
  file: ProgressFile;
  /** Of whoever is playing. */
  storageKey: string;
  /** Whether nothing is saved under a key. */
  isFresh: (storageKey: string) => boolean;
  onImport: (arrivals: Arrival[]) => void;
  onCancel: () => void;
}

/** The screen that asks about a file. */
export type Importer = ComponentType<ImporterProps>;

/** What exporting and importing need to know where a device has several players. */
interface Household {
  /** The save that says who a player is. */
  format: AnyFormat;
  /** Everybody's saves of these formats. */
  gather: (formats: readonly AnyFormat[]) => ProgressFile;
  importer: Download<{ Screen: Importer }>;
  /** Shows whose saves are under a key. */
  Owner: ComponentType<{ storageKey: string }>;
}

/** The site gives one. An embed has no players. */
export const HouseholdContext = createContext<Household | null>(null);
