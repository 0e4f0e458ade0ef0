---
openapi: 3.0.3
info:
  title: Skák
  version: "1"
  description: |
    A referee for chess matches: create a game, post moves, and read the result.

    Durations are milliseconds, and times are RFC 3339 in UTC. A field with no value is `null`; in a request `null` is the same as absent.
    Answers may gain fields, and every set of words but colours and results may gain members. A game is over when `outcome` is not null.
tags:
- name: Games
  description: Create and read games. Reading needs only the game's id.
- name: Play
  description: "What a player does, with the token of a seat."
- name: Positions
  description: Rulings that need no game.
- name: Partners
  description: "What a partner does, with its key. A partner with a webhook is also\
    \ sent `{\"type\": \"game.finished\", \"timestamp\": \"…\", \"data\": Game}` for\
    \ each of its games, at least once, signed as the Standard Webhooks specification\
    \ describes."
components:
  securitySchemes:
    partnerKey:
      type: http
      scheme: bearer
      description: The key that the service's operator gave you. Keep it on your server.
    seatToken:
      type: http
      scheme: bearer
      description: One of the two `tokens` that the game's creation answered with.
  parameters:
    GameId:
      name: id
      in: path
      required: true
      description: The game's id.
      schema:
        format: uuid
        type: string
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: "Makes a retry safe: a repeat answers with the same game and tokens.\
        \ Each partner has its own keys. With no partner key it must be 32 characters\
        \ or more and unguessable, because whoever knows it gets the tokens."
      schema:
        maxLength: 255
        type: string
    EventsAfter:
      name: after
      in: query
      description: Only events with a greater version.
      schema:
        format: int32
        default: 0
        minimum: 0
        type: integer
    WaitMs:
      name: waitMs
      in: query
      description: "The longest to wait, in milliseconds. Give your HTTP client a\
        \ longer timeout than this."
      schema:
        format: int32
        default: 0
        maximum: 300000
        minimum: 0
        type: integer
    WaitAfter:
      name: after
      in: query
      description: "Wait until `version` differs from this. With no `turn` either,\
        \ it is the present version."
      schema:
        format: int32
        minimum: 0
        type: integer
    WaitTurn:
      name: turn
      in: query
      description: Wait until it is this side's turn.
      schema:
        enum:
        - white
        - black
        type: string
    StreamAfter:
      name: after
      in: query
      description: Start after this version; by default after the present one.
      schema:
        format: int32
        minimum: 0
        type: integer
    LastEventId:
      name: Last-Event-ID
      in: header
      description: The last `id` that you received. It takes the place of `after`.
      schema:
        format: int32
        minimum: 0
        type: integer
    Orientation:
      name: orientation
      in: query
      description: The side at the bottom.
      schema:
        default: white
        enum:
        - white
        - black
        type: string
    Status:
      name: status
      in: query
      description: Only `active` or only `finished` games.
      schema:
        type: string
    PlayerRef:
      name: player
      in: query
      description: Only games in which either side has this `ref`.
      schema:
        maxLength: 100
        type: string
    Limit:
      name: limit
      in: query
      description: The most games on a page.
      schema:
        format: int32
        default: 50
        maximum: 200
        minimum: 1
        type: integer
    Cursor:
      name: cursor
      in: query
      description: The `next` of the page before.
      schema:
        type: string
    Fen:
      name: fen
      in: query
      required: true
      description: The position; its two counters may be left out.
      schema:
        type: string
      example: 4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1
    Variant:
      name: variant
      in: query
      description: '`standard` or `chess960`.'
      schema:
        default: standard
        type: string
  responses:
    Game:
      description: The game as it now stands.
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Game"
    InvalidRequest:
      description: "`invalid_request`: bad JSON, an unknown field or a value out of\
        \ range, named in `detail`."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Unauthorized:
      description: "`unauthorized`: there is no credential, or it is not known here."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Forbidden:
      description: "`forbidden`: the caller is a seat of this game or a partner, but\
        \ may not do this."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    GameNotFound:
      description: "`game_not_found`: no game has this id."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Conflict:
      description: "The game does not allow it now, and is given as `game`: `game_over`,\
        \ `stale_ply`, `not_your_turn`, `no_draw_offer`, `draw_offer_too_soon`, `no_draw_claim`,\
        \ `too_late_to_abort` or `seat_limit_reached`."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    TooLarge:
      description: "`too_large`: the body is over 64 KiB."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    BadMove:
      description: "The move cannot be played, and the game is given as `game`: `malformed_move`,\
        \ `illegal_move` (with `why`), `ambiguous_move` or `promotion_required`."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    CannotCreate:
      description: "`invalid_fen`: the position breaks the rules or is already over.\
        \ `idempotency_key_reused`: the key has created a game with other settings."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    InvalidFen:
      description: "`invalid_fen`: the text is no FEN, or the position breaks the\
        \ rules."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    RateLimited:
      description: "`rate_limited`: too many requests from this address with no partner\
        \ key."
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Unavailable:
      description: "`unavailable`: overload, or no database. The request may have\
        \ been applied, so retry it as it was."
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  schemas:
    AdjudicationRequest:
      description: The result that a partner decides on.
      required:
      - result
      type: object
      properties:
        result:
          enum:
          - 1-0
          - 0-1
          - 1/2-1/2
          type: string
    Clock:
      description: The clocks at the game's `serverTime`.
      required:
      - whiteMs
      - blackMs
      - running
      - deadline
      type: object
      properties:
        whiteMs:
          format: int64
          description: White's total left; null with no total.
          type: integer
          example: 898200
          nullable: true
        blackMs:
          format: int64
          description: Black's total left; null with no total.
          type: integer
          example: 900000
          nullable: true
        running:
          description: "Whose clock runs. Null during untimed first moves, with no\
            \ limit, and after the end."
          enum:
          - white
          - black
          - null
          type: string
          nullable: true
        deadline:
          format: date-time
          description: "The side to move must move before this, or it loses on time.\
            \ If no clock runs, the game aborts then."
          type: string
          nullable: true
    CreatedGame:
      description: A new game with its seats' tokens. No other answer shows them.
      required:
      - id
      - version
      - status
      - outcome
      - variant
      - drawRules
      - white
      - black
      - initialFen
      - fen
      - ply
      - turn
      - inCheck
      - lastMove
      - legalMoves
      - drawOffer
      - drawClaim
      - timeControl
      - clock
      - metadata
      - createdAt
      - serverTime
      - tokens
      type: object
      properties:
        id:
          format: uuid
          description: Unguessable. Whoever has it may watch the game.
          type: string
        version:
          format: int32
          description: "The number of the game's last event, from 1."
          type: integer
          example: 3
        status:
          description: '`active` or `finished`.'
          type: string
          example: active
        outcome:
          $ref: "#/components/schemas/Outcome"
        variant:
          description: '`standard` or `chess960`.'
          type: string
          example: standard
        drawRules:
          description: '`automatic` or `fide`.'
          type: string
          example: automatic
        white:
          $ref: "#/components/schemas/Player"
        black:
          $ref: "#/components/schemas/Player"
        initialFen:
          description: The position that the game began from.
          type: string
          example: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
        fen:
          description: The position. It names an en passant square only if the capture
            is legal.
          type: string
          example: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
        ply:
          format: int32
          description: "The half-moves played in this game, from 0."
          type: integer
          example: 2
        turn:
          description: The side to move.
          enum:
          - white
          - black
          type: string
        inCheck:
          description: Whether the side to move is in check.
          type: boolean
        lastMove:
          $ref: "#/components/schemas/Notation"
        legalMoves:
          description: "Every legal move in UCI, castling as `e1g1`, or in Chess960\
            \ as the king taking its rook. Empty once the game is over."
          type: array
          items:
            type: string
        drawOffer:
          description: The side whose draw offer stands.
          enum:
          - white
          - black
          - null
          type: string
          nullable: true
        drawClaim:
          description: "The draw that the side to move could claim: `threefold_repetition`\
            \ or `fifty_moves`, under `fide` rules only."
          type: string
          nullable: true
        timeControl:
          $ref: "#/components/schemas/TimeControl"
        clock:
          $ref: "#/components/schemas/Clock"
        metadata:
          description: The owning partner's own strings; null for anybody else.
          type: object
          additionalProperties:
            type: string
          nullable: true
        createdAt:
          format: date-time
          type: string
        serverTime:
          format: date-time
          description: The database's time when the game was read. Set a countdown
            by this.
          type: string
        tokens:
          $ref: "#/components/schemas/Tokens"
    DrawRequest:
      description: Ties a draw request to the position that you saw.
      type: object
      properties:
        expectedPly:
          format: int32
          description: "The game's `ply` as you last saw it. If the game has moved\
            \ on, the request is refused as `stale_ply`, unless it is a harmless repeat."
          minimum: 0
          type: integer
          nullable: true
    Event:
      description: One step in a game's history. The position and clocks are as it
        left them.
      required:
      - version
      - type
      - at
      - by
      - move
      - fen
      - whiteMs
      - blackMs
      - outcome
      type: object
      properties:
        version:
          format: int32
          description: "Counts from 1, with no gaps."
          type: integer
          example: 2
        type:
          description: "`created`, `moved`, `draw_offered`, `draw_declined`, `seat_taken`\
            \ or `finished`. More may be added."
          type: string
          example: moved
        at:
          format: date-time
          type: string
        by:
          description: "Whose request it was: `white`, `black` or `partner`; otherwise\
            \ null."
          type: string
          example: white
          nullable: true
        move:
          $ref: "#/components/schemas/EventMove"
        fen:
          type: string
        whiteMs:
          format: int64
          type: integer
          nullable: true
        blackMs:
          format: int64
          type: integer
          nullable: true
        outcome:
          $ref: "#/components/schemas/Outcome"
    EventMove:
      description: The move of a `moved` event.
      required:
      - ply
      - uci
      - san
      type: object
      properties:
        ply:
          format: int32
          type: integer
          example: 1
        uci:
          type: string
          example: e2e4
        san:
          type: string
          example: e4
      nullable: true
    EventPage:
      description: "Up to 1,000 events, oldest first."
      required:
      - items
      - next
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Event"
        next:
          format: int32
          description: Pass it as `after` for the next page; null on the last.
          type: integer
          nullable: true
    Flag:
      description: Who ran out of time.
      required:
      - color
      - limit
      type: object
      properties:
        color:
          enum:
          - white
          - black
          type: string
        limit:
          description: "`move`, `total` (also when both ran out together) or `first_move`."
          type: string
          example: move
      nullable: true
    Game:
      description: A game as it stands at `serverTime`.
      required:
      - id
      - version
      - status
      - outcome
      - variant
      - drawRules
      - white
      - black
      - initialFen
      - fen
      - ply
      - turn
      - inCheck
      - lastMove
      - legalMoves
      - drawOffer
      - drawClaim
      - timeControl
      - clock
      - metadata
      - createdAt
      - serverTime
      type: object
      properties:
        id:
          format: uuid
          description: Unguessable. Whoever has it may watch the game.
          type: string
        version:
          format: int32
          description: "The number of the game's last event, from 1."
          type: integer
          example: 3
        status:
          description: '`active` or `finished`.'
          type: string
          example: active
        outcome:
          $ref: "#/components/schemas/Outcome"
        variant:
          description: '`standard` or `chess960`.'
          type: string
          example: standard
        drawRules:
          description: '`automatic` or `fide`.'
          type: string
          example: automatic
        white:
          $ref: "#/components/schemas/Player"
        black:
          $ref: "#/components/schemas/Player"
        initialFen:
          description: The position that the game began from.
          type: string
          example: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
        fen:
          description: The position. It names an en passant square only if the capture
            is legal.
          type: string
          example: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
        ply:
          format: int32
          description: "The half-moves played in this game, from 0."
          type: integer
          example: 2
        turn:
          description: The side to move.
          enum:
          - white
          - black
          type: string
        inCheck:
          description: Whether the side to move is in check.
          type: boolean
        lastMove:
          $ref: "#/components/schemas/Notation"
        legalMoves:
          description: "Every legal move in UCI, castling as `e1g1`, or in Chess960\
            \ as the king taking its rook. Empty once the game is over."
          type: array
          items:
            type: string
        drawOffer:
          description: The side whose draw offer stands.
          enum:
          - white
          - black
          - null
          type: string
          nullable: true
        drawClaim:
          description: "The draw that the side to move could claim: `threefold_repetition`\
            \ or `fifty_moves`, under `fide` rules only."
          type: string
          nullable: true
        timeControl:
          $ref: "#/components/schemas/TimeControl"
        clock:
          $ref: "#/components/schemas/Clock"
        metadata:
          description: The owning partner's own strings; null for anybody else.
          type: object
          additionalProperties:
            type: string
          nullable: true
        createdAt:
          format: date-time
          type: string
        serverTime:
          format: date-time
          description: The database's time when the game was read. Set a countdown
            by this.
          type: string
    GamePage:
      description: "Some of a partner's games, newest first."
      required:
      - items
      - next
      type: object
      properties:
        items:
          description: May be fewer than `limit` on any page.
          type: array
          items:
            $ref: "#/components/schemas/Game"
        next:
          description: Pass it as `cursor` for the next page; null on the last.
          type: string
          nullable: true
    GameRequest:
      description: A new game. Every field is optional.
      type: object
      properties:
        white:
          $ref: "#/components/schemas/PlayerRequest"
        black:
          $ref: "#/components/schemas/PlayerRequest"
        timeControl:
          $ref: "#/components/schemas/TimeControlRequest"
        fen:
          description: The start position; its two counters may be left out. A castling
            right or en passant square that cannot be used is dropped.
          type: string
          nullable: true
        variant:
          description: "`standard` (the default) or `chess960`, which draws a start\
            \ position unless `fen` gives one."
          type: string
          example: standard
          nullable: true
        drawRules:
          description: "`automatic` (the default): threefold repetition and fifty\
            \ moves end the game at once. `fide`: they give a claim, and fivefold\
            \ repetition, 75 moves and a dead position end it."
          type: string
          example: automatic
          nullable: true
        metadata:
          description: "A partner's own strings, shown only to it: up to 20, with\
            \ keys of 40 characters and values of 500."
          type: object
          additionalProperties:
            type: string
          nullable: true
    Move:
      description: A move that was played.
      required:
      - ply
      - color
      - uci
      - san
      - fen
      - at
      - spentMs
      type: object
      properties:
        ply:
          format: int32
          description: 1 for the game's first move.
          type: integer
          example: 1
        color:
          enum:
          - white
          - black
          type: string
        uci:
          type: string
          example: e2e4
        san:
          type: string
          example: e4
        fen:
          description: The position after the move.
          type: string
        at:
          format: date-time
          type: string
        spentMs:
          format: int64
          description: The time charged for it; 0 for an untimed first move.
          type: integer
          example: 1800
    MoveList:
      description: "Every move of a game, in order."
      required:
      - items
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Move"
    MoveRequest:
      description: A move.
      required:
      - move
      type: object
      properties:
        move:
          description: "SAN with English letters (`Nf3`, `e8=Q`) or UCI (`g1f3`, `e7e8q`).\
            \ Common other spellings are read too."
          type: string
          example: e4
        expectedPly:
          format: int32
          description: "The game's `ply` as you last saw it. With it a retry is safe:\
            \ a move already played there answers 200."
          minimum: 0
          type: integer
          nullable: true
        offerDraw:
          description: Offer a draw with this move.
          type: boolean
          nullable: true
        claimDraw:
          description: "Under `fide` rules, claim the repetition or the fifty moves\
            \ that this move brings about. The move stands even if the claim fails."
          type: boolean
          nullable: true
    Notation:
      description: A move in both notations.
      required:
      - uci
      - san
      type: object
      properties:
        uci:
          type: string
          example: g1f3
        san:
          type: string
          example: Nf3
      nullable: true
    Outcome:
      description: How a game ended. Once there is one it never changes.
      required:
      - result
      - winner
      - reason
      - by
      - flag
      - at
      type: object
      properties:
        result:
          description: '`*` is an aborted game.'
          enum:
          - 1-0
          - 0-1
          - 1/2-1/2
          - '*'
          type: string
        winner:
          enum:
          - white
          - black
          - null
          type: string
          nullable: true
        reason:
          description: "`checkmate`, `resignation`, `timeout`, `stalemate`, `insufficient_material`,\
            \ `threefold_repetition`, `fifty_moves`, `fivefold_repetition`, `seventy_five_moves`,\
            \ `dead_position`, `agreement`, `adjudication` or `aborted`. More may\
            \ be added."
          type: string
          example: checkmate
        by:
          description: "Whose request ended the game: `white`, `black` or `partner`;\
            \ null when time did."
          type: string
          example: white
          nullable: true
        flag:
          $ref: "#/components/schemas/Flag"
        at:
          format: date-time
          description: "When the game ended. For a fallen flag, the deadline."
          type: string
      nullable: true
    Player:
      description: One side's player.
      required:
      - name
      - ref
      type: object
      properties:
        name:
          type: string
          example: Þórður
          nullable: true
        ref:
          description: The owning partner's id for the player; null for anybody else.
          type: string
          nullable: true
    PlayerRequest:
      description: One side's player.
      type: object
      properties:
        name:
          description: For display and PGN. No control characters.
          maxLength: 100
          type: string
          example: Þórður
          nullable: true
        ref:
          description: "A partner's own id for the player, shown only to it. Games\
            \ can be listed by it."
          maxLength: 100
          type: string
          nullable: true
      nullable: true
    PositionRuling:
      description: The ruling on a position.
      required:
      - fen
      - turn
      - inCheck
      - legalMoves
      - ending
      - cannotMate
      type: object
      properties:
        fen:
          description: The position in canonical form.
          type: string
          example: 4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1
        turn:
          enum:
          - white
          - black
          type: string
        inCheck:
          type: boolean
        legalMoves:
          type: array
          items:
            $ref: "#/components/schemas/Notation"
        ending:
          description: "`checkmate`, `stalemate`, `insufficient_material`, `dead_position`\
            \ or null."
          type: string
          example: dead_position
          nullable: true
        cannotMate:
          description: "The colours proved unable to mate by any series of legal moves,\
            \ as a timeout would be ruled. Later releases may prove more, never less."
          type: array
          items:
            type: string
    Problem:
      description: "An error, as RFC 9457 describes. Branch on `code`."
      required:
      - type
      - title
      - status
      - detail
      - code
      type: object
      properties:
        type:
          description: '`urn:skak:problem:` and the code.'
          type: string
          example: urn:skak:problem:illegal_move
        title:
          type: string
          example: Illegal move
        status:
          format: int32
          type: integer
          example: 422
        detail:
          description: "What went wrong and what to do, for a person to read."
          type: string
        code:
          description: "Each response lists its codes; any URL can also give `not_found`,\
            \ `method_not_allowed` or `internal_error`. More may be added."
          type: string
          example: illegal_move
        why:
          description: "For `illegal_move`: `no_such_piece`, `cannot_move_that_way`,\
            \ `own_piece_on_target`, `castling_right_lost`, `path_blocked`, `castling_through_check`\
            \ or `king_in_check`."
          type: string
          example: path_blocked
        game:
          $ref: "#/components/schemas/Game"
    SeatRequest:
      description: Who takes a seat. Both fields are optional.
      type: object
      properties:
        name:
          description: For display and PGN. No control characters.
          maxLength: 100
          type: string
          example: Guðrún
          nullable: true
        token:
          description: "The seat's new token, which must be random. Supply it, and\
            \ a retry is safe; otherwise one is made for you."
          pattern: "^[A-Za-z0-9._~-]{32,128}$"
          type: string
          nullable: true
    TakenSeat:
      description: "The game, with the seat that is now yours."
      required:
      - id
      - version
      - status
      - outcome
      - variant
      - drawRules
      - white
      - black
      - initialFen
      - fen
      - ply
      - turn
      - inCheck
      - lastMove
      - legalMoves
      - drawOffer
      - drawClaim
      - timeControl
      - clock
      - metadata
      - createdAt
      - serverTime
      - color
      - token
      type: object
      properties:
        id:
          format: uuid
          description: Unguessable. Whoever has it may watch the game.
          type: string
        version:
          format: int32
          description: "The number of the game's last event, from 1."
          type: integer
          example: 3
        status:
          description: '`active` or `finished`.'
          type: string
          example: active
        outcome:
          $ref: "#/components/schemas/Outcome"
        variant:
          description: '`standard` or `chess960`.'
          type: string
          example: standard
        drawRules:
          description: '`automatic` or `fide`.'
          type: string
          example: automatic
        white:
          $ref: "#/components/schemas/Player"
        black:
          $ref: "#/components/schemas/Player"
        initialFen:
          description: The position that the game began from.
          type: string
          example: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
        fen:
          description: The position. It names an en passant square only if the capture
            is legal.
          type: string
          example: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
        ply:
          format: int32
          description: "The half-moves played in this game, from 0."
          type: integer
          example: 2
        turn:
          description: The side to move.
          enum:
          - white
          - black
          type: string
        inCheck:
          description: Whether the side to move is in check.
          type: boolean
        lastMove:
          $ref: "#/components/schemas/Notation"
        legalMoves:
          description: "Every legal move in UCI, castling as `e1g1`, or in Chess960\
            \ as the king taking its rook. Empty once the game is over."
          type: array
          items:
            type: string
        drawOffer:
          description: The side whose draw offer stands.
          enum:
          - white
          - black
          - null
          type: string
          nullable: true
        drawClaim:
          description: "The draw that the side to move could claim: `threefold_repetition`\
            \ or `fifty_moves`, under `fide` rules only."
          type: string
          nullable: true
        timeControl:
          $ref: "#/components/schemas/TimeControl"
        clock:
          $ref: "#/components/schemas/Clock"
        metadata:
          description: The owning partner's own strings; null for anybody else.
          type: object
          additionalProperties:
            type: string
          nullable: true
        createdAt:
          format: date-time
          type: string
        serverTime:
          format: date-time
          description: The database's time when the game was read. Set a countdown
            by this.
          type: string
        color:
          enum:
          - white
          - black
          type: string
        token:
          description: The seat's token from now on.
          type: string
    TimeControl:
      description: "A game's limits on time, in milliseconds. 0 is off."
      required:
      - totalMs
      - perMoveMs
      - incrementMs
      - start
      - firstMoveMs
      type: object
      properties:
        totalMs:
          format: int64
          description: Each side's time for the whole game.
          type: integer
          example: 900000
        perMoveMs:
          format: int64
          description: The most that one move may take.
          type: integer
          example: 60000
        incrementMs:
          format: int64
          description: Added to a side's total after each timed move.
          type: integer
          example: 0
        start:
          description: "`first_moves` or `now`: when the clocks begin to run."
          type: string
          example: first_moves
        firstMoveMs:
          format: int64
          description: How long an untimed first move is waited for.
          type: integer
          example: 3600000
    TimeControlRequest:
      description: "Limits on time, in milliseconds. With neither `totalMs` nor `perMoveMs`\
        \ a side has 15 minutes in all and 60 seconds a move. Give one, and the other\
        \ is off."
      type: object
      properties:
        totalMs:
          format: int64
          description: "Each side's time for the whole game: 100 ms to 365 days, or\
            \ 0 for off."
          type: integer
          example: 900000
          nullable: true
        perMoveMs:
          format: int64
          description: "The most that one move may take: 100 ms to 365 days, or 0\
            \ for off."
          type: integer
          example: 60000
          nullable: true
        incrementMs:
          format: int64
          description: "Added after each timed move: at most a day. It needs a total."
          type: integer
          example: 0
          nullable: true
        start:
          description: "`first_moves` (the default): each side's first move is untimed.\
            \ `now`: White's clock runs from creation."
          type: string
          example: first_moves
          nullable: true
        firstMoveMs:
          format: int64
          description: "How long an untimed first move is waited for before the game\
            \ aborts: 100 ms to 365 days, by default an hour."
          type: integer
          example: 3600000
          nullable: true
      nullable: true
    Tokens:
      description: "Each plays for its side, sent as `Authorization: Bearer TOKEN`.\
        \ On a repeated creation, null for a seat since taken."
      required:
      - white
      - black
      type: object
      properties:
        white:
          type: string
          nullable: true
        black:
          type: string
          nullable: true
paths:
  /v1/games:
    get:
      summary: List your games
      description: "The games that this partner created, newest first. Paging skips\
        \ and repeats none, even while more are created."
      operationId: listGames
      tags:
      - Partners
      parameters:
      - $ref: "#/components/parameters/Status"
      - $ref: "#/components/parameters/PlayerRef"
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - partnerKey: []
    post:
      summary: Create a game
      description: "With no body: standard chess, 15 minutes a side and 60 seconds\
        \ a move. Keep the two tokens. With a partner key the game is that partner's;\
        \ with none it is anonymous, if the service allows that."
      operationId: createGame
      tags:
      - Games
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameRequest"
        required: false
      responses:
        "201":
          description: The game and its tokens.
          headers:
            Location:
              description: The game's path.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedGame"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/CannotCreate"
        "429":
          $ref: "#/components/responses/RateLimited"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - partnerKey: []
      - {}
  /v1/games/{id}:
    get:
      summary: Read a game
      description: "The position, the legal moves, the clocks and any outcome. With\
        \ `waitMs` the answer is held back until the game changes, or until `after`\
        \ and `turn` both hold; it also comes when the game ends or the time has passed."
      operationId: getGame
      tags:
      - Games
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/WaitMs"
      - $ref: "#/components/parameters/WaitAfter"
      - $ref: "#/components/parameters/WaitTurn"
      responses:
        "200":
          $ref: "#/components/responses/Game"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - partnerKey: []
      - {}
  /v1/games/{id}/abort:
    post:
      summary: Abort
      description: "Ends the game with no result. The partner that created a game\
        \ may do so at any time. In an anonymous game a player may, until both sides\
        \ have moved."
      operationId: abort
      tags:
      - Play
      parameters:
      - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          $ref: "#/components/responses/Game"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - partnerKey: []
  /v1/games/{id}/adjudicate:
    post:
      summary: Adjudicate
      description: The partner that created a game ends it with any result. A repeat
        answers 200 and changes nothing.
      operationId: adjudicate
      tags:
      - Partners
      parameters:
      - $ref: "#/components/parameters/GameId"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AdjudicationRequest"
        required: true
      responses:
        "200":
          $ref: "#/components/responses/Game"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - partnerKey: []
  /v1/games/{id}/board.svg:
    get:
      summary: Draw the board
      description: "A picture of the position, with the last move and any check marked."
      operationId: getBoardSvg
      tags:
      - Games
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/Orientation"
      responses:
        "200":
          description: The picture.
          content:
            image/svg+xml:
              schema:
                format: binary
                type: string
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - partnerKey: []
      - {}
  /v1/games/{id}/board.txt:
    get:
      summary: Print the board
      description: "The position as text, for a terminal."
      operationId: getBoardText
      tags:
      - Games
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/Orientation"
      responses:
        "200":
          description: The text.
          content:
            text/plain:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - partnerKey: []
      - {}
  /v1/games/{id}/draw/accept:
    post:
      summary: Accept a draw
      description: "Accepts the opponent's standing offer, which ends the game."
      operationId: acceptDraw
      tags:
      - Play
      parameters:
      - $ref: "#/components/parameters/GameId"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DrawRequest"
        required: false
      responses:
        "200":
          $ref: "#/components/responses/Game"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - seatToken: []
  /v1/games/{id}/draw/claim:
    post:
      summary: Claim a draw
      description: Under `fide` rules the side to move ends the game with the draw
        that `drawClaim` names.
      operationId: claimDraw
      tags:
      - Play
      parameters:
      - $ref: "#/components/parameters/GameId"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DrawRequest"
        required: false
      responses:
        "200":
          $ref: "#/components/responses/Game"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - seatToken: []
  /v1/games/{id}/draw/decline:
    post:
      summary: Decline a draw
      description: Declines the opponent's standing offer. Moving does so too.
      operationId: declineDraw
      tags:
      - Play
      parameters:
      - $ref: "#/components/parameters/GameId"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DrawRequest"
        required: false
      responses:
        "200":
          $ref: "#/components/responses/Game"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - seatToken: []
  /v1/games/{id}/draw/offer:
    post:
      summary: Offer a draw
      description: "The offer stands until the opponent accepts, declines or moves.\
        \ If the opponent's offer stands, this accepts it. After a declined offer,\
        \ move before you offer again."
      operationId: offerDraw
      tags:
      - Play
      parameters:
      - $ref: "#/components/parameters/GameId"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DrawRequest"
        required: false
      responses:
        "200":
          $ref: "#/components/responses/Game"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - seatToken: []
  /v1/games/{id}/events:
    get:
      summary: List the events
      description: "The game's whole history, a page at a time."
      operationId: listEvents
      tags:
      - Games
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/EventsAfter"
      responses:
        "200":
          description: A page of events.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventPage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - partnerKey: []
      - {}
  /v1/games/{id}/moves:
    get:
      summary: List the moves
      description: "Every move so far, with the time that it took."
      operationId: listMoves
      tags:
      - Games
      parameters:
      - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: The moves.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MoveList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - partnerKey: []
      - {}
    post:
      summary: Play a move
      description: "Whatever the content type, a body that starts with `{` is JSON,\
        \ one with a `move=` field is a form, and anything else is the move itself:\
        \ `curl -d e4`. A refused move changes nothing, and the clock runs on. With\
        \ `waitMs` the answer is held back until it is your turn again, the game ends\
        \ or the time has passed."
      operationId: playMove
      tags:
      - Play
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/WaitMs"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MoveRequest"
        required: true
      responses:
        "200":
          $ref: "#/components/responses/Game"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/BadMove"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - seatToken: []
  /v1/games/{id}/pgn:
    get:
      summary: Export as PGN
      description: "PGN's export format in UTF-8, with `[%clk]` comments if the game\
        \ has a total."
      operationId: getPgn
      tags:
      - Games
      parameters:
      - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: The game so far.
          content:
            application/x-chess-pgn:
              schema:
                format: binary
                type: string
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - partnerKey: []
      - {}
  /v1/games/{id}/resign:
    post:
      summary: Resign
      description: On either side's turn. A repeat answers 200 and changes nothing.
      operationId: resign
      tags:
      - Play
      parameters:
      - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          $ref: "#/components/responses/Game"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - seatToken: []
  /v1/games/{id}/seat:
    post:
      summary: Take a seat
      description: "Replaces the seat's token, so that whoever invited you can no\
        \ longer play for it. A request whose `token` already holds a seat answers\
        \ 200 and changes nothing. A seat can be taken 10 times."
      operationId: takeSeat
      tags:
      - Play
      parameters:
      - $ref: "#/components/parameters/GameId"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeatRequest"
        required: false
      responses:
        "200":
          description: "The game, your colour and your new token."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TakenSeat"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - seatToken: []
  /v1/games/{id}/stream:
    get:
      summary: Stream the events
      description: "Server-sent events. Each event after the cursor is sent with its\
        \ type as `event`, its version as `id` and an Event as `data`. Whenever the\
        \ stream has caught up it sends the whole Game as `event: game`. It sends\
        \ a comment every 15 s, and closes after a finished game."
      operationId: streamGame
      tags:
      - Games
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/StreamAfter"
      - $ref: "#/components/parameters/LastEventId"
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema:
                format: binary
                type: string
        "204":
          description: The cursor is at the end of a finished game. This stops a browser
            from reconnecting.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - partnerKey: []
      - {}
  /v1/position:
    get:
      summary: Rule on a position
      description: "Its legal moves, whether it is over, and who can no longer mate.\
        \ Move counters and repetitions are left aside."
      operationId: ruleOnPosition
      tags:
      - Positions
      parameters:
      - $ref: "#/components/parameters/Fen"
      - $ref: "#/components/parameters/Variant"
      responses:
        "200":
          description: The ruling.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PositionRuling"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/InvalidFen"
        "429":
          $ref: "#/components/responses/RateLimited"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
      - partnerKey: []
      - {}
