#!/usr/bin/env bash
# Plays a match between two bots, each "random" or a UCI engine, swapping colours. See docs/bots.md.
set -euo pipefail

die() { echo "match.sh: $*" >&2; exit 1; }
[[ ${1:-} =~ ^[1-9][0-9]{0,5}$ && $# -le 3 ]] || die "usage: match.sh GAMES [random|ENGINE [random|ENGINE]]"
games=$1 players=("${2:-random}" "${3:-random}") halves=(0 0) tally=(0 0 0) bots=()
names=("${players[0]##*/} (1)" "${players[1]##*/} (2)")
service=${SKAK_URL:-http://localhost:8080} pgn=${PGN:-match.pgn} margin=${MARGIN_MS:-250} openings=('{}')
uci_options=("${UCI_OPTIONS_1:-${UCI_OPTIONS:-}}" "${UCI_OPTIONS_2:-${UCI_OPTIONS:-}}") key=${SKAK_KEY:-}
unset SKAK_KEY # The engines have no need of it.
control=${TIME_CONTROL:-'{"totalMs": 30000, "incrementMs": 300}'}
for program in curl jq "${players[@]}"; do
  [[ $program == random ]] || command -v "$program" >/dev/null || die "cannot find $program"
done
[[ $margin =~ ^[0-9]+$ ]] || die "MARGIN_MS must be a whole number, not $margin"
# The bots' own time goes into the delay, so that the total pays only for the engines'. A delay needs a total.
timing=$(jq -n --argjson control "$control" --argjson margin "$margin" '$control
  | if .totalMs > 0 or (.totalMs // .perMoveMs) == null then .delayMs //= $margin else . end' 2>/dev/null) ||
  die "TIME_CONTROL is not a JSON object: $control"
touch -- "$pgn" || die "cannot save the games in $pgn"

answer=$(mktemp)
trap 'rm -f "$answer"; kill -- ${bots[*]:-} 2>/dev/null || true' EXIT
trap 'exit 130' INT
trap 'die "a bot failed in $url"' USR1

# Leaves the body in the file $answer. The key goes by a pipe, where ps does not show it.
request() {
  local status
  status=$(curl -sS -m 25 --retry 5 -o "$answer" -w '%{http_code}' -H @<(echo "${key:+Authorization: Bearer $key}") "$@") ||
    die "no answer from $service"
  [[ $status == 20? ]] || die "HTTP $status: $(jq -r .detail "$answer" 2>/dev/null)"
}

# On a terminal, shows the latest line of its input.
progress() { while read -r line; do [[ ! -t 1 ]] || printf '  %s\033[K\r' "$line"; done; }

# Starts a bot in a process group of its own, so that one signal ends it with its engine and its curl.
seat() {
  local command=("$BASH" "$(dirname "$0")/bot.sh" "$url" "$1") token
  [[ ${players[$2]} == random ]] || command+=("${players[$2]}")
  token=$(jq -r ".tokens.$1" "$answer")
  set -m
  { SKAK_TOKEN=$token UCI_OPTIONS=${uci_options[$2]} "${command[@]}" | progress || kill -USR1 $$; } </dev/null &
  bots+=("-$!")
  set +m
}

points() { ((halves[$1] % 2)) && echo "$((halves[$1] / 2)).5" || echo $((halves[$1] / 2)); }

# From the first player's side. The tally counts its losses, draws and wins.
summary() {
  jq -nr --arg name "${names[0]}" --argjson l "${tally[0]}" --argjson d "${tally[1]}" --argjson w "${tally[2]}" '
    def elo: if . <= 0 then "-inf" elif . >= 1 then "+inf" else (. / (1 - .) | log10 * 400 | round | if . > 0 then "+\(.)" else "\(. + 0)" end) end;
    "\($name): \($w) won, \($d) drawn, \($l) lost", (($w + $d + $l) as $n | select($n > 0)
      | (($w + $d / 2) / $n) as $mean | (1.959964 * ((($w + $d / 4) / $n - $mean * $mean) / $n | sqrt)) as $margin
      | "Elo difference: \($mean | elo), " + if $margin == 0 then "with no interval, because all results are equal"
        else "and with 95% confidence from \($mean - $margin | elo) to \($mean + $margin | elo)" end)'
}

secret() { od -An -N24 -tx1 /dev/urandom | tr -d ' \n'; }

[[ -z ${BOOK:-} ]] || source "$(dirname "$0")/book.sh"

for ((game = 1; game <= games; game++)); do
  white=$(((game + 1) % 2)) black=$((game % 2))
  # Both players get each opening with White, and each Chess960 start that the service has drawn.
  ((game % 2)) && opening=${openings[game / 2 % ${#openings[@]}]} fen=null
  ((game % 1000 == 1)) && group=$(secret) # A group holds no more.
  # With the key, a retry creates no second game.
  request "${service%/}/v1/games" -H "Idempotency-Key: $(secret)" -d "$(jq --arg w "${names[white]}" --arg b "${names[black]}" \
    --argjson timing "$timing" --arg variant "${VARIANT:-standard}" --argjson fen "$fen" --arg group "$group" --arg round "$game" \
    '{white: {name: $w}, black: {name: $b}, timeControl: $timing, variant: $variant, fen: $fen, group: $group} + .
    | .tags.Round = $round' <<<"$opening")"
  fen=$(jq .initialFen "$answer")
  ((game % 1000 == 1)) && echo "Live PGN: ${service%/}/v1/groups/$(jq -r .groupId "$answer")/pgn"
  url=${service%/}/v1/games/$(jq -r .id "$answer")
  echo "Game $game of $games: ${names[white]} - ${names[black]}, $url"
  seat white "$white"
  seat black "$black"
  wait
  bots=()

  request "$url/pgn"
  printf '%s\n\n' "$(<"$answer")" >>"$pgn"
  request "$url"
  before=${halves[0]}
  outcome=$(jq -r '"\(.outcome.result) \(.outcome.reason) after \(.ply) plies"' "$answer")
  case $outcome in
    1-0*) ((halves[white] += 2)) ;;
    0-1*) ((halves[black] += 2)) ;;
    1/2*) ((halves[white] += 1, halves[black] += 1)) ;;
  esac
  [[ $outcome == \** ]] || ((++tally[halves[0] - before]))
  echo "  $outcome. Score: ${names[0]} $(points 0) - $(points 1) ${names[1]}"
done
summary
echo "The games are in $pgn"
