import type * as Core from '@letreiro/core';
import type { ClubFile } from '@letreiro/core/club';
import type { PackListing } from '@letreiro/core/packs';

/** The JSON bodies that routes answer with, by the names that they have in the document. */
export interface Replies {
  Refused: { error: Core.Refusal & { message: string } };
  Empty: Record<string, never>;
  Status: { status: 'alive' | 'ready' };
  ServerInfo: Core.ServerInfo;
  Packs: { packs: PackListing[] };
  PackCopy: { words: Core.ListedWord[] };

  CreatedRoom: Core.CreatedRoom;
  RoomPreview: Core.RoomPreview;
  TakenSeat: Core.TakenSeat;
  OwnAnalysis: { analysis: Core.Analysis };
  Report: Core.Report;
  Replay: Core.Replay;
  Replays: { replays: Core.PastMatch[] };
  Story: Core.Story;

  ParsedWordList: Core.ParsedWordList;
  TextWords: Core.TextWords;
  CreatedList: { id: string; ownerToken: string };
  SharedList: Core.SharedList;

  ParsedClassList: Core.ParsedClassList;
  CreatedClub: Core.CreatedClub;
  RestoredClub: Core.CreatedClub & Pick<Core.ClubPreview, 'kind' | 'name'>;
  ClubPreview: Core.ClubPreview;
  Season: Core.Season;
  ClassView: Core.ClassView;
  FriendsView: Core.FriendsView;
  OwnRecord: Core.OwnRecord;
  Slips: Core.Slips;
  ClubLists: { lists: Core.ClubList[] };
  ClubDownload: { file: ClubFile };
  ClubSeats: Core.ClubSeats;
  Membership: Core.Membership;
  JoinedClub: Core.JoinedClub;
  Roster: Core.Roster;
  Championship: Core.Championship;
  CreatedFinal: Core.CreatedFinal;

  CreatedDesk: { key: string };
  DeskSynced: Core.DeskSynced;
}
