import type { Replay, Story } from '@letreiro/core';
import { useMemo } from 'react';
import { useFetched } from '../../platform/useFetched';
import { useReplayTexts } from '../../texts/replay';
import { Button } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { PageFrame } from '../../ui/frame/PageFrame';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { formatSeconds } from '../../ui/signboard/Clock';
import { useMatchTitle } from '../../game/round/progress';
import { useReach } from '../../features/invite/useInvite';
import { Scene } from '../../features/stands/Scene';
import sceneStyles from '../../features/stands/scene.module.css';
import { taleAt } from '../../features/story/useStory';
import { framesOf } from './frames';
import styles from './replay.module.css';
import { usePlayback } from './usePlayback';

const FASTEST = 8;

/** A finished match, with play, speed and a scrubber that moves one step at a time. */
export function ReplayPlayer({ id, replay }: { id: string; replay: Replay }) {
  const text = useReplayTexts();
  const { origin } = useReach();
  const frames = useMemo(() => framesOf(replay), [replay]);
  const { position, last, isPlaying, speed, setSpeed, seek, toggle } = usePlayback(frames);
  const { view = replay.start, remarks = [], at = 0 } = frames[position] ?? {};
  const story = useFetched<Story>(`replays/${id}/story`);
  const tale = taleAt(view, story?.ok ? story : undefined);
  const { room } = view;
  const title = useMatchTitle(room);
  const time = formatSeconds((at - (frames[0]?.at ?? at)) / 1000);
  const moment = `${title} · ${time}`;

  return (
    <PageFrame width="full">
      <div className={sceneStyles.heading}>
        <div>
          <h1>{text.title}</h1>
          <p dir="auto">{room.settings.label}</p>
        </div>
        <CopyButton text={`${origin}/replay/${id}`} size="small" share>
          {text.share}
        </CopyButton>
      </div>
      <div className={styles.controls}>
        <Button variant="primary" icon={isPlaying ? 'pause' : 'play'} onClick={toggle}>
          {isPlaying ? text.pause : text.play}
        </Button>
        <div className={styles.scrubber}>
          <span aria-hidden>{moment}</span>
          <input
            type="range"
            aria-label={text.moment}
            aria-valuetext={moment}
            max={last}
            value={position}
            onChange={({ target }) => seek(target.valueAsNumber)}
          />
        </div>
        <Button
          data-key="speed"
          aria-label={text.speed(speed)}
          onClick={() => setSpeed(speed === FASTEST ? 1 : speed * 2)}
        >
          {speed}×
        </Button>
      </div>
      {replay.omitted > 0 && <Notice>{text.omitted(replay.omitted)}</Notice>}
      <Scene {...{ view, remarks, tale }} />
    </PageFrame>
  );
}
