import type { RoomView } from '@letreiro/core';
import { useCrowdTexts } from '../../texts/crowd';
import styles from './crowd.module.css';
import { Share } from './Share';
import { sharesOf } from './shares';

const MOST_SHOWN = 3;

/** The crowd's favourites in one line, scaled by the font size around it. Nothing until one picks. */
export function CrowdPicks({ view }: { view: RoomView }) {
  const text = useCrowdTexts();
  const { backed, total } = sharesOf(view);
  if (!view.room.crowd || total === 0) return null;
  const favourites = backed.filter(({ share }) => share > 0).sort((a, b) => b.share - a.share);
  return (
    <p className={styles.favourites}>
      <span>{text.favourites(total)}</span>
      {favourites.slice(0, MOST_SHOWN).map((one) => (
        <Share key={one.player.id} {...one} />
      ))}
    </p>
  );
}
