// Next runs this once on every page, before React starts.
import { supplyDialogs } from './platform/mend/dialogs';
import { surviveTranslation } from './platform/mend/translation';
import { measureContainers, measureWindow } from './platform/mend/units';

surviveTranslation();
if (!CSS.supports('height: 1dvh')) measureWindow();
if (!CSS.supports('container-type: size')) measureContainers();
if (!('showModal' in document.createElement('dialog'))) supplyDialogs();
