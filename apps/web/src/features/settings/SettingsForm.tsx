import {
  hasOwnPace,
  BOARD_COUNTS,
  DEFAULT_SETTINGS,
  LIMITS,
  MODE_NAMES,
  STRICTNESS,
  triesFor,
  type SettingsInput,
} from '@letreiro/core';
import { LANGUAGE_OPTIONS } from '../../platform/languages';
import { useMessages } from '../../platform/messages';
import { messages } from '../../texts/settings';
import { Select } from '../../ui/controls/Field';
import { Segmented } from '../../ui/controls/Segmented';
import { Switch } from '../../ui/controls/Switch';
import { changeMode } from './changes';
import { formatDuration } from './duration';
import styles from './settings.module.css';

interface Props {
  /** Its `kind` and `sharedBoard` decide which settings are offered. */
  value: SettingsInput;
  /** The size of the list or pack in use, where `value.words` does not tell. */
  wordCount?: number;
  /** For a page that asks for the language and the teams itself, and folds the rest away. */
  nested?: boolean;
  /** Gets the whole new value, and the part of it that changed. */
  onChange: (value: SettingsInput, change: SettingsInput) => void;
}

const LENGTHS = [4, 5, 6, 7, 8];
const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 30, LIMITS.rounds];
const SECONDS = [15, 30, 45, 60, 90, 120, 180, 240, 300, 600, 900, 1800];
const COUNTDOWNS = [0, 3, 5, 10];
const TEAMS = [0, 2, 3, 4, 5, 6, 7, 8];
const SEATS = [2, 4, 8, 20, 50, 100, LIMITS.seats];

/** The usual values, and the current one if it is not among them. */
const numbers = (
  usual: number[],
  current: number | null,
  label: (value: number) => string = String,
) =>
  [...new Set([...usual, current ?? []].flat())]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: label(value) }));

/** Every setting but the words. It offers no pair of values that cannot work together. */
export function SettingsForm({
  value,
  wordCount = value.words?.length ?? 0,
  nested,
  onChange,
}: Props) {
  const text = useMessages(messages);
  const now = { ...DEFAULT_SETTINGS, ...value };
  const set = (change: SettingsInput) => onChange({ ...value, ...change }, change);
  const hasList = wordCount > 0 || Boolean(value.pack);
  const ownPace = hasOwnPace(now.mode);
  const inClass = now.kind === 'classroom';
  const rounds = value.rounds ?? (hasList ? null : now.rounds);
  const toggle = (
    name: 'shuffle' | 'anyGuess' | 'ownWords' | 'cipher' | 'nicknames',
    checked = now[name],
  ) => (
    <Switch
      {...text[name]}
      checked={checked}
      onChange={(on) => set({ [name]: on, ...(name === 'ownWords' && on && { boards: 1 }) })}
    />
  );
  return (
    <div className={styles.form}>
      {!now.sharedBoard && (
        <Segmented
          label={text.mode}
          hint={text.modeHints[now.mode]}
          value={now.mode}
          options={MODE_NAMES.map((mode) => ({ value: mode, label: text.modes[mode] }))}
          onChange={(mode) => set(changeMode(value, mode, hasList))}
        />
      )}
      <div className={styles.pairs}>
        {(!ownPace || hasList) && (
          <Select
            label={ownPace ? text.words : text.rounds}
            value={rounds}
            options={[
              ...(rounds === null ? [{ value: null, label: text.wholeList }] : []),
              ...numbers(ROUNDS, rounds),
            ]}
            onChange={(rounds) => set({ rounds: rounds ?? undefined })}
          />
        )}
        <Select
          label={ownPace ? text.totalTime : text.time}
          value={now.roundSeconds}
          options={[
            ...numbers(SECONDS, now.roundSeconds, formatDuration),
            { value: null, label: text.noClock, disabled: ownPace || now.cipher },
          ]}
          onChange={(roundSeconds) => set({ roundSeconds })}
        />
        {!nested && (
          <Select
            label={text.language}
            value={now.language}
            disabled={Boolean(value.pack)}
            options={LANGUAGE_OPTIONS}
            onChange={(language) => set({ language })}
          />
        )}
        {!hasList && (
          <Select
            label={text.length}
            value={now.length}
            options={numbers(LENGTHS, null)}
            onChange={(length) => set({ length })}
          />
        )}
        {now.kind !== 'solo' && !nested && (
          <Select
            label={text.teams}
            value={now.teams}
            options={numbers(now.sharedBoard ? TEAMS.slice(1) : TEAMS, null, (teams) =>
              teams ? String(teams) : text.noTeams,
            )}
            onChange={(teams) => set({ teams })}
          />
        )}
        {!now.sharedBoard && (
          <Select
            label={text.boards}
            value={now.boards}
            options={BOARD_COUNTS.map((boards) => ({
              value: boards,
              label: text.boardCount(boards, triesFor(boards)),
            }))}
            onChange={(boards) =>
              set(
                boards === 1
                  ? { boards }
                  : {
                      ...(now.mode !== 'race' && changeMode(value, 'race', hasList)),
                      boards,
                      strictness: 'free',
                      ownWords: false,
                    },
              )
            }
          />
        )}
      </div>
      <details className={styles.more} open={nested}>
        <summary hidden={nested}>{text.more}</summary>
        <div className={styles.form}>
          <Segmented
            label={text.strictness}
            hint={text.strictnessHints[now.strictness]}
            value={now.strictness}
            options={STRICTNESS.map((level) => ({ value: level, label: text.strictnesses[level] }))}
            onChange={(strictness) =>
              set(strictness === 'free' ? { strictness } : { strictness, boards: 1 })
            }
          />
          {toggle('anyGuess', value.anyGuess ?? (inClass && hasList))}
          {hasList && toggle('shuffle')}
          {(now.cipher || (hasList && now.roundSeconds !== null)) && toggle('cipher')}
          {now.kind !== 'solo' && !now.sharedBoard && toggle('ownWords')}
          {now.kind !== 'solo' && !now.sharedBoard && toggle('nicknames')}
          <div className={styles.pairs}>
            <Select
              label={text.countdown}
              value={now.countdownSeconds}
              options={numbers(COUNTDOWNS, now.countdownSeconds, formatDuration)}
              onChange={(countdownSeconds) => set({ countdownSeconds })}
            />
            {now.kind !== 'solo' && !now.sharedBoard && (
              <Select
                label={text.maxPlayers}
                value={now.maxPlayers}
                options={numbers(SEATS, now.maxPlayers)}
                onChange={(maxPlayers) => set({ maxPlayers })}
              />
            )}
          </div>
        </div>
      </details>
    </div>
  );
}
