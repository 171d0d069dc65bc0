import type { ServerMessages } from '@letreiro/core';
import type { Socket } from 'socket.io';
import type { SocketServer } from '../../transport/sockets/socket-server';
import type { Admission } from './handshake';

/** What arrives is whatever the sender chose to send. */
type Unchecked = Record<'command' | 'resync' | 'time', (...payload: unknown[]) => void>;
export type RoomSocketServer = SocketServer<Unchecked, ServerMessages, Admission>;
export type RoomSocket = Socket<Unchecked, ServerMessages, object, Admission>;
