import addToHome from './art/add-to-home.svg';
import addressBar from './art/address-bar.svg';
import dock from './art/dock.svg';
import exportFile from './art/export.svg';
import importFile from './art/import.svg';
import menu from './art/menu.svg';
import open from './art/open.svg';
import share from './art/share.svg';

export const STEP_PICTURES = {
  share,
  addToHome,
  menu,
  install: addToHome,
  dock,
  addressBar,
  play: open,
  export: exportFile,
  importIfMissing: importFile,
  importIfEmpty: importFile,
  exportThere: exportFile,
  importHere: importFile,
};
