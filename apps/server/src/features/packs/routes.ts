import { Router } from 'express';
import { sendRefusal } from '../../transport/http/errors';
import { findPack, packListing, PACKS } from '../../words/packs';

/** The packs of words that a room can be created with. */
export const packRoutes = (): Router =>
  Router()
    .get('/packs', (_request, response) => {
      response.json({ packs: PACKS.map(packListing) });
    })
    // Not a GET, or the answers of a lesson would be a link to pass around the class.
    .post('/packs/:id/copy', (request, response) => {
      const pack = findPack(request.params.id);
      if (pack) response.json({ words: pack.words });
      else sendRefusal(response, 'not-found');
    });
