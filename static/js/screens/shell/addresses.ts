// The app's addresses, relative to a group's link. The service worker reads them too.

/** What can be shared has its picture and text one step further. */
const SHARE = "(?<share>/share)?";

const REVIEW = {
  history: "history(/before/:game)?",
  game: `games/:game/story${SHARE}`,
  night: `nights/:game${SHARE}`,
  leaderboard: `leaderboard${SHARE}`,
  player: `leaderboard/:player${SHARE}`,
  rivalry: "leaderboard/:player/against/:rival",
  records: `records${SHARE}`,
  story: `story${SHARE}`,
  seasons: `seasons${SHARE}`,
  seasonForm: "seasons/(new|:season/edit)",
  season: `seasons/:season${SHARE}`,
};

export type ReviewName = keyof typeof REVIEW;
export const REVIEW_NAMES = Object.keys(REVIEW) as ReviewName[];

/** Each is a regular expression in which ":name" stands for an id. The first that fits counts. */
const ADDRESSES = {
  home: "",
  newGame: "new",
  pastGame: "past-game",
  /** A page of the server. The app stands in for it while the server is out of reach. */
  settings: "settings",
  board: "games/:game",
  table: "games/:game/table",
  join: "games/:game/table/join",
  start: "games/:game/table/:player/start",
  changeEnd: "games/:game/change-end",
  playOn: "games/:game/play-on",
  rules: "games/:game/rules",
  details: "games/:game/details",
  changeDate: "games/:game/date",
  giveResult: "games/:game/result",
  pocket: "pocket/:page(/.*)?",
  ...REVIEW,
};

export type ScreenName = keyof typeof ADDRESSES;

const PARAMS = ["game", "player", "rival", "season", "page", "share"] as const;

/** What an address does not name is empty. */
export type Params = Record<(typeof PARAMS)[number], string>;

export function matchAddress(path: string): { name: ScreenName; params: Params } | null {
  for (const [name, address] of Object.entries(ADDRESSES)) {
    const found = new RegExp(`^${address.replace(/:(\w+)/g, "(?<$1>[\\w-]+)")}$`).exec(path);
    if (!found) continue;
    const params = Object.fromEntries(PARAMS.map((each) => [each, found.groups?.[each] ?? ""]));
    return { name: name as ScreenName, params: params as Params };
  }
  return null;
}
