import type { HeldSeat } from '@letreiro/core';
import { useState } from 'react';
import { useVettingTexts } from '../../texts/vetting';
import { Button } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { isolated } from '../../game/players/PlayerName';
import consoleStyles from './console.module.css';
import type { ControlledRoom } from './controlled-room';
import styles from './HeldNames.module.css';

const keyOf = ({ playerId, names }: HeldSeat): string => [playerId, ...names].join('\n');

/**
 * Names that wait for approval. They are listed on request, since a console is sometimes projected,
 * and so that none slips into the list just before "approve all" is pressed.
 */
export function HeldNames({ view, send }: ControlledRoom) {
  const text = useVettingTexts();
  const [seen, setSeen] = useState<string[]>([]);
  const held = view.host?.held ?? [];
  if (held.length === 0) return null;

  const listed = held.filter((seat) => seen.includes(keyOf(seat)));
  const polite = listed.filter(({ rude }) => !rude);
  const judge = (type: 'approve-names' | 'decline-names', seats: HeldSeat[]) =>
    void send({ type, seats: seats.map(({ playerId, names }) => ({ playerId, names })) });

  return (
    <Card className={consoleStyles.urgent} title={text.held(held.length)}>
      <p className={consoleStyles.hint}>{text.heldHint}</p>
      {listed.length > 0 && (
        <ul className={styles.list}>
          {listed.map((seat) => {
            const names = seat.names.map(isolated).join(' + ');
            return (
              <li key={seat.playerId}>
                <span>
                  <strong translate="no">{names}</strong>
                  <small>
                    {seat.rude && <b>{text.rude}. </b>}
                    {text.shownAs(seat.nickname)}
                  </small>
                </span>
                <Button
                  size="small"
                  aria-label={`${text.approve}: ${names}`}
                  onClick={() => judge('approve-names', [seat])}
                >
                  {text.approve}
                </Button>
                <Button
                  size="small"
                  variant="quiet"
                  aria-label={`${text.decline}: ${names}`}
                  onClick={() => judge('decline-names', [seat])}
                >
                  {text.decline}
                </Button>
              </li>
            );
          })}
        </ul>
      )}
      <div className={consoleStyles.actions}>
        {polite.length > 1 && (
          <Button variant="primary" onClick={() => judge('approve-names', polite)}>
            {polite.length < listed.length ? text.approveOthers : text.approveAll}
          </Button>
        )}
        {listed.length < held.length && (
          <Button icon="eye" onClick={() => setSeen(held.map(keyOf))}>
            {text.show(held.length - listed.length)}
          </Button>
        )}
      </div>
    </Card>
  );
}
