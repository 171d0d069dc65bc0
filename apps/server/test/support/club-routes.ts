const OWNERS = ['teacher', 'founder'];

/** Who may use each route of clubs, with a body that it takes. Any other key, or none, is forbidden. */
export const CLUB_ROUTES = {
  'POST /api/v1/class-lists/parse': ['anyone', 'Ana'],
  'POST /api/v1/clubs': ['anyone', { kind: 'class', name: '8º A' }],
  'POST /api/v1/clubs/restore': ['anyone', ({ file }) => file],
  'GET /api/v1/clubs/{id}': ['anyone'],
  'POST /api/v1/clubs/{id}/keys': ['anyone', ({ slip }) => ({ code: slip.code })],
  'POST /api/v1/clubs/{id}/members': [
    'anyone among friends',
    ({ role }) => ({ name: role.slice(0, 24) }),
  ],
  'GET /api/v1/rooms/{code}/roster': ['anyone in a class'],
  'POST /api/v1/rooms/{code}/club': [['seat among friends'], {}],
  'GET /api/v1/clubs/{id}/season.json': [OWNERS],
  'GET /api/v1/clubs/{id}/season.csv': [OWNERS],
  'GET /api/v1/clubs/{id}/season.xlsx': [OWNERS],
  'GET /api/v1/clubs/{id}/class': [['teacher']],
  'GET /api/v1/clubs/{id}/friends': [['founder', 'friend']],
  'GET /api/v1/clubs/{id}/record': [['pupil']],
  'GET /api/v1/clubs/{id}/slips': [OWNERS],
  'GET /api/v1/clubs/{id}/lists': [OWNERS],
  'GET /api/v1/clubs/{id}/file': [OWNERS],
  'GET /api/v1/clubs/{id}/rooms/{code}/seats': [OWNERS],
  'POST /api/v1/clubs/{id}/changes': [OWNERS, { type: 'rename-club', name: 'Novo' }],
  'POST /api/v1/clubs/{id}/daily': [['friend'], ({ daily }) => daily],
  'POST /api/v1/championships': [['teacher'], ({ classes }) => ({ classes })],
  'POST /api/v1/finals': [['teacher'], ({ classes }) => ({ name: 'Final', best: 1, classes })],
  'DELETE /api/v1/clubs/{id}/members/{memberId}': [OWNERS],
  'DELETE /api/v1/clubs/{id}': [OWNERS],
};
