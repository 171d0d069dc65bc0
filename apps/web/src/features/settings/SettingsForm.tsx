import {
  BOARD_COUNTS,
  hasHiddenBoards,
  hasOwnPace,
  hasTeacher,
  KIND_RULES,
  LIMITS,
  MODE_NAMES,
  reconcile,
  STRICTNESS,
  takesAnyGuess,
  triesFor,
  type SettingsChange,
  type SettingsInput,
} from '@letreiro/core';
import { WORD_LANGUAGE_OPTIONS } from '../../platform/languages';
import { useSettingsTexts } from '../../texts/settings';
import { useVettingTexts } from '../../texts/vetting';
import { Select } from '../../ui/controls/Field';
import { Segmented } from '../../ui/controls/Segmented';
import { Switch } from '../../ui/controls/Switch';
import { fromInput, outlastsMatch, wholeChange } from './changes';
import { formatDuration } from './duration';
import styles from './settings.module.css';
import { SpectatorsChoice } from './SpectatorsChoice';
import { useSideEffects } from './useSideEffects';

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
  const text = { ...useSettingsTexts(), vetNames: useVettingTexts().setting };
  const tellSideEffects = useSideEffects();
  const hasList = wordCount > 0 || Boolean(value.pack);
  const now = fromInput(value, hasList ? Math.max(1, wordCount) : 0);
  const offers = (change: SettingsChange) => reconcile(now, change) !== null;
  const set = (change: SettingsChange) => {
    const whole = wholeChange(now, change);
    tellSideEffects(change, whole);
    onChange({ ...value, ...whole }, whole);
  };
  const ownPace = hasOwnPace(now.mode);
  const forMany = KIND_RULES[now.kind].people === 'many';
  const takesSeats = forMany && !now.sharedBoard;
  const rounds = value.rounds ?? (hasList ? null : now.rounds);
  const wholeList = outlastsMatch(now) ? text.mostRounds(LIMITS.rounds) : text.wholeList;
  const toggle = (
    name: 'shuffle' | 'anyGuess' | 'ownWords' | 'cipher' | 'nicknames' | 'vetNames',
    checked = now[name],
  ) => <Switch {...text[name]} checked={checked} onChange={(on) => set({ [name]: on })} />;
  return (
    <div className={styles.form}>
      {MODE_NAMES.every((mode) => offers({ mode })) && (
        <Segmented
          label={text.mode}
          hint={text.modeHints[now.mode]}
          value={now.mode}
          options={MODE_NAMES.map((mode) => ({ value: mode, label: text.modes[mode] }))}
          onChange={(mode) => set({ mode })}
        />
      )}
      <div className={styles.pairs}>
        {(!ownPace || hasList) && (
          <Select
            label={ownPace ? text.words : text.rounds}
            value={rounds}
            options={[
              ...(rounds === null || value.words ? [{ value: null, label: wholeList }] : []),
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
            { value: null, label: text.noClock, disabled: !offers({ roundSeconds: null }) },
          ]}
          onChange={(roundSeconds) => set({ roundSeconds })}
        />
        {!nested && (
          <Select
            label={text.language}
            value={now.language}
            disabled={Boolean(value.pack)}
            options={WORD_LANGUAGE_OPTIONS}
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
        {forMany && !nested && (
          <Select
            label={text.teams}
            value={now.teams}
            options={numbers(
              TEAMS.filter((teams) => offers({ teams })),
              null,
              (teams) => (teams ? String(teams) : text.noTeams),
            )}
            onChange={(teams) => set({ teams })}
          />
        )}
        {BOARD_COUNTS.every((boards) => offers({ boards })) && (
          <Select
            label={text.boards}
            value={now.boards}
            options={BOARD_COUNTS.map((boards) => ({
              value: boards,
              label: text.boardCount(boards, triesFor(boards)),
            }))}
            onChange={(boards) => set({ boards })}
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
            onChange={(strictness) => set({ strictness })}
          />
          <Switch
            {...text.accents}
            checked={now.accents === 'count'}
            onChange={(on) => set({ accents: on ? 'count' : 'ignored' })}
          />
          {toggle('anyGuess', value.anyGuess ?? takesAnyGuess(now.kind, hasList))}
          {hasList && !value.pack && toggle('shuffle')}
          {(now.cipher || offers({ cipher: true })) && toggle('cipher')}
          {forMany && offers({ ownWords: true }) && toggle('ownWords')}
          {takesSeats && toggle('nicknames')}
          {takesSeats && hasTeacher(now.kind) && !now.nicknames && toggle('vetNames')}
          {hasHiddenBoards(now) && (
            <SpectatorsChoice
              value={now.spectatorsSee}
              onChange={(spectatorsSee) => set({ spectatorsSee })}
            />
          )}
          <div className={styles.pairs}>
            <Select
              label={text.countdown}
              value={now.countdownSeconds}
              options={numbers(COUNTDOWNS, now.countdownSeconds, formatDuration)}
              onChange={(countdownSeconds) => set({ countdownSeconds })}
            />
            {takesSeats && (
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
