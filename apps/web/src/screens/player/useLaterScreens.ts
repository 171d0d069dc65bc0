import { defineLater } from '../../ui/feedback/later';

/** The parts of the room page that a first guess does not need, which load after it. */
export const useLaterScreens = defineLater(() => import('./later-screens'));
