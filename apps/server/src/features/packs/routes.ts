import { Router } from 'express';
import { packInfo } from '../../words/lexicon';
import { PACKS } from '../../words/packs';

/** The packs of words that a room can be created with. */
export const packRoutes = (): Router =>
  Router().get('/packs', (_request, response) => {
    response.json({ packs: PACKS.map(packInfo) });
  });
