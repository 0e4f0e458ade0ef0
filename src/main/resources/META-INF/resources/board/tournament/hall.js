// The tournament screen. It follows the tournament, and draws its heading, the visitor's own cards and the chosen view.

import { linkTo } from "../address.js";
import { tournamentPath } from "../client/api.js";
import { followTournament } from "../client/follow.js";
import { coalesced } from "../client/live.js";
import { offerLink } from "../ui/dialog.js";
import { byId, keepingFocus, patch, setText } from "../ui/dom.js";
import { showConnection, showError } from "../ui/notice.js";
import { returnToPlace, setTitle, showScreen } from "../ui/screen.js";
import { tabs } from "../ui/table.js";
import { t } from "../words/language.js";
import { playerName } from "../words/names.js";
import { formatInWords, scheduleInWords, stageInWords } from "../words/tournaments.js";
import { bracketView } from "./bracket.js";
import { deskCard } from "./desk.js";
import { enableAdding, entrantsView } from "./entrants.js";
import { Entry, takesEntries } from "./entry.js";
import { pairingsView } from "./pairings.js";
import { crosstableView, standingsView } from "./standings.js";

/** Each view gets the `state` of `Hall`, reads whatever else it needs, and returns its elements. */
const VIEWS = {
  bracket: bracketView,
  standings: standingsView,
  crosstable: crosstableView,
  pairings: pairingsView,
  entrants: entrantsView,
};

const FILES = { TRF: "trf", CSV: "standings.csv", PGN: "pgn" };

export class Hall {
  #passes;
  #address;
  #signal;
  #entry;
  #latest = null;
  #redraw;

  constructor(passes, address, signal) {
    this.#passes = passes;
    this.#address = address;
    this.#signal = signal;
    const draw = coalesced(() => this.#draw(), signal);
    this.#redraw = () => draw().catch((error) => signal.aborted || showError(error));
    this.#entry = new Entry(passes, this.#redraw);
  }

  follow() {
    return followTournament(this.#passes.id, {
      // Sending its token marks the player as online, which matters if its opponent does not come.
      token: () => this.#passes.player?.token ?? this.#passes.organiser,
      onChange: (tournament, standings) => {
        this.#latest = { tournament, standings };
        this.#redraw();
      },
      onConnection: showConnection,
      signal: this.#signal,
    });
  }

  async #draw() {
    const { tournament, standings } = this.#latest;
    const names = new Map(standings.map((row) => [row.entrant, row.name]));
    const state = {
      tournament,
      standings,
      address: this.#address,
      signal: this.#signal,
      organiser: this.#passes.organiser,
      me: await this.#entry.find(tournament),
      nameOf: (entrant) => playerName({ name: names.get(entrant) }),
    };
    const offered = Object.keys(VIEWS).filter((name) => name !== "bracket" || tournament.system === "knockout");
    const view = offered.includes(this.#address.view) ? this.#address.view : usualView(state);
    const [content, own] = await Promise.all([VIEWS[view](state), this.#entry.read(state)]);
    if (this.#signal.aborted) return;

    const isFirst = !byId("hall");
    if (isFirst) this.#setUp();
    showHeading(tournament);
    const tab = (name) => ({
      label: t.tournament[name],
      href: linkTo({ tournament: tournament.id, view: name }),
      current: name === view,
    });
    keepingFocus(document.querySelector("main"), () => {
      this.#entry.show(state, own);
      patch(byId("desk"), [state.organiser && deskCard(state, this.#passes)]);
      patch(byId("choices"), [tabs(t.tournament.views, offered.map(tab))]);
      patch(byId("view"), content);
      byId("adding").hidden = !(view === "entrants" && state.organiser && takesEntries(tournament));
    });
    if (isFirst) returnToPlace();
  }

  #setUp() {
    const { id } = this.#passes;
    showScreen("tournament");
    this.#entry.enable();
    enableAdding(this.#passes);
    for (const [format, route] of Object.entries(FILES)) {
      const extension = format.toLowerCase();
      Object.assign(byId(extension), { href: `${tournamentPath(id)}/${route}`, download: `skak-${id}.${extension}` });
      byId(extension).setAttribute("aria-label", t.page.download(format));
    }
    byId("print").onclick = () => print();
    byId("share").onclick = () => {
      const text = this.#latest.tournament.open ? t.tournament.shareOpenText : t.tournament.shareText;
      offerLink(t.tournament.share, [text], linkTo({ tournament: id }));
    };
  }
}

/** An organiser starts on the view where there is work to do. */
function usualView({ tournament: { status, system }, organiser }) {
  if (status === "open") return "entrants";
  if (organiser && status === "running" && system !== "arena") return "pairings";
  return system === "knockout" ? "bracket" : "standings";
}

function showHeading(tournament) {
  setTitle(tournament.name, stageInWords(tournament));
  setText(byId("headline"), tournament.name);
  setText(byId("stage"), stageInWords(tournament));
  setText(byId("subline"), [formatInWords(tournament), scheduleInWords(tournament)].filter(Boolean).join(" · "));
  byId("pgn").hidden = tournament.overTheBoard;
}
