import { lowerCss } from './lower-css.js';

export default { plugins: [lowerCss] };
