// What `npm run lint` holds the folders to. docs/architecture.md says what each layer is for.
//
// `layers` names every folder of a `src`, lowest first: each imports only those before it, and the
// files beside them stand above all. In a layer named in `apart`, no folder imports another.
// Every workspace, named here or not, is free of cycles.
export default {
  'apps/server': {
    layers: [
      'platform',
      'store',
      'journal',
      'limits',
      'transport',
      'files',
      'words',
      'solver',
      'rooms',
      'clubs',
      'desks',
      'features',
      'openapi',
    ],
    apart: ['features'],
  },
  'apps/web': {
    layers: ['platform', 'texts', 'ui', 'connection', 'game', 'features', 'screens', 'pages'],
    apart: ['screens'],
  },
};
