import { request } from '@letreiro/client';
import type { RoomView, RoundStory, Story } from '@letreiro/core';
import { useEffect, useState } from 'react';

/** What a story says of the moment on screen. It is empty until the story arrives. */
export interface Tale extends Omit<Story, 'rounds'> {
  round?: RoundStory;
  /** This round's story has been asked for, and may still come. */
  isAwaited?: boolean;
}

/** A replay has the whole story from the start, and must not tell its end early. */
export function taleAt({ room }: RoomView, story: Story | undefined): Tale {
  const round = story?.rounds.find((told) => told.round === room.round);
  const { lead = null, awards = [] } = (room.phase === 'finished' && story) || {};
  return { round, lead, awards };
}

/** The story of a live room, asked for at each reveal. The screens are whole without it. */
export function useStory(code: string, view: RoomView): Tale {
  const { phase, match, round } = view.room;
  const [known, setKnown] = useState<{ match: number; story: Story }>();
  const [answeredRound, setAnsweredRound] = useState<number>();
  useEffect(() => {
    if (phase !== 'results' && phase !== 'finished') return;
    let isWanted = true;
    void request<Story>(location.origin, `rooms/${code}/story`).then((story) => {
      if (!isWanted) return;
      setAnsweredRound(round);
      if (story.ok) setKnown({ match, story });
    });
    return () => {
      isWanted = false;
    };
  }, [code, phase, match, round]);
  const tale = taleAt(view, known?.match === match ? known.story : undefined);
  return { ...tale, isAwaited: answeredRound !== round };
}
