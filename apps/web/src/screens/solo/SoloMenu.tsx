import { BOARD_COUNTS, DICTIONARY_LENGTHS, STRICTNESS } from '@letreiro/core';
import type { PackListing } from '@letreiro/core/packs';
import { WORD_LANGUAGE_OPTIONS } from '../../platform/languages';
import { createStore, isRecord, useStore } from '../../platform/store';
import { useFetched } from '../../platform/useFetched';
import { useWordLanguage } from '../../texts/loading';
import { useSettingsTexts } from '../../texts/settings';
import { useSoloTexts } from '../../texts/solo';
import { LinkButton } from '../../ui/controls/Button';
import { Segmented } from '../../ui/controls/Segmented';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import alone from '../../features/alone/alone.module.css';
import { GameLink } from '../../features/alone/GameLink';
import { PackFinder, usePackNote } from '../../features/packs/PackFinder';
import { fromInput, wholeChange } from '../../features/settings/changes';
import { useSideEffects } from '../../features/settings/useSideEffects';
import { DailyLinks } from './DailyLinks';
import { addressOf, toChoice, type PracticeChoice } from './games';
import styles from './solo.module.css';
import { useCalendar } from './useCalendar';

const lastChoice = createStore('practice-settings', (stored) => (isRecord(stored) ? stored : {}));

export function SoloMenu() {
  const text = useSoloTexts();
  const names = useSettingsTexts();
  const choice = toChoice(useStore(lastChoice), useWordLanguage());
  const tellSideEffects = useSideEffects();
  function choose(change: Partial<PracticeChoice>) {
    const whole = wholeChange(fromInput({ kind: 'solo', ...choice }), change);
    tellSideEffects(change, whole);
    lastChoice.update((stored) => ({ ...stored, ...whole }));
  }
  const server = useCalendar();
  const shelf = useFetched<{ packs: PackListing[] }>('packs');
  const noteOf = usePackNote();
  const { language, length, boards, strictness } = choice;

  return (
    <PageFrame width="wide">
      <div className={styles.top}>
        <h1>{text.title}</h1>
        <Segmented
          label={names.language}
          value={language}
          options={WORD_LANGUAGE_OPTIONS}
          onChange={(value) => choose({ language: value })}
        />
      </div>
      <div className={alone.columns}>
        <Card title={text.daily}>
          <p className={styles.muted}>{text.dailyPitch}</p>
          <DailyLinks language={language} today={server?.ok ? server.today : null} />
        </Card>
        <Card title={text.practice}>
          <div className={styles.pair}>
            <Segmented
              label={names.length}
              value={length}
              options={DICTIONARY_LENGTHS.map((value) => ({ value, label: String(value) }))}
              onChange={(value) => choose({ length: value })}
            />
            <Segmented
              label={names.boards}
              value={boards}
              options={BOARD_COUNTS.map((value) => ({ value, label: String(value) }))}
              onChange={(value) => choose({ boards: value })}
            />
          </div>
          <Segmented
            label={names.strictness}
            hint={names.strictnessHints[strictness]}
            value={strictness}
            options={STRICTNESS.map((value) => ({ value, label: names.strictnesses[value] }))}
            onChange={(value) => choose({ strictness: value })}
          />
          <LinkButton
            variant="primary"
            icon="play"
            href={addressOf({ play: 'practice', ...choice })}
          >
            {text.startPractice}
          </LinkButton>
        </Card>
      </div>
      <Card title={text.packs}>
        {!shelf && <Loading />}
        {shelf?.ok === false && <Notice tone="error">{text.packsFailed}</Notice>}
        {shelf?.ok && (
          <PackFinder
            key={language}
            packs={shelf.packs.filter((pack) => pack.language === language)}
            purpose="competition"
          >
            {(shown) => (
              <ul className={styles.packs}>
                {shown.map((pack) => (
                  <GameLink
                    key={pack.id}
                    href={addressOf({ play: 'pack', pack: pack.id })}
                    title={<span lang={pack.clueLanguage}>{pack.title}</span>}
                    note={noteOf(pack)}
                  />
                ))}
              </ul>
            )}
          </PackFinder>
        )}
      </Card>
      <p className={styles.centred}>
        <a href="/challenge">{text.challenge}</a>
      </p>
    </PageFrame>
  );
}
