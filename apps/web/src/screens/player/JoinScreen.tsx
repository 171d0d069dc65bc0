import { previewRoom } from '@letreiro/client';
import {
  hasTeacher,
  isGroupRoom,
  KIND_RULES,
  type Outcome,
  type RoomPreview,
} from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useStore } from '../../platform/store';
import { streamerStore } from '../../platform/streamer';
import { useJoinTexts } from '../../texts/join';
import { LinkButton } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { NotLoaded } from '../../ui/feedback/NotLoaded';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { ClosedRoom } from '../../connection/ClosedRoom';
import { useCredentials } from '../../connection/credentials';
import { Connecting } from '../../connection/RoomGate';
import { RoomCode } from '../../features/invite/RoomCode';
import styles from './join.module.css';
import { NameForm } from './NameForm';
import { useLaterScreens } from './useLaterScreens';

/** Asks "play or watch?". With `spare`, it asks for a second seat in a browser that has one. */
export function JoinScreen({ code, spare = false }: { code: string; spare?: boolean }) {
  const text = useJoinTexts();
  const hidden = useStore(streamerStore);
  const { hostToken } = useCredentials(code);
  const [screens, failed] = useLaterScreens();
  const [preview, setPreview] = useState<Outcome<RoomPreview> | null>(null);
  useEffect(() => void previewRoom(location.origin, code).then(setPreview), [code]);
  if (!preview) return <Connecting />;
  if (!preview.ok) return <ClosedRoom code={code} reason={preview.error.code} />;

  const { settings, players, locked, phase, tooLate, club } = preview;
  const { kind, label, sharedBoard } = settings;
  const canWatch = isGroupRoom(kind);
  const isRunning = canWatch && phase !== 'lobby' && phase !== 'finished';
  const obstacle = (locked && text.locked) || (players >= settings.maxPlayers && text.full);
  const { words, latecomers } = KIND_RULES[kind];
  const challenge = hostToken ? text.ownChallenge : text.challenged;
  const invitation = words === 'sent' ? challenge : text.yourName;
  const question = canWatch && !hostToken ? text.playOrWatch : invitation;
  const form = <NameForm {...{ code, settings, spare }} isHost={Boolean(hostToken)} />;
  const notLoaded = <NotLoaded failed={failed} />;

  function wayIn() {
    if (club?.entry === 'roster') {
      if (!screens) return notLoaded;
      return (
        <screens.NamePicker code={code} spare={spare}>
          {form}
        </screens.NamePicker>
      );
    }
    if (!club || spare || failed) return form;
    return (
      screens && (
        <screens.MemberSeat code={code} clubId={club.id}>
          {form}
        </screens.MemberSeat>
      )
    );
  }

  if (club?.entry === 'code') {
    if (!screens) return <PageFrame>{notLoaded}</PageFrame>;
    return <screens.HomeworkDoor code={code} classId={club.id} label={label} />;
  }
  return (
    <PageFrame width="narrow" menu={screens && <screens.StreamerSwitch />}>
      <div className={styles.heading}>
        {canWatch && (
          <p className={styles.code}>
            <RoomCode code={code} hidden={hidden} />
          </p>
        )}
        <h1>{spare ? text.spareTitle : question}</h1>
        {canWatch && (
          <p>
            {label && (
              <>
                <bdi>{label}</bdi> ·{' '}
              </>
            )}
            {text.players(players)}
          </p>
        )}
      </div>
      <Card>
        {spare && <Notice>{text.spareHint}</Notice>}
        {sharedBoard ? (
          <Notice>{text.sharedBoard}</Notice>
        ) : (
          <>
            {obstacle && <Notice tone="warning">{obstacle}</Notice>}
            {!obstacle && isRunning && (
              <Notice>
                {latecomers === 'admitted' && text.needsAdmission}{' '}
                {tooLate ? text.tooLate : latecomers === 'seated' && text.running}
              </Notice>
            )}
            {wayIn()}
          </>
        )}
        {canWatch && !spare && (
          <LinkButton icon="eye" href={`/r/${code}/watch`}>
            {text.watch}
          </LinkButton>
        )}
        {hostToken && canWatch && hasTeacher(kind) && (
          <LinkButton href={`/r/${code}/host`}>{text.console}</LinkButton>
        )}
        {hostToken && words === 'sent' && (
          <LinkButton href={`/challenge?room=${code}`}>{text.seeAttempts}</LinkButton>
        )}
        {spare && (
          <LinkButton variant="quiet" href={`/r/${code}`}>
            {text.keepSeat}
          </LinkButton>
        )}
      </Card>
      {canWatch && screens && <screens.SettingsSummary settings={settings} />}
    </PageFrame>
  );
}
