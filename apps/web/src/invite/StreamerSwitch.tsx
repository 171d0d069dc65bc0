import { Switch } from '../controls/Switch';
import { useMessages } from '../i18n/messages';
import { useStore } from '../storage/store';
import { messages } from './messages';
import { streamerStore } from './streamer';

/** Belongs in the menu of every screen that shows a room. */
export function StreamerSwitch() {
  const text = useMessages(messages);
  const hidden = useStore(streamerStore);
  return (
    <Switch
      label={text.streamer}
      hint={text.streamerHint}
      checked={hidden}
      onChange={streamerStore.set}
    />
  );
}
