import { DESK_LIMITS, type Outcome } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useRefusalText } from '../../connection/useRefusalText';
import { useStore } from '../../platform/store';
import { useDeskTexts } from '../../texts/desk';
import { Field } from '../../ui/controls/Field';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { NetworkHelp } from '../invite/NetworkHelp';
import { useReach } from '../invite/useInvite';
import { filledEntries } from './entries';
import { linkTo, listLinks } from './list-links';
import { nameOf, type SavedList } from './saved-lists';

/** Makes the link at which a colleague can copy a list as it is now. */
export function ShareList({ list }: { list: SavedList }) {
  const text = useDeskTexts();
  const explain = useRefusalText();
  const reach = useReach();
  const links = useStore(listLinks);
  const [shared, setShared] = useState<Outcome<{ id: string }> | null>(null);
  useEffect(() => {
    const copy = { name: nameOf(list), entries: filledEntries(list.entries) };
    void linkTo(copy).then(setShared);
  }, [list]);
  if (!shared) return <Loading />;
  if (!shared.ok) return <Notice tone="error">{explain(shared.error)}</Notice>;
  if (!links.some(({ id }) => id === shared.id)) return <Notice>{text.shared.withdrawn}</Notice>;
  const link = `${reach.origin}/list?id=${shared.id}`;
  return (
    <>
      <Field
        label={text.shared.link}
        hint={text.shared.means(DESK_LIMITS.keepDays)}
        value={link}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      <CopyButton variant="primary" text={link}>
        {text.link.copy}
      </CopyButton>
      <NetworkHelp {...reach} />
    </>
  );
}
