import { DeskNotice } from '../../features/desk/DeskNotice';
import { useHomeTexts } from '../../texts/home';
import { Card } from '../../ui/frame/Card';
import { Help } from '../../ui/frame/Help';
import { PageFrame } from '../../ui/frame/PageFrame';
import { FlapText } from '../../ui/signboard/FlapText';
import styles from './Home.module.css';
import { JoinByCode } from './JoinByCode';
import { PlayActions } from './PlayActions';
import { RecentRooms } from './RecentRooms';
import { Resume } from './Resume';
import { useRecentRooms } from './useRecentRooms';

const PAGES = ['solo', 'challenge', 'classroom', 'history', 'desk'] as const;

export function Home() {
  const text = useHomeTexts();
  const { underWay, others } = useRecentRooms();
  return (
    <PageFrame logo={false}>
      <div className={styles.hero}>
        <h1 className={styles.logo}>
          <FlapText text="Letreiro" tone="logo" />
        </h1>
        <p>{text.tagline}</p>
      </div>
      <Resume rooms={underWay} />
      <DeskNotice />
      <div className={styles.ways}>
        <PlayActions />
        <JoinByCode />
      </div>
      <nav className={styles.pages} aria-label={text.more}>
        {PAGES.map((page) => (
          <a key={page} href={`/${page}`}>
            <strong>{text.pages[page].title}</strong>
            <span>{text.pages[page].about}</span>
          </a>
        ))}
      </nav>
      <RecentRooms rooms={others} />
      <Card>
        <Help />
      </Card>
    </PageFrame>
  );
}
