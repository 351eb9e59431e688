// boardgame.io with a game that only counts moves. Arguments: port, moves a hand, and a folder
// for its file storage; with no folder it keeps everything in memory.

import { argv } from "node:process";
import boardgame from "boardgame.io/dist/cjs/server.js";

/** @typedef {{ G: { calls: number } }} Context */

const [port, moves, dir] = argv.slice(2);

const game = {
  name: "calls",
  disableUndo: true, // or it would store a copy of each state for it
  setup: () => ({ calls: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /** @param {Context} context */
    call: ({ G }) => {
      G.calls += 1;
    },
  },
  /** @param {Context} context */
  endIf: ({ G }) => G.calls === Number(moves),
};

const { app, db } = boardgame.Server({
  games: [game],
  db: dir ? new boardgame.FlatFile({ dir }) : undefined,
  origins: false,
});
await db.connect();
// Its own `run` would listen on every interface.
app.listen(Number(port), "127.0.0.1", () => console.log("ready"));
