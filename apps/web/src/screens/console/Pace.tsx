import { hasOwnPace, type RoomInfo } from '@letreiro/core';
import { useRef } from 'react';
import { useConsoleTexts } from '../../texts/console';
import { useGameTexts } from '../../texts/game';
import { usePaceTexts } from '../../texts/pace';
import { Button, LinkButton, type ButtonLook } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Confirm';
import { Clock } from '../../ui/signboard/Clock';
import { AddTime } from '../../game/round/AddTime';
import { useRoundTitle } from '../../game/round/progress';
import { useHold } from '../../game/round/useHold';
import { RoomVoice } from '../../game/speech/RoomVoice';
import { activityOf, isAtWork } from './activity';
import styles from './console.module.css';
import { isIdle, type ControlledRoom } from './controlled-room';
import { RevealLetter } from './RevealLetter';
import { RoundWords } from './RoundWords';

type Step = 'start' | 'pause' | 'resume' | 'next';

const ICONS: Record<Step, ButtonLook['icon']> = {
  start: 'play',
  pause: 'pause',
  resume: 'play',
  next: 'next',
};

function nextStep(room: RoomInfo): Step {
  if (isIdle(room)) return 'start';
  if (room.phase === 'results') return 'next';
  return room.pausedAt === null ? 'pause' : 'resume';
}

/** Where the match stands, and the buttons that move it on. */
export function Pace(controlled: ControlledRoom) {
  const { code, connection, view, send } = controlled;
  const text = useConsoleTexts();
  const { lastRoundHint } = usePaceTexts();
  const { outage } = useGameTexts().pause;
  const hold = useHold(controlled);
  const { room, players, host } = view;
  const { round, phase, pausedAt, settings } = room;
  const step = nextStep(room);
  const until = phase === 'countdown' ? room.startsAt : room.deadline;
  const activities = players.map((player) => activityOf(player, room, false));
  const working = activities.filter(isAtWork).length;
  const solved = activities.filter((activity) => activity === 'solved').length;
  const mayEnd = phase === 'playing' && !hasOwnPace(settings.mode);
  const isLast = round === room.lastRound;
  const roundName = useRoundTitle(room);

  const actions = useRef<HTMLDivElement>(null);

  function endRound() {
    // Its button is about to go, and would take the keyboard's place with it.
    actions.current?.querySelector('button')?.focus();
    return send({ type: 'end', round });
  }

  function detail(): string {
    if (phase === 'lobby') return settings.sharedBoard ? text.sharedLobbyHint : text.lobbyHint;
    if (phase === 'finished') return text.finishedHint;
    if (pausedAt !== null) return room.outage ? outage : text.pausedHint;
    if (hold) return hold;
    if (phase === 'countdown') return text.startingHint;
    if (phase === 'results') return settings.sharedBoard ? text.roundOver : text.solvedBy(solved);
    if (settings.sharedBoard) return '';
    return hasOwnPace(settings.mode) ? text.playing(working) : text.progress(solved, working);
  }

  return (
    <section className={styles.pace} aria-label={text.pace}>
      <div className={styles.now}>
        <div>
          <h2 aria-live="polite">
            {phase === 'lobby' ? text.lobby : phase === 'finished' ? text.finished : roundName}
          </h2>
          <p>{detail()}</p>
        </div>
        {until !== null && (
          <Clock
            deadline={until}
            now={connection.now}
            pausedWith={pausedAt === null ? null : Math.max(0, until - pausedAt)}
            size="medium"
          />
        )}
      </div>
      <RoundWords room={room} />
      <RoomVoice view={view} />
      <div ref={actions} className={styles.actions}>
        <Button
          className={styles.step}
          variant={phase === 'finished' ? 'secondary' : 'primary'}
          icon={ICONS[step]}
          onClick={() => void send({ type: step, round })}
        >
          {phase === 'finished' ? text.rematch : text.steps[step]}
        </Button>
        {phase === 'playing' && until !== null && (
          <AddTime onAdd={(seconds) => send({ type: 'add-time', round, seconds })} />
        )}
        <RevealLetter {...controlled} />
        {mayEnd && !isLast && <Button onClick={() => void endRound()}>{text.endRound}</Button>}
        {mayEnd && isLast && (
          <Confirm label={text.endRound} question={text.finishQuestion} onConfirm={endRound}>
            {lastRoundHint}
          </Confirm>
        )}
        {!isIdle(room) && (
          <Confirm
            label={text.finish}
            question={text.finishQuestion}
            onConfirm={() => send({ type: 'finish', round })}
          >
            {text.finishHint}
          </Confirm>
        )}
        {room.match > 0 && isIdle(room) && (
          <LinkButton
            variant={phase === 'finished' ? 'primary' : 'secondary'}
            href={`/r/${code}/report`}
          >
            {text.report}
          </LinkButton>
        )}
        {host?.replayId && <LinkButton href={`/replay/${host.replayId}`}>{text.replay}</LinkButton>}
        <LinkButton icon="screen" href={`/r/${code}/projector`} target="_blank">
          {text.projector}
        </LinkButton>
      </div>
    </section>
  );
}
