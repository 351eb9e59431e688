// Plays on the peer's server with bare sockets. Arguments: port, and tables a round.
// Each line on stdin is a step, "sit" or "play", and is answered by a line when it is done.

import { argv, stdin } from "node:process";
import { createInterface } from "node:readline";
import { io } from "socket.io-client";

/** @typedef {{ _stateID: number, ctx: { currentPlayer: string, gameover?: unknown } }} State */
/** @typedef {{ socket: any, match: string, player: string, state: State }} Seat */

const PLAYERS = ["0", "1", "2"];
const [port, tables] = argv.slice(2);

/**
 * @param {string} match
 * @returns {Promise<Seat[]>}
 */
async function sitAt(match) {
  const seats = [];
  // One at a time, since the first to ask for a match creates it.
  for (const player of PLAYERS) {
    const socket = io(`ws://127.0.0.1:${port}/calls`, {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    socket.emit("sync", match, player, undefined, PLAYERS.length);
    /** @type {{ state: State }} */
    const { state } = await new Promise((resolve, reject) => {
      socket.once("sync", (/** @type {[string, { state: State }]} */ ...args) => resolve(args[1]));
      socket.once("connect_error", reject);
    });
    seats.push({ socket, match, player, state });
  }
  return seats;
}

/**
 * @param {Seat} seat
 * @returns {Promise<number>} the moves that it sent, once it has seen the end
 */
function play({ socket, match, player, state }) {
  const call = { type: "MAKE_MOVE", payload: { type: "call", args: [], playerID: player } };
  let sent = 0;
  return new Promise((resolve, reject) => {
    /** @param {State} now */
    const see = (now) => {
      if (now.ctx.gameover) {
        resolve(sent);
      } else if (now.ctx.currentPlayer === player) {
        socket.emit("update", call, now._stateID, match, player);
        sent += 1;
      }
    };
    socket.on("update", (/** @type {string} */ _, /** @type {State} */ now) => see(now));
    socket.once("disconnect", reject);
    see(state);
  });
}

/** @type {Seat[]} */
let seats = [];
let matches = 0;
for await (const step of createInterface({ input: stdin })) {
  if (step === "sit") {
    for (const { socket } of seats) socket.close();
    const opening = Array.from({ length: Number(tables) }, () => sitAt(`match-${matches++}`));
    seats = (await Promise.all(opening)).flat();
    console.log("seated");
  } else {
    const sent = await Promise.all(seats.map(play));
    console.log(String(sent.reduce((sum, count) => sum + count)));
  }
}
for (const { socket } of seats) socket.close();
