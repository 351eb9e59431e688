// The frames that the server sends, for the type checker. Nothing here is loaded by the page.

/** @typedef {string | null} Face A card as the server spells it, or null for its back. */
/** @typedef {Record<string, string>} Wilds The mark for each, as "7" or as "hearts 7". */

/**
 * @typedef {object} Request
 * @property {string} [do]
 * @property {string} [arg]
 * @property {string} [move]
 * @property {Face[]} [cards]
 * @property {number} [revision]
 * @property {string} [hand]
 */

/**
 * @typedef {object} Action With nothing to send or choose from, it only keeps a button's place.
 * @property {string} label
 * @property {string} [style]
 * @property {Request} [send]
 * @property {string} [link] A path under t.me.
 * @property {Action[]} [choices]
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} computer Which of them, from 1; 0 for a person.
 * @property {boolean} auto
 * @property {boolean} late
 * @property {string} level
 * @property {number | null} total
 * @property {string} [role]
 * @property {boolean} [crowned]
 * @property {number} [count]
 * @property {number} [paid]
 * @property {string} [says]
 * @property {Face[]} [cards]
 * @property {boolean} [to_beat]
 * @property {string} [note]
 * @property {Face[]} [left] At the end, unless they stay hidden.
 * @property {string} [why] Beside its points.
 * @property {boolean} [out]
 * @property {number} [team]
 */

/** @typedef {{left: number, length: number}} Clock */
/** @typedef {{number: number, kind: "blast" | "duel" | "gift" | "news", text: string}} Highlight */
/** @typedef {{points: number[], winners: number[], title: string, lines: string[], match: Match | null}} Result */
/** @typedef {{title: string, lines: {name: string, totals: number[], seat: number | null, won: boolean}[]}} Match */
/** @typedef {{seat: number, sign: string}} Reaction */
/** @typedef {{advice: string, lines: string[], empty: number, pause: boolean, line_up: (number | null)[]}} Lobby */
/** @typedef {{move: string, cards: string[], text: string}} Idea */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} hand
 * @property {number} revision
 * @property {string} title
 * @property {string} match
 * @property {string} seal
 * @property {number | null} seat
 * @property {boolean} [queued]
 * @property {Face[]} cards
 * @property {Seat[]} seats
 * @property {number[]} waiting
 * @property {Clock | null} clock
 * @property {string[]} notes
 * @property {Action} [intro] The game's goal, for a newcomer. It opens the words that the game uses.
 * @property {Result | null} result
 * @property {Action[]} actions
 * @property {Lobby} [lobby]
 * @property {string} [report] The path of one to show with the result.
 * @property {Action[][]} [options]
 * @property {string} [share]
 * @property {Action[]} [menu]
 * @property {string} [turn]
 * @property {string[]} [log]
 * @property {[string, string][]} [facts]
 * @property {Face[]} [kitty]
 * @property {Face[]} [open]
 * @property {string} [open_title]
 * @property {boolean} [long_hands]
 * @property {boolean} [joins_in_chat]
 * @property {string | null} [received]
 * @property {Wilds} [wilds]
 * @property {number} [pot]
 * @property {Highlight} [highlight]
 * @property {string} [about]
 * @property {boolean} [picks]
 * @property {string} [level]
 * @property {boolean} [stacked]
 * @property {string} [play_label]
 * @property {Face[] | null} [pickable]
 * @property {Idea[] | null} [sets]
 * @property {boolean} [hints]
 * @property {Action | null} [turn_over]
 * @property {[string, number][] | null} [counter]
 */

/**
 * @typedef {object} Home
 * @property {boolean} is_new
 * @property {(Action & {place: string, state: string})[]} tables
 * @property {(Action & {place: string, state: string})[]} daily
 * @property {(Action & {about: string})[]} practice
 * @property {Action[]} groups
 * @property {(Action & {about: string, cards: string[], wilds: Wilds})[]} games
 * @property {Action[]} levels
 * @property {(Action & {points: string, ended: number})[]} recent
 * @property {Action} invite
 * @property {{game: string, points: string, about: string}[]} record
 */

/**
 * @typedef {object} Step
 * @property {string} text
 * @property {{hand: Face[], cards?: Face[], role?: string, team?: number, says?: string, moved?: boolean}[]} seats
 * @property {Wilds} [wilds]
 * @property {number} [chance] In percent, after a move of the reader's.
 * @property {string} [remark]
 */

/**
 * @typedef {object} Review
 * @property {string} title
 * @property {string[]} names
 * @property {number[]} points
 * @property {Step[]} steps
 * @property {{step: number, text: string, retry?: Action}[]} lessons
 * @property {number} [start]
 * @property {string} [verdict]
 * @property {string} [note]
 */

/** @typedef {{lead: string, name: string, marks: string, value: string, is_own: boolean, do: Action | null}} ReportRow */

/**
 * @typedef {object} Report In its lines and notes, a number is a time in seconds.
 * @property {string} path
 * @property {string} title
 * @property {string} figure
 * @property {{name: string, cards: Face[], wilds: Wilds}[]} laid
 * @property {(string | number)[][]} lines
 * @property {{title: string, rows: ReportRow[]}[]} sections
 * @property {(string | number)[][]} notes
 * @property {Action[][]} buttons
 */

/**
 * @typedef {object} Frame
 * @property {string} [id]
 * @property {string} [language]
 * @property {Table} [table]
 * @property {Home} [home]
 * @property {Clock | null} [clock]
 * @property {string} [closed]
 * @property {boolean} [gone]
 * @property {string} [refused]
 * @property {string} [reads]
 * @property {string} [text]
 * @property {Idea[]} [ideas]
 * @property {{move: string, label: string}[]} [readings]
 * @property {string[]} [laid]
 * @property {string[][]} [groups]
 * @property {Reaction} [reaction]
 * @property {Review} [review]
 * @property {Report} [report]
 */

export {};
