import { CLUB_LIMITS } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { usePathParameter } from '../../platform/location';
import { useStore } from '../../platform/store';
import { useClubTexts } from '../../texts/club';
import { useLanguage } from '../../texts/loading';
import { PageFrame } from '../../ui/frame/PageFrame';
import { keptClubs } from '../../connection/clubs';
import { Connecting } from '../../connection/RoomGate';
import { Access } from './Access';
import { adoptAccessLink } from './access-link';
import { Champions } from './Champions';
import styles from './club.module.css';
import { Daily } from './Daily';
import { HeadToHead } from './HeadToHead';
import { JoinClub } from './JoinClub';
import { NoClub } from './NoClub';
import { Play } from './Play';
import { Season } from './Season';
import { useClub } from './useClub';

/** /club/ID: the one lasting link of a club of friends. */
export function ClubScreen() {
  const id = usePathParameter();
  if (id === null) return <Connecting />;
  return id ? <Club id={id} /> : <NoClub id="" reason="club-not-found" />;
}

function Club({ id }: { id: string }) {
  const text = useClubTexts();
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'long' });
  const { memberKey, ownerToken } = useStore(keptClubs).find((kept) => kept.id === id) ?? {};
  const [season, setSeason] = useState<number>();
  const { club, refresh } = useClub(id, memberKey, season);
  useEffect(() => {
    const adopt = () => void adoptAccessLink(id);
    adopt();
    addEventListener('hashchange', adopt);
    return () => removeEventListener('hashchange', adopt);
  }, [id]);

  if (!club) return <Connecting />;
  if (!club.ok) return <NoClub id={id} reason={club.error.code} />;
  const title = (
    <h1 className={styles.name} translate="no" dir="auto">
      {club.name}
    </h1>
  );
  if (!memberKey || !('standings' in club)) {
    return (
      <PageFrame width="narrow">
        {title}
        <JoinClub club={club} />
      </PageFrame>
    );
  }
  return (
    <PageFrame width="wide">
      {title}
      <div className={styles.columns}>
        <div>
          <Play {...{ club, memberKey, season }} />
          <Season
            {...{ club, season, ownerToken }}
            onSeason={(chosen) => {
              setSeason(chosen);
              refresh();
            }}
          />
          <HeadToHead club={club} />
        </div>
        <div>
          <Daily {...{ club, memberKey }} onChange={refresh} />
          <Champions club={club} />
          <Access {...{ club, memberKey, ownerToken }} onChange={refresh} />
        </div>
      </div>
      <p className={styles.note}>{text.kept(CLUB_LIMITS.keepDays, dates.format(club.keptUntil))}</p>
    </PageFrame>
  );
}
