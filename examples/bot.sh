#!/usr/bin/env bash
# Plays one side of a game, at random or through a UCI engine, with one request a move. See docs/bots.md.
set -euo pipefail

die() { echo "bot.sh: $*" >&2; exit 1; }
[[ ${SKAK_TOKEN:-} && ${2:-} =~ ^(white|black)$ ]] ||
  die "usage: SKAK_TOKEN=TOKEN bot.sh GAME_URL white|black [ENGINE [ARGUMENT...]]"
url=${1%/} color=$2 tries=3
shift 2
export -n SKAK_TOKEN # The engine has no need of it.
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
      *) [[ $answer =~ \"code\":\"(game_over|paused)\" ]] && answer=$(jq .game <<<"$answer") && return
        die "HTTP $status: $(jq -r .detail <<<"$answer" 2>/dev/null)" ;;
    esac
  done
  die "gave up on $url after $tries tries"
}

# Sets $move. For an engine, uci.sh puts its own in place of this one.
choose() { read -ra choices <<<"$legal" && move=${choices[RANDOM % ${#choices[@]}]}; }
(($# == 0)) || source "$(dirname "$0")/uci.sh"

request "?waitMs=20000&turn=$color"
while :; do
  # During a pause, and before the start, it is nobody's turn.
  facts=$(jq -r '[(.outcome | if . then "\(.result) \(.reason)" else "" end),
    (if .clock.paused or .timeControl.startAt[:-1] > .serverTime[:-1] then "" else .turn end), .ply, .drawClaim,
    (.legalMoves | join(" "))] | join("|")' <<<"$answer" 2>/dev/null) || die "$url is not a game"
  IFS='|' read -r outcome turn ply claim legal <<<"$facts"
  [[ $outcome ]] && echo "$outcome" && exit
  [[ $turn == "$color" ]] || { request "?waitMs=20000&turn=$color"; continue; }
  [[ $claim ]] && { request /draw/claim -d "{\"expectedPly\": $ply}"; continue; }
  choose
  echo "ply $((ply + 1)): $move"
  request "/moves?waitMs=20000" -d "move=$move&expectedPly=$ply&claimDraw=true"
done
