import { useStore } from '../../platform/store';
import { streamerStore } from '../../platform/streamer';
import { useInviteTexts } from '../../texts/invite';
import { Switch } from '../../ui/controls/Switch';

/** Belongs in the menu of every screen that shows a room. */
export function StreamerSwitch() {
  const text = useInviteTexts();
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
