import type { PlayerId, Scores } from "../../../rules/game.ts";
import type { Snapshot } from "../../../rules/snapshot.ts";

/** What a board remembers for as long as it is open. */
export interface BoardState {
  isMenuOpen?: boolean;
  /** The question that the menu or an invitation has opened. */
  asking?: "who" | "end" | "aside" | null;
  /** A tap on a player while a round is open. It may correct that round, or mean the next one. */
  doubt?: { round: string; out: PlayerId } | null;
  /** The open round for which the keypad has opened by itself, which it does only once. */
  offered?: string;
  /** The totals that were shown last, and those that they count up from. */
  count?: { from: Scores; to: Scores; at: number };
  /** The score sheet's width in rem, and which page of its players shows. */
  sheetWidth?: number;
  sheetPage?: number;
  hasConflict?: boolean;
  /** It was running while the board was open, so its end is celebrated. */
  sawItRun?: boolean;
}

export type Board = Snapshot & { state: BoardState };
