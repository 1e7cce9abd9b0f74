export type { DraftHeader, Shelf, StoredDraft } from "./draft/shelf.ts";
export type { Deal, GamePicture, Host, ReplayProps, Source, TableProps } from "./shell/host.ts";
export { Workshop } from "./shell/workshop.tsx";
