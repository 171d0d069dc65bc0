'use client';

import { Card } from '../frame/Card';
import { PageFrame } from '../frame/PageFrame';
import { Help } from '../help/Help';
import { useMessages } from '../i18n/messages';
import { FlapText } from '../signboard/FlapText';
import styles from './Home.module.css';
import { messages } from './messages';

export function Home() {
  const text = useMessages(messages);
  return (
    <PageFrame logo={false}>
      <div className={styles.hero}>
        <h1 className={styles.logo}>
          <FlapText text="Letreiro" tone="logo" />
        </h1>
        <p>{text.tagline}</p>
      </div>
      <Card>
        <Help />
      </Card>
    </PageFrame>
  );
}
