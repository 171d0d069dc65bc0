import { useBrowserValue } from '../../platform/location';
import { useWordLanguage } from '../../texts/loading';
import { Connecting } from '../../connection/RoomGate';
import { Daily } from './Daily';
import { addressOf, readGame } from './games';
import { Pack } from './Pack';
import { Practice } from './Practice';
import { SoloMenu } from './SoloMenu';

/** /solo: the ways to play alone, or the one that the query names. */
export function SoloScreen() {
  const search = useBrowserValue(() => location.search, null);
  const language = useWordLanguage();
  if (search === null) return <Connecting />;
  const game = readGame(search, language);
  switch (game?.play) {
    case 'daily':
      return <Daily key={addressOf(game)} series={game} />;
    case 'practice':
      return <Practice key={addressOf(game)} choice={game} />;
    case 'pack':
      return <Pack id={game.pack} />;
    case undefined:
      return <SoloMenu />;
  }
}
