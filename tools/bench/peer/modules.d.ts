// The peer is installed only while it is measured, so its types and Node's are not at hand.

declare module "boardgame.io/*";
declare module "node:*";
declare module "socket.io-client";
