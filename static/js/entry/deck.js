// What the keypad's own keys say about the cards.
import { state } from "../board/state.js";

export const KNOCKED_OUT = "out";

export const keyFor = (code, side) =>
  document.querySelector(`[data-side="${side}"] [data-card="${code}"]`) ??
  document.querySelector(`[data-card="${code}"]`);

export const cardName = (code) => keyFor(code)?.dataset.name ?? code;
export const sideName = (side) => document.querySelector(`[data-side="${side}"]`).dataset.name;
export const sides = () => Object.keys(state.game.values);
export const isOnSide = (code, side) => code in state.game.values[side ?? "light"];
