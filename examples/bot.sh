#!/usr/bin/env bash
# Plays one side of a game, at random or through a UCI engine, with one request a move. See docs/bots.md.
set -euo pipefail

die() { echo "bot.sh: $*" >&2; exit 1; }
[[ ${SKAK_TOKEN:-} && ${2:-} =~ ^(white|black)$ ]] ||
  die "usage: SKAK_TOKEN=TOKEN bot.sh GAME_URL white|black [ENGINE [ARGUMENT...]]"
url=${1%/} color=$2 margin=${MARGIN_MS:-250} tries=3 engine='' timer='' moves=()
shift 2
export -n SKAK_TOKEN # The engine has no need of it.
[[ $margin =~ ^[0-9]+$ ]] || die "MARGIN_MS must be a whole number, not $margin"
for program in curl jq "${@:1:1}"; do command -v "$program" >/dev/null || die "cannot find $program"; done

# Sets $answer. Every request here is safe to repeat. The token goes by stdin, where ps does not show it.
request() {
  local try status
  for ((try = 0; try < tries; try++)); do
    ((try < 2)) || sleep 1
    answer=$(curl -sS -m 25 -w '%{http_code}' -H @- "$url$1" "${@:2}" <<<"Authorization: Bearer $SKAK_TOKEN") || continue
    status=${answer: -3} answer=${answer%???} tries=60 # The address is right, so from now on outlast a restart.
    case $status in
      200) return ;;
      50[234]) echo "bot.sh: HTTP $status" >&2 ;;
      *) [[ $answer == *'"code":"game_over"'* ]] && answer=$(jq .game <<<"$answer") && return
        die "HTTP $status: $(jq -r .detail <<<"$answer" 2>/dev/null)" ;;
    esac
  done
  die "gave up on $url after $tries tries"
}

# Reads the engine's lines until one starts with $1, and sets $move to its second word.
expect() {
  while IFS=$' \r' read -r -t "$2" -u 4 word move _; do [[ $word == "$1" ]] && return; done
  die "the engine did not say $1"
}

# Not every engine obeys both movetime and the clocks, so a timer also says stop.
think() {
  ((${#moves[@]} == ply)) || { request /moves; read -ra moves <<<"$(jq -r '[.items[].uci] | join(" ")' <<<"$answer")"; }
  printf '%s\n' "position fen $start${moves[*]:+ moves ${moves[*]}}" "go ${clocks}movetime $ms" >&3
  read -r timer < <(exec 2>/dev/null; sleep "${ms}e-3" & echo $!; wait $! && echo stop >&3)
  expect bestmove $((ms / 1000 + 10))
  kill "$timer" 2>/dev/null || true
  timer='' moves[ply]=$move
}

if (($#)); then
  pipes=$(mktemp -d) && mkfifo "$pipes/in" "$pipes/out"
  "$@" <"$pipes/in" >"$pipes/out" &
  engine=$!
  trap 'kill $engine $timer 2>/dev/null || true' EXIT
  trap 'die "the engine has ended"' PIPE
  exec 3>"$pipes/in" 4<"$pipes/out" && rm -r "$pipes"
  echo uci >&3 && expect uciok 60
  printf 'ucinewgame\nisready\n' >&3 && expect readyok 60
fi

request "?waitMs=20000&turn=$color"
while :; do
  # The time to think is the least of the limits that apply, less a margin for the move's way there and back.
  facts=$(TZ=UTC jq -r --arg me "$color" --argjson margin "$margin" '
    def ms: (.[:19] + "Z" | fromdate) * 1000 + (.[20:23] | tonumber);
    .timeControl as {$perMoveMs, $incrementMs} | .clock as $clock | (.serverTime | ms) as $now
    | ([($perMoveMs | select(. > 0)), ($clock[$me + "Ms"] | values | ([., . / 20 + $incrementMs] | min))] | min // 5000)
    as $share | ([$share, ($clock.deadline | values | ms - $now)] | min - $margin | floor) as $think
    | [(.outcome | if . then "\(.result) \(.reason)" else "" end), .turn, .ply, .lastMove.uci, .initialFen,
       (.legalMoves | join(" ")), ([$think, 1] | max),
       ($clock | select(.whiteMs) | "wtime \(.whiteMs) btime \(.blackMs) winc \($incrementMs) binc \($incrementMs) ")]
    | join("|")' <<<"$answer" 2>/dev/null) || die "$url is not a game"
  IFS='|' read -r outcome turn ply last start legal ms clocks <<<"$facts"
  [[ $outcome ]] && echo "$outcome" && exit
  [[ $turn == "$color" ]] || { request "?waitMs=20000&turn=$color"; continue; }
  if [[ $engine ]]; then
    ((ply == 0)) || moves[ply - 1]=$last
    think
  else
    read -ra choices <<<"$legal"
    move=${choices[RANDOM % ${#choices[@]}]}
  fi
  echo "ply $((ply + 1)): $move"
  request "/moves?waitMs=20000" -d "move=$move&expectedPly=$ply"
done
