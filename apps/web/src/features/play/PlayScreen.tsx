import { hasOwnPace, isGroupRoom, type RoomView } from '@letreiro/core';
import { useDeferredValue, useEffect, useMemo, type ReactNode } from 'react';
import { playSound } from '../../platform/sounds';
import { useIsWide } from '../../platform/useIsWide';
import { usePlayTexts } from '../../texts/play';
import { Countdown } from '../../ui/signboard/Countdown';
import { announce } from '../../ui/toasts/toast';
import { ownPlayer } from '../../connection/own-player';
import type { ConnectedRoom } from '../../connection/useRoom';
import { Clues } from './Clues';
import { GiveUp } from './GiveUp';
import type { Leaders } from './Leaders';
import { Nickname } from './Nickname';
import type { Opponents } from './Opponents';
import { OwnBoard } from './OwnBoard';
import { Paused } from './Paused';
import styles from './play.module.css';
import { isCrowd, rivalsOf } from './rivals';
import { RivalStrip } from './RivalStrip';
import { Status, useRoundName } from './Status';
import { useFinishedWord } from './useFinishedWord';
import { useRivalSummary } from './useRivalSummary';

interface Props {
  room: ConnectedRoom;
  /** The page's heading, in place of the round's name. */
  title?: string;
  /** Goes before the clock. */
  header?: ReactNode;
  menu?: ReactNode;
  /** Where the opponents come from, if they are not the room's players as they are now. */
  race?: RoomView;
  /** Draws them on a wide screen. It is handed in so that a page can load it after the board. */
  Aside?: typeof Opponents;
  /** Says who leads a crowd on a narrow screen, and is handed in likewise. */
  Above?: typeof Leaders;
}

/** One seat's round, in a room of any kind. It keeps showing the board once it is finished. */
export function PlayScreen({ room, title, header, menu, race, Aside, Above }: Props) {
  const text = usePlayTexts();
  const { view, connection } = room;
  const { phase, settings, startsAt, pausedAt } = view.room;
  const roundName = useRoundName(view);
  const last = useFinishedWord(room);
  const isWide = useIsWide();
  const hasRivals = race !== undefined || isGroupRoom(settings.kind);
  // Drawing the others gives way to a key press.
  const others = useDeferredValue(race ?? view);
  const rivals = useMemo(() => (hasRivals ? rivalsOf(others) : []), [hasRivals, others]);
  const ownPace = hasOwnPace(settings.mode);
  useRivalSummary(rivals, ownPace);

  const play = view.me?.play;
  const isPaused = pausedAt !== null;
  const isOpen = phase === 'playing' && play?.result === null;
  useEffect(() => {
    if (isOpen) playSound('start');
  }, [isOpen]);
  const opening = isOpen && !ownPace && text.opening(title ?? roundName, play.prompt.length);
  useEffect(() => {
    if (opening) announce(opening);
  }, [opening]);

  const above = !isPaused && (
    <div className={styles.above}>
      {Above && isCrowd(rivals) && !isWide && <Above view={others} />}
      {rivals.length > 0 && !isWide && <RivalStrip view={others} rivals={rivals} />}
      {hasRivals && <Nickname view={view} />}
      {ownPlayer(view)?.outAfter !== undefined && <p className={styles.remark}>{text.out}</p>}
      {ownPace && (
        <p className={styles.remark} role="status" data-solved={last?.solved}>
          <span key={play?.round}>
            {last && `${last.solved ? text.got(last.word.toUpperCase()) : text.missed} `}
            {roundName}
          </span>
        </p>
      )}
      {play && <Clues prompt={play.prompt} settings={settings} />}
    </div>
  );

  return (
    <OwnBoard
      room={room}
      enabled={isOpen && !isPaused}
      cover={isPaused && <Paused room={room} />}
      title={title ?? roundName}
      header={
        <>
          {header}
          <Status room={room} />
          {isOpen && !isPaused && <GiveUp key={play.round} room={room} round={play.round} />}
        </>
      }
      menu={menu}
      calm={isCrowd(rivals)}
      above={above}
      aside={
        Aside && rivals.length > 0 && isWide && !isPaused && <Aside view={others} rivals={rivals} />
      }
    >
      {phase === 'countdown' && !isPaused && startsAt !== null && (
        <Countdown deadline={startsAt} now={connection.now}>
          {roundName}
        </Countdown>
      )}
    </OwnBoard>
  );
}
